"""A match's requests: the computers' moves, and what the dice and the choices were worth."""

from ...coach import computers
from ...game.position import Position
from ...game.sheet import Sheet
from ...review.answers import split
from ...review.game_review import review_match
from ...text.phrases import tenths
from ...text.words import listed
from ..context import Context
from ..model.sheet_fields import sheet_from
from ..review.requests import reviewed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ...rulebook.read_rules import Spec
    from .play import MatchQuestion

    class ComputerMove(TypedDict):
        keep: tuple[int, ...] | None
        box: str | None

    class ShareView(TypedDict):
        luck: str
        choices: str
        titles: list[str]

    class SharesView(TypedDict):
        players: list[ShareView]  # in the record's order
        summary: str  # who had the luck, and who played best
        legend: str


def move(
    context: Context, rules: "Spec", question: "MatchQuestion", draw: float
) -> "Work[ComputerMove]":
    """The move for a view's `question`. `draw` is a random number from 0 up to 1."""
    solved = yield from context.solved(context.rules(rules))
    sheets, seat = (
        [sheet_from(solved.rules, fields) for fields in question["sheets"]],
        question["seat"],
    )
    position = Position(sheets[seat], tuple(question["dice"]), question["rolls_left"])
    chosen = yield from computers.choose(
        str(question["computers"][seat]),
        position,
        _rivals(sheets, seat),
        solved,
        lambda: draw,
    )
    return {"keep": chosen.keep, "box": chosen.box}


def prepare(context: Context, rules: "Spec", question: "MatchQuestion") -> "Work[None]":
    """Work out what the computers' next moves will need, while someone else plays."""
    solved = yield from context.solved(context.rules(rules))
    sheets = [sheet_from(solved.rules, fields) for fields in question["sheets"]]
    for seat, name in enumerate(question["computers"]):
        if name and not sheets[seat].full:
            yield from computers.prepare(name, sheets[seat], _rivals(sheets, seat), solved)
            solved.points.round(sheets[seat]).before_throwing()
            yield "Thinking ahead", None


def shares(context: Context, record: str, partial: bool = False) -> "Work[SharesView]":
    """For each player in a match's record, or for the one in the advisor's.

    `partial` says that the record leaves some of the players out.
    """
    game = context.record(record)
    if game.match is None:
        reviews = [(yield from reviewed(context, record))]
    else:
        reviews = yield from review_match(game.match, (yield from context.solved(game.rules)))
    figures = [split(review) for review in reviews]
    best = _highest([figure["choices"] for figure in figures])
    luckiest = _highest([figure["luck"] for figure in figures])
    lucky = max(_value(figure["luck"]) for figure in figures) > 0
    names = [review.name or "you" for review in reviews]
    summary = _alone(names[0], figures[0]["luck"], figures[0]["choices"])
    if len(reviews) > 1:
        summary = _compared(names, luckiest, lucky, best)
        summary = "Of those with a review: " * partial + summary
    return {
        "players": [
            {
                "luck": figure["luck"],
                "choices": figure["choices"],
                "titles": ["Played best"] * best[seat] + ["Best dice"] * (lucky and luckiest[seat]),
            }
            for seat, figure in enumerate(figures)
        ],
        "summary": summary,
        "legend": f"Best play averages {tenths(reviews[0].start)} points. Dice is what luck"
        " added or took away, and Choices is what the moves cost.",
    }


def _alone(name: str, luck: str, choices: str) -> str:
    dice = "cost" if _value(luck) < 0 else "gave"
    by_luck, by_choice = tenths(abs(_value(luck))), tenths(abs(_value(choices)))
    return f"The dice {dice} {name} {by_luck} points, and the choices cost {by_choice}."


def _compared(names: list[str], luckiest: list[bool], lucky: bool, best: list[bool]) -> str:
    def who(marked: list[bool]) -> str:
        return listed([name for seat, name in enumerate(names) if marked[seat]], "and")

    two = len(names) == 2
    played = "played better" if two else "played best"
    play = (
        f"{who(best)} {played}" if any(best) else f"{'both' if two else 'all'} played equally well"
    )
    if not any(luckiest):
        return f"The luck was even, and {play}."
    most, least = ("more", "less") if two else ("the most", "the least")
    luck = f"{who(luckiest)} had " + (f"{most} luck" if lucky else f"{least} bad luck")
    return f"{luck} and {played}." if luckiest == best else f"{luck}, and {play}."


def _value(shown: str) -> float:
    return float(shown.replace("\u2212", "-"))


def _highest(shown: list[str]) -> list[bool]:
    """By the figures as they are shown. What all have in common is no distinction."""
    values = [_value(text) for text in shown]
    return [min(values) < value == max(values) for value in values]


def _rivals(sheets: list[Sheet], seat: int) -> list[Sheet]:
    return sheets[:seat] + sheets[seat + 1 :]
