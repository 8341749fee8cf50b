"""The review's requests. Each names a game by its `record`, and in a match by its `seat` too."""

from ...coach.solved import Chances
from ...errors import InputError
from ...language import tr, trn
from ...records.read_written import Record
from ...review.game_review import Review, chances_for, review_seat
from ...review.report import describe_view, game_lesson, outcome, shares
from ...review.steps import describe_ranking, describe_step
from ...rulebook.rule_sets import house_text
from ...text.phrases import signed
from ..context import Context
from ..model.seats import shown_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ...review.report import ReviewView
    from ...review.steps import RankingView, StepView
    from ...rulebook.read_rules import Spec

    class ReviewReport(TypedDict):
        name: str | None
        outcome: str
        steps: int
        views: list[ReviewView]  # Points; and Winning, if any chances of a target are known
        can_go_further: bool

    class FirstLook(TypedDict):
        report: ReviewReport
        complete: bool

    class EndingView(TypedDict):
        start: str  # the sentences of three figures, which add up to the total
        luck: str
        choices: str
        start_figure: str
        luck_figure: str
        choices_figure: str
        well_played: bool
        lesson: str
        lesson_address: str  # empty if it has none


_WELL_PLAYED = 0.04  # of best play's average, lost to choices


class _LastReview:
    game: tuple[str, int | None] | None = None
    review: Review
    views: list[Review]


def reviewed(
    context: Context, record: str, seat: int | None = None, winning: bool = False
) -> "Work[Review]":
    """As the page last showed it."""
    last = context.cache(_LastReview)
    if last.game != (record, seat):
        yield from _review(context, record, seat)
    return last.views[-1 if winning else 0]


def warm_up(context: Context, rules: "Spec") -> "Work[None]":
    """Solve the rules, while a list of their games is being read."""
    yield from context.solved(context.rules(rules))


def prepare(context: Context, record: str) -> "Work[None]":
    """Judge a game that is still being played, so that its review is quick. Nothing is shown."""
    yield from reviewed(context, record)


def first_look(context: Context, record: str, seat: int | None = None) -> "Work[FirstLook]":
    """The whole report if the chances are at hand, and otherwise the points alone."""
    last, game = context.cache(_LastReview), context.record(record)
    if game.turn is None or game.target is None or (last.game and _same_game(last.review, game)):
        yield from reviewed(context, record, seat)
        return {"report": _describe(last.views), "complete": True}
    solved = yield from context.solved(game.rules)
    review = Review(solved, Chances(lambda _: 0.0, game.target, len(game.rules.boxes) + 1))
    yield from review.walk(game.turn)
    return {"report": _describe([review]), "complete": False}


def report(
    context: Context, record: str, seat: int | None = None, patient: bool = False
) -> "Work[ReviewReport]":
    """If `patient`, every round that fits in memory is worked out."""
    yield from _review(context, record, seat, patient)
    return _describe(context.cache(_LastReview).views)


def step(
    context: Context, record: str, number: int, winning: bool = False, seat: int | None = None
) -> "Work[StepView]":
    return describe_step((yield from reviewed(context, record, seat, winning)), number)


def ranking(
    context: Context, record: str, number: int, winning: bool = False, seat: int | None = None
) -> "Work[RankingView]":
    return describe_ranking((yield from reviewed(context, record, seat, winning)), number)


def ending(context: Context, record: str) -> "Work[EndingView]":
    """What the end of a solo game says, in whole points."""
    review = yield from reviewed(context, record)
    start, luck, lost, _ = shares(review, 1)
    lesson = game_lesson(review, whole=True)
    dice, choices = tr("The dice were average."), tr("Your choices cost next to nothing.")
    if luck > 0:
        dice = trn("The dice gave you {count} point.", "The dice gave you {count} points.", luck)
    elif luck < 0:
        dice = trn("The dice cost you {count} point.", "The dice cost you {count} points.", -luck)
    if lost:
        choices = trn("Your choices cost {count} point.", "Your choices cost {count} points.", lost)
    return {
        "start": trn(
            "Best play averages {count} point.", "Best play averages {count} points.", start
        ),
        "luck": dice,
        "choices": choices,
        "start_figure": str(start),
        "luck_figure": signed(luck, 0),
        "choices_figure": signed(-lost, 0),
        "well_played": review.wasted < _WELL_PLAYED * review.start,
        "lesson": lesson["words"],
        "lesson_address": lesson["link"]["address"] if lesson["link"] else "",
    }


def to_advisor(
    context: Context,
    record: str,
    number: int,
    winning: bool = False,
    seat: int | None = None,
    replace: bool = False,
) -> "Work[bool]":
    """Set the advisor's sheet to this step. False if one in progress is not to be replaced."""
    from ..stored import advisor_sheet, pad_sheet  # slow to load, and seldom needed

    review = yield from reviewed(context, record, seat, winning)
    rules, log = review.sheet.rules, review.turn.log
    pad = advisor_sheet.new_advisor(rules, house_text(rules))
    pad.target = review.target if winning else None
    for at, (position, move) in enumerate(log[: number + 1]):
        pad.set_tray((0, position.dice[:-1], position.rolls_left, pad.throws))
        pad.add(position.dice[-1])
        if at < number:
            pad.play(move)
    text = pad_sheet.dump_pad(pad)
    mine = (yield from context.read(advisor_sheet.KEY)).get(advisor_sheet.KEY)
    if not replace and advisor_sheet.restored(mine, text) != text:
        return False
    if not (yield from context.write({advisor_sheet.KEY: text})):
        raise InputError(
            tr("storage is blocked or full, so the advisor cannot be given this sheet")
        )
    return True


def _describe(views: list[Review]) -> "ReviewReport":
    review = views[0]
    return {
        "name": review.name and shown_name(review.name),
        "outcome": outcome(review),
        "steps": len(review.decisions),
        "views": [describe_view(view) for view in views],
        "can_go_further": review.can_go_further,
    }


def _review(context: Context, record: str, seat: int | None, patient: bool = False) -> "Work[None]":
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
    last.game, last.review, last.views = (record, seat), review, review.views()


def _same_game(review: Review, record: Record) -> bool:
    """Whether the review is of this solo game, or of its earlier rounds."""
    log = () if record.turn is None else record.turn.log
    if review.name is not None or review.target != record.target or not review.decisions:
        return False
    last = len(review.decisions) - 1
    return last < len(log) and review.decisions[last].position == log[last][0]
