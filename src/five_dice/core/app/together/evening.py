"""An evening at the table: the games that followed one another without a long break."""

from ...text.letters import lower
from ..model.seats import Seat
from ..stored.past_matches import rounds_left, time_of, winners
from .results import began, describe_result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ..stored.archive import Archive
    from ..stored.past_matches import PastMatch
    from .results import ResultView

    class EveningPlayer(TypedDict):
        name: str
        label: str
        games: int
        wins: int
        points: int

    class EveningView(TypedDict):
        goes_on: bool  # or else it is an earlier evening, or there is none
        players: list[EveningPlayer]  # by wins, and then by points
        results: list[ResultView]  # newest first
        unfinished: bool  # some of the points are from sheets that are not full


BREAK = 6 * 3600 * 1000  # longer than a dinner, and shorter than a night; midnight ends nothing
_PAGE = 10


def last_evening(archive: "Archive") -> "Work[list[PastMatch]]":
    """Newest first. A challenge is not played at the table."""
    evening: list[PastMatch] = []
    before = ""
    while True:
        found = yield from archive.matches(_PAGE, before)
        for before, match in found:  # noqa: B007
            if evening and time_of(evening[-1]) - time_of(match) > BREAK:
                return evening
            if "challenge" not in match:
                evening.append(match)
        if len(found) < _PAGE:
            return evening


def describe_evening(matches: "list[PastMatch]", now: int) -> "EveningView":
    players: dict[str, EveningPlayer] = {}
    unfinished = False
    for match in matches:
        won = winners(match)
        for seat, player in enumerate(match["players"]):
            name, label = player["name"], Seat(player["name"], player["computer"]).label
            row = players.setdefault(
                lower(name), {"name": name, "label": label, "games": 0, "wins": 0, "points": 0}
            )
            unfinished = unfinished or rounds_left(player) > 0
            row["games"] += began(player)
            row["wins"] += seat in won
            row["points"] += player["total"]
    order = sorted([(-row["wins"], -row["points"], key) for key, row in players.items()])
    return {
        "goes_on": bool(matches) and now - time_of(matches[0]) <= BREAK,
        "players": [players[key] for _, _, key in order],
        "results": [describe_result(match) for match in matches],
        "unfinished": unfinished,
    }
