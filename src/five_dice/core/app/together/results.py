"""The standings of a finished match, and the lobby for the next."""

from ...coach.computer_names import ABOUT, COMPUTERS, computer_label
from ...game.match import MOST_SEATS
from ...game.names import rules_name
from ...language import tr, trn
from ..model.seats import LONGEST_NAME, Seat, describe_seats, rotated
from ..stored.past_matches import match_key, places, rounds_left
from .standings import result_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..model.seats import SeatView
    from ..stored.past_matches import PastMatch, PastPlayer
    from .standings import StandingView

    class FinisherView(StandingView):
        review_seat: int | None  # in the record, if the player's throws are known
        unfinished: str  # how far the sheet got, if it is not full

    class ResultView(TypedDict):
        key: str  # among the past matches
        challenge: str  # its id, if it is one
        result: str
        played: str
        rules: str
        real_dice: bool
        standings: list[FinisherView]  # the winner first, and unfinished sheets last
        record: str

    class LobbyView(TypedDict):
        seats: list[SeatView]  # of the next match
        computers: list[tuple[str, str, str]]  # each id, its name, and how it plays
        most_seats: int
        longest_name: int


def describe_result(match: "PastMatch") -> "ResultView":
    players = match["players"]
    totals = [player["total"] for player in players]
    known = [seat for seat, player in enumerate(players) if player["known"]]
    labels = [Seat(player["name"], player["computer"]).label for player in players]
    ranked = places(match)
    order = sorted([(place is None, -totals[seat], seat) for seat, place in enumerate(ranked)])
    return {
        "key": match_key(match["id"]),
        "result": result_text(labels, totals, ranked),
        "challenge": match["id"] if "challenge" in match else "",
        "played": match["played"],
        "rules": rules_name(match["rules"]),
        "real_dice": match["real_dice"],
        "standings": [
            {
                "name": players[seat]["name"],
                "label": labels[seat],
                "computer": players[seat]["computer"],
                "total": totals[seat],
                "place": ranked[seat],
                "unfinished": _unfinished(players[seat]),
                "review_seat": known.index(seat)
                if seat in known and began(players[seat])
                else None,
            }
            for _, _, seat in order
        ],
        "record": match["record"],
    }


def began(player: "PastPlayer") -> bool:
    return "sheet" not in player or rounds_left(player) < len(player["sheet"]["scores"])


def _unfinished(player: "PastPlayer") -> str:
    if not rounds_left(player):
        return ""
    rounds = len(player["sheet"]["scores"])
    return trn(
        "Not ranked: {played} of {count} round",
        "Not ranked: {played} of {count} rounds",
        rounds,
        played=rounds - rounds_left(player),
    )


def describe_lobby(
    line_ups: dict[str, tuple[Seat, ...]], kind: str, real_dice: bool
) -> "LobbyView":
    """A first pad starts with the people of the last match, and the other way round."""
    seats = rotated(line_ups.get(kind, ()))
    if not seats:
        people = [seat for other in line_ups.values() for seat in other if not seat.computer]
        seats = tuple(people or [Seat(""), Seat("")])
    computers = [(each, computer_label(each), tr(ABOUT[each])) for each in COMPUTERS]
    return {
        "seats": describe_seats(seats),
        "computers": [] if real_dice else computers,
        "most_seats": MOST_SEATS,
        "longest_name": LONGEST_NAME,
    }
