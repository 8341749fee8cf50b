"""The review's requests. Each names a game by its `record`, and in a match by its `seat` too."""

from ...coach.solved import Chances
from ...errors import InputError
from ...records.read_written import Record
from ...review import cards
from ...review import report as reports
from ...review.game_review import Review, chances_for, review_seat
from ..context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ...review.cards import DecisionCard
    from ...review.report import ReviewReport
    from ...rulebook.read_rules import Spec

    class FirstLook(TypedDict):
        report: ReviewReport
        complete: bool


class _LastReview:
    game: tuple[str, int | None] | None = None
    review: Review


def reviewed(context: Context, record: str, seat: int | None = None) -> "Work[Review]":
    """As the page last showed it."""
    last = context.cache(_LastReview)
    return (
        last.review if last.game == (record, seat) else (yield from _review(context, record, seat))
    )


def warm_up(context: Context, rules: "Spec") -> "Work[None]":
    """Solve the rules, while a list of their games is being read."""
    yield from context.solved(context.rules(rules))


def prepare(context: Context, record: str) -> "Work[None]":
    """Judge a game that is still being played, so that its review is quick. Nothing is shown."""
    review = yield from reviewed(context, record)
    for decision in review.mistakes()[: reports.MOMENTS]:
        yield "Finding the reasons", None
        decision.reason()


def first_look(context: Context, record: str, seat: int | None = None) -> "Work[FirstLook]":
    """The whole report if the chances are at hand, and otherwise the points alone."""
    last, game = context.cache(_LastReview), context.record(record)
    if game.turn is None or game.target is None or (last.game and _same_game(last.review, game)):
        review = yield from reviewed(context, record, seat)
        return {"report": reports.report(review), "complete": True}
    solved = yield from context.solved(game.rules)
    review = Review(solved, Chances(lambda _: 0.0, game.target, len(game.rules.boxes) + 1))
    yield from review.walk(game.turn)
    return {"report": reports.report(review), "complete": False}


def report(
    context: Context, record: str, seat: int | None = None, patient: bool = False
) -> "Work[ReviewReport]":
    """If `patient`, every round that fits in memory is worked out."""
    return reports.report((yield from _review(context, record, seat, patient)))


def card(
    context: Context, record: str, number: int, seat: int | None = None
) -> "Work[DecisionCard]":
    return cards.card((yield from reviewed(context, record, seat)), number)


def _review(
    context: Context, record: str, seat: int | None, patient: bool = False
) -> "Work[Review]":
    game, last = context.record(record), context.cache(_LastReview)
    solved = yield from context.solved(game.rules)
    if game.turn is not None:
        chances = None
        if game.target is not None:
            chances = yield from chances_for(game.turn, solved, game.target, patient)
        known = last.review.decisions if last.game and _same_game(last.review, game) else []
        review = Review(solved, chances)
        yield from review.walk(game.turn, [decision.verdict for decision in known])
    elif game.match is not None and seat in range(len(game.match.turns)):
        review = yield from review_seat(game.match, seat or 0, solved)
    else:
        raise InputError("this is a match; choose whose game to review")
    last.game, last.review = (record, seat), review
    return review


def _same_game(review: Review, record: Record) -> bool:
    """Whether the review is of this solo game, or of its earlier rounds."""
    log = () if record.turn is None else record.turn.log
    if review.name is not None or review.target != record.target or not review.decisions:
        return False
    last = len(review.decisions) - 1
    return last < len(log) and review.decisions[last].position == log[last][0]
