"""All players' sheets side by side, and who is ahead."""

from ...game.match import Match
from ...game.sheet import Sheet
from ...text.board_view import describe_sheet
from ...text.words import listed
from .line_up import Seat
from .short_names import name_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...text.board_view import SheetView
    from .line_up import SeatView

    class StandingView(SeatView):
        total: int
        place: int

    class PlayerView(StandingView):
        name_parts: tuple[str, str, str]  # the second stays when the name is cut short
        sheet: SheetView


class Card:
    """Describes the players after each tap, and each sheet only when it has changed."""

    def __init__(self, seats: tuple[Seat, ...]) -> None:
        self._seats = seats
        names = [seat.name for seat in seats]
        self._parts = [name_parts(name, names) for name in names]
        self._described: dict[int, tuple[Sheet, SheetView]] = {}

    def players(self, match: Match) -> "list[PlayerView]":
        places = match.places()
        return [
            {
                "name": seat.name,
                "computer": seat.computer,
                "total": match.turns[number].sheet.total,
                "place": places[number],
                "name_parts": self._parts[number],
                "sheet": self._sheet(number, match.turns[number].sheet),
            }
            for number, seat in enumerate(self._seats)
        ]

    def _sheet(self, number: int, sheet: Sheet) -> "SheetView":
        if number not in self._described or self._described[number][0] is not sheet:
            self._described[number] = sheet, describe_sheet(sheet, {})
        return self._described[number][1]


def result_text(names: "Sequence[str]", totals: "Sequence[int]") -> str:
    best = max(totals)
    winners = [name for seat, name in enumerate(names) if totals[seat] == best]
    if len(names) == 1:
        return f"{names[0]} scored {best}"
    if len(winners) == 1:
        return f"{winners[0]} wins with {best}"
    return f"{listed(winners, 'and')} share the win with {best}"


def result_of(match: Match) -> str:
    """Who won; nothing while the match goes on."""
    totals = [turn.sheet.total for turn in match.turns]
    return result_text(match.names, totals) if match.over else ""


def written_text(label: str, points: int, extra: int) -> str:
    """Short enough for one line of a phone, after a name."""
    return f"{label} {points}" + (f" + {extra}" if extra else "")
