"""Finished matches: the standings of one, and the wins by name over all."""

from ...game.match import Match, places_of
from ...game.turn import Turn
from ...records import write_record
from ...text.letters import lower
from .line_up import Seat
from .standings import result_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    from ..stored.past_matches import PastMatch, PastPlayer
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


def players_and_record(
    seats: "Sequence[Seat]", match: Match, turns: "Sequence[Turn | None]", rule_file: str
) -> "tuple[list[PastPlayer], str]":
    """`turns` holds the games that are known throw by throw. Only they are in the record."""
    players: list[PastPlayer] = [
        {
            "name": seat.name,
            "computer": seat.computer,
            "total": match.turns[number].sheet.total,
            "known": turns[number] is not None,
        }
        for number, seat in enumerate(seats)
    ]
    names = tuple(player["name"] for player in players if player["known"])
    known = tuple(turn for turn in turns if turn is not None)
    return players, write_record.match(Match(names, known), rule_file) if known else ""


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
