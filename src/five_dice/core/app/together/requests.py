"""The requests for past matches, and for what a screen could not store."""

from ..context import Context
from ..stored.past_matches import TALLY
from ..stored.tally import Tally
from .results import describe_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from .results import ResultView

    class WinsView(TypedDict):
        name: str
        wins: int
        played: int

    class PastMatches(TypedDict):
        wins: list[WinsView]  # over all matches, most wins first
        results: list[ResultView]  # newest first
        older: str  # to give as `before` for the next page; "" after the last
        trouble: str


def past_matches(context: Context, most: int, before: str = "") -> "Work[PastMatches]":
    archive = yield from context.archive()
    found = yield from archive.matches(most + 1, before)
    tally = Tally((yield from archive.get([TALLY])).get(TALLY, ""))
    order = sorted([(-tally.of("won " + key), n, key) for key, n in tally.each("played ").items()])
    trouble = "Some past matches could not be read." if tally.of("damaged") else ""
    if archive.unreadable:
        trouble = "This browser has blocked the page's storage, so matches may be missing here."
    return {
        "wins": [
            {"name": tally.name("played " + key), "wins": -wins, "played": played}
            for wins, played, key in order
        ],
        "results": [describe_result(match) for _, match in found[:most]],
        "older": found[most - 1][0] if 0 < most < len(found) else "",
        "trouble": trouble,
    }


def take_in(context: Context, texts: dict[str, str]) -> "Work[None]":
    """A view's "unsaved" games or matches. The inbox goes first, since it is older."""
    yield from (yield from context.archive()).take_in(texts)
