"""All players' sheets side by side, and who is ahead."""

from ...game.match import Match
from ...game.sheet import Sheet
from ...text.board_view import describe_sheet
from ...text.letters import lower
from ...text.words import listed
from ..model.seats import Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...text.board_view import SheetView
    from ..model.seats import SeatView

    class StandingView(SeatView):
        total: int
        place: int

    class PlayerView(StandingView):
        name_parts: tuple[str, str, str]  # the second stays when the name is cut short
        sheet: SheetView


_ALWAYS_SHOWN = 3  # letters at the start
_LONGEST_MARK = 3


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


def name_parts(name: str, names: "Sequence[str]") -> tuple[str, str, str]:
    """The name as its start, the letters that tell it from the others, and the rest."""
    start = lower(name[:_ALWAYS_SHOWN])
    alike = [each for each in names if each != name and lower(each[:_ALWAYS_SHOWN]) == start]
    if not alike or len(name) <= _ALWAYS_SHOWN + 2:
        return name, "", ""
    for size in range(2, _LONGEST_MARK + 1):
        if all(lower(each[-size:]) != lower(name[-size:]) for each in alike):
            return name[:-size], name[-size:], ""
    shared = [_shared_letters(name, each) for each in alike]
    end = max(shared) + 1
    at = max(min(shared), end - _LONGEST_MARK)
    return name[:at], name[at:end], name[end:]


def _shared_letters(one: str, other: str) -> int:
    count = 0
    while count < len(one) and lower(one[count]) == lower(other[count : count + 1]):
        count += 1
    return count
