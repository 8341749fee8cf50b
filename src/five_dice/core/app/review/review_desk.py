"""The review's requests. Each names a game by its `record`, and in a match by its `seat` too."""

from ...coach.solved import Chances
from ...errors import InputError
from ...records.record import Record
from ...review import cards
from ...review import report as reports
from ...review.game_review import Review, chances_for, review_seat
from ..desk import Desk
from ..desk_records import record_on

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from ...coach.work import Work
    from ...review.cards import DecisionCard
    from ...review.report import ReviewReport

    class ReviewRequest(TypedDict):
        record: str
        seat: NotRequired[int | None]
        patient: NotRequired[bool]  # work out every round that fits in memory
        number: NotRequired[int]  # of a decision

    class FirstLook(TypedDict):
        report: ReviewReport
        complete: bool


def reviewed(desk: Desk, text: str, seat: int | None = None) -> "Work[Review]":
    """As the page last showed it."""
    kept = desk.kept.get("review")
    if kept and kept[:2] == (text, seat):
        review: Review = kept[2]
        return review
    return (yield from _review(desk, text, seat, record_on(desk, text)))


def warm_up(desk: Desk, request: "dict[str, Any]") -> "Work[None]":
    """Solve the `rules`, while a list of their games is being read."""
    yield from desk.solved(desk.rules(request["rules"]))


def prepare(desk: Desk, request: "ReviewRequest") -> "Work[None]":
    """Judge a game that is still being played, so that its review is quick. It tells nothing."""
    review = yield from reviewed(desk, request["record"])
    for decision in review.mistakes()[: reports.MOMENTS]:
        yield "Finding the reasons", None
        decision.reason()


def first_look(desk: Desk, request: "ReviewRequest") -> "Work[FirstLook]":
    """The whole report if the chances are at hand, and otherwise the points alone."""
    text, seat = request["record"], request.get("seat")
    kept = desk.kept.get("review")
    if kept and kept[:2] == (text, seat):
        return {"report": reports.report(kept[2]), "complete": True}
    record = record_on(desk, text)
    turn, target = record.turn, (yield from _target(desk, record))
    if turn is None or target is None or (kept and _same_game(kept[2], record, target)):
        review = yield from _review(desk, text, seat, record)
        return {"report": reports.report(review), "complete": True}
    solved = yield from desk.solved(record.rules)
    review = Review(solved, Chances(lambda _: 0.0, target, len(record.rules.boxes) + 1))
    yield from review.walk(turn)
    return {"report": reports.report(review), "complete": False}


def report(desk: Desk, request: "ReviewRequest") -> "Work[ReviewReport]":
    text, patient = request["record"], request.get("patient", False)
    review = yield from _review(desk, text, request.get("seat"), record_on(desk, text), patient)
    return reports.report(review)


def card(desk: Desk, request: "ReviewRequest") -> "Work[DecisionCard]":
    review = yield from reviewed(desk, request["record"], request.get("seat"))
    return cards.card(review, request["number"])


def _review(
    desk: Desk, text: str, seat: int | None, record: Record, patient: bool = False
) -> "Work[Review]":
    solved = yield from desk.solved(record.rules)
    if record.turn is not None:
        target, chances = (yield from _target(desk, record)), None
        if target is not None:
            chances = yield from chances_for(record.turn, solved, target, patient)
        kept = desk.kept.get("review")
        known = kept[2].decisions if kept and _same_game(kept[2], record, target) else []
        review = Review(solved, chances)
        yield from review.walk(record.turn, [decision.verdict for decision in known])
    elif record.match is not None and seat in range(len(record.match.turns)):
        review = yield from review_seat(record.match, seat or 0, solved)
    else:
        raise InputError("this is a match; choose whose game to review")
    desk.kept["review"] = text, seat, review
    return review


def _target(desk: Desk, record: Record) -> "Work[int | None]":
    if not isinstance(record.target, str):
        return record.target
    solved = yield from desk.solved(record.rules)
    return (yield from solved.levels())[record.target]


def _same_game(review: Review, record: Record, target: int | None) -> bool:
    """Whether the review is of this solo game, or of its earlier rounds."""
    log = () if record.turn is None else record.turn.log
    if review.name is not None or review.target != target or not review.decisions:
        return False
    last = len(review.decisions) - 1
    return last < len(log) and review.decisions[last].position == log[last][0]
