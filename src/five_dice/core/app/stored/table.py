"""Who sits at a stored match or pad: the seats, and who has joined or left."""

from ...game.match import Match
from ..model.seats import SeatedGame, describe_seats
from .formats import among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def table_fields(game: SeatedGame) -> "dict[str, Any]":
    return {
        "seats": describe_seats(game.seats),
        "ended": game.ended,
        "late": sorted(game.match.late.items()),
        "gone": game.match.gone,
        "stopped": game.match.stopped,
    }


def read_table(game: SeatedGame, fields: "dict[str, Any]") -> None:
    """In earlier versions nobody joined or left."""
    match, ended = game.match, fields.get("ended")
    game.ended = ended if isinstance(ended, str) and all(" " <= c <= "~" for c in ended) else ""
    seats, rounds = range(len(match.names)), range(len(match.turn.sheet.scores))
    late = {among(seat, seats): among(behind, rounds) for seat, behind in fields.get("late", ())}
    gone = read_gone(fields.get("gone", []), len(seats))
    game.match = Match(match.names, match.turns, late, gone, fields.get("stopped") is True)


def read_gone(stored: "list[Any]", seats: int) -> tuple[int, ...]:
    among(len(stored), range(seats))  # someone stays
    return tuple([among(seat, range(seats)) for seat in stored])
