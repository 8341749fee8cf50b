"""Finished matches: the standings of one, the wins by name, and the lobby that lists them."""

from ...coach.computer_names import ABOUT, COMPUTERS
from ...game.match import MOST_SEATS, places_of
from ...text.letters import lower
from ..model.seats import LONGEST_NAME, Seat, describe_seats, rotated
from .standings import result_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    from ..model.seats import SeatView
    from ..stored.past_matches import PastMatch
    from .standings import StandingView

    class FinisherView(StandingView):
        review_seat: int | None  # in the record, if the player's throws are known

    class ResultView(TypedDict):
        result: str
        played: str
        rules: str
        real_dice: bool
        standings: list[FinisherView]  # the winner first
        record: str

    class WinsView(TypedDict):
        name: str
        wins: int
        played: int

    class LobbyView(TypedDict):
        seats: list[SeatView]  # of the next match
        computers: list[tuple[str, str]]  # each id, and how it plays
        most_seats: int
        longest_name: int
        wins: list[WinsView]
        results: list[ResultView]  # the newest first


def describe_result(match: "PastMatch") -> "ResultView":
    players = match["players"]
    totals = [player["total"] for player in players]
    known = [seat for seat, player in enumerate(players) if player["known"]]
    order = sorted([(place, seat) for seat, place in enumerate(places_of(totals))])
    return {
        "result": result_text([player["name"] for player in players], totals),
        "played": match["played"],
        "rules": match["rules"],
        "real_dice": match["real_dice"],
        "standings": [
            {
                "name": players[seat]["name"],
                "computer": players[seat]["computer"],
                "total": totals[seat],
                "place": place,
                "review_seat": known.index(seat) if seat in known else None,
            }
            for place, seat in order
        ],
        "record": match["record"],
    }


def wins_by_name(matches: "Sequence[PastMatch]") -> "list[WinsView]":
    """Most wins first. A shared win counts for each, and a player alone wins nothing."""
    rows: dict[str, WinsView] = {}
    for players in [match["players"] for match in matches if len(match["players"]) > 1]:
        best = max(player["total"] for player in players)
        for player in players:
            row = rows.setdefault(lower(player["name"]), {"name": "", "wins": 0, "played": 0})
            row["name"] = player["name"]
            row["wins"] += player["total"] == best
            row["played"] += 1
    order = sorted([(-row["wins"], row["played"], key) for key, row in rows.items()])
    return [rows[key] for _, _, key in order]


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
