"""A match's requests: the computers' moves, and what the dice and the choices were worth."""

from ...coach import computers
from ...game.position import Position
from ...game.sheet import Sheet
from ...language import N_, tr, trn
from ...review.game_review import review_match
from ...review.report import shares as sum_of
from ...review.report import split
from ...text.phrases import signed, tenths
from ...text.words import listed
from ..context import Context
from ..model.seats import shown_name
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
        players: list[ShareView | None]  # in the record's order; None for an unfinished sheet
        summary: str  # who had the luck, and who played best
        legend: str


_LUCKY = N_(
    "Best play averages {start}. The dice gave {luck} and the choices cost {lost}, so {total}."
)
_UNLUCKY = N_(
    "Best play averages {start}. The dice took {luck} and the choices cost {lost}, so {total}."
)
_LEGEND = N_(
    "Best play averages {start} points."
    " Dice is what luck added or took away, and Choices is what the moves cost."
)
_SPENT = N_("Points given up for a better chance of winning do not count against playing best.")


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


def shares(
    context: Context, record: str, partial: bool = False, solo: list[str] | None = None
) -> "Work[SharesView]":
    """For each player in a match's record, or for the one in the advisor's.

    `partial` says that the record leaves some of the players out. With `solo`, each player's game
    is judged by that record, as a game alone.
    """
    game = context.record(record)
    if game.match and not any(turn.over for turn in game.match.turns):
        return {"players": [None for _ in game.match.turns], "summary": "", "legend": ""}
    if game.match is None:
        reviews = [(yield from reviewed(context, record))]
    elif solo:
        reviews = []
        for each in solo:
            reviews.append((yield from reviewed(context, each)))
    else:
        reviews = yield from review_match(game.match, (yield from context.solved(game.rules)))
    whole = [review.sheet.full for review in reviews]
    reviews = [review for review in reviews if review.sheet.full]
    if not reviews:
        return {"players": [None for _ in whole], "summary": "", "legend": ""}
    figures = [split(review) for review in reviews]
    best = _highest([-int(10 * review.wasted + 0.5 + 1e-9) for review in reviews])
    excused = best != _highest([-lost for _, lost in figures])
    luckiest = _highest([luck for luck, _ in figures])
    if len(reviews) == 1:
        start, luck, lost, end = sum_of(reviews[0])
        slots = {"start": tenths(start / 10), "luck": tenths(luck / 10), "lost": tenths(lost / 10)}
        summary = tr(_LUCKY if luck >= 0 else _UNLUCKY, total=end // 10, **slots)
    else:
        names = [
            shown_name(name)
            for seat, name in enumerate(game.match.names if game.match else ())
            if whole[seat]
        ]
        summary = _compared(names, luckiest, best)
        if partial:
            summary = tr("Not everyone has a review.") + " " + summary
    rows: list[ShareView] = [
        {
            "luck": signed(luck / 10),
            "choices": signed(-lost / 10),
            "titles": [tr("Played best")] * best[seat] + [tr("Best dice")] * luckiest[seat],
        }
        for seat, (luck, lost) in enumerate(figures)
    ]
    return {
        "players": [rows.pop(0) if full else None for full in whole],
        "summary": summary,
        "legend": " ".join([tr(_LEGEND, start=tenths(reviews[0].start))] + [tr(_SPENT)] * excused),
    }


def _compared(names: list[str], luckiest: list[bool], best: list[bool]) -> str:
    """A sentence for the luck, and one for the play."""
    favoured, player = (
        listed([name for seat, name in enumerate(names) if marked[seat]])
        for marked in (luckiest, best)
    )
    luck, play = tr("The luck was even."), tr("Everyone played equally well.")
    if favoured:
        luck = trn(
            "{players} had the best dice.",
            "{players} had the best dice.",
            sum(luckiest),
            players=favoured,
        )
    if player:
        play = trn("{players} played best.", "{players} played best.", sum(best), players=player)
    return f"{luck} {play}"


def _highest(figures: list[int]) -> list[bool]:
    """What all have in common is no distinction."""
    return [min(figures) < figure == max(figures) for figure in figures]


def _rivals(sheets: list[Sheet], seat: int) -> list[Sheet]:
    return sheets[:seat] + sheets[seat + 1 :]
