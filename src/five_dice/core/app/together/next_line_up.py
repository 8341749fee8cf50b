"""The screen before a match: who might play, and how the last matches went."""

from ...coach.computer_names import ABOUT, COMPUTERS
from ...game.match import MOST_SEATS
from .line_up import LONGEST_NAME, Seat, describe_seats, rotated
from .match_results import describe_result, wins_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..stored.past_matches import PastMatch
    from .line_up import SeatView
    from .match_results import ResultView, WinsView

    class LobbyView(TypedDict):
        seats: list[SeatView]  # of the next match
        computers: list[tuple[str, str]]  # each id, and how it plays
        most_seats: int
        longest_name: int
        wins: list[WinsView]
        results: list[ResultView]  # the newest first


def describe_lobby(
    line_ups: dict[str, tuple[Seat, ...]], kind: str, matches: "list[PastMatch]", real_dice: bool
) -> "LobbyView":
    """A first pad starts with the people of the last match, and the other way round."""
    seats = rotated(line_ups.get(kind, ()))
    if not seats:
        people = [seat for other in line_ups.values() for seat in other if not seat.computer]
        seats = tuple(people or [Seat(""), Seat("")])
    return {
        "seats": describe_seats(seats),
        "computers": [] if real_dice else [(name, ABOUT[name]) for name in COMPUTERS],
        "most_seats": MOST_SEATS,
        "longest_name": LONGEST_NAME,
        "wins": wins_by_name(matches),
        "results": [describe_result(match) for match in reversed(matches)],
    }
