"""All players' sheets side by side, and who is ahead."""

from ...game.match import Match, places_of
from ...game.rules import Rules
from ...game.sheet import Sheet
from ...language import N_, tr
from ...text.letters import lower
from ...text.words import listed
from ..model.seats import Seat, SeatedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias, TypedDict

    from ..model.seats import SeatView

    class StandingView(SeatView):
        label: str  # the name, as it is shown
        total: int
        place: int | None  # only a full sheet has one

    class PlayerView(StandingView):
        name_parts: tuple[str, str, str]  # the second stays when the name is cut short
        column: list[int | None]  # a figure for each row of the card
        gone: bool
        plays: bool  # has rounds to come

    class RowView(TypedDict):
        label: str
        box: str | None  # None for a sum

    class CardView(TypedDict):
        rows: list[RowView]  # the last is the total
        players: list[PlayerView]

    # A sentence around one player's name, which a narrow screen may cut short.
    NamedLine: TypeAlias = tuple[str, int | None, str]


_ALWAYS_SHOWN = 3  # letters at the start
_LONGEST_MARK = 3


class Card:
    """Describes the players after each tap, and each sheet only when it has changed."""

    def __init__(self) -> None:
        self._names: tuple[str, ...] = ()
        self._labels: list[str] = []
        self._parts: list[tuple[str, str, str]] = []
        self._columns: dict[int, tuple[Sheet, list[int | None]]] = {}

    def players(self, seats: "Sequence[Seat]", match: Match) -> "list[PlayerView]":
        if self._names != match.names:
            self._names = match.names
            self._labels = [seat.label for seat in seats]
            self._parts = [name_parts(label, self._labels) for label in self._labels]
        places = _places(match)
        return [
            {
                "name": seat.name,
                "label": self._labels[number],
                "computer": seat.computer,
                "total": match.turns[number].sheet.total,
                "place": places[number],
                "name_parts": self._parts[number],
                "column": self._column(number, match.turns[number].sheet),
                "gone": number in match.gone,
                "plays": match.plays(number),
            }
            for number, seat in enumerate(seats)
        ]

    def _column(self, number: int, sheet: Sheet) -> list[int | None]:
        if number not in self._columns or self._columns[number][0] is not sheet:
            self._columns[number] = sheet, [figure for _, _, figure in card_lines(sheet)]
        return self._columns[number][1]


BONUS, EXTRA = N_("Bonus"), N_("Extra bonus")


def card_lines(sheet: Sheet) -> list[tuple[str, str | None, int | None]]:
    """As on paper: each line's label, its box and its figure. A sum has English, and no box."""
    rules = sheet.rules
    lines: list[tuple[str, str | None, int | None]] = [
        (box.label, box.id, sheet.scores[number]) for number, box in enumerate(rules.boxes)
    ]
    upper, extra = len([box for box in rules.boxes if box.upper]), sheet.extra_bonuses
    if rules.steps:
        lines.insert(upper, (BONUS, None, sheet.bonus_points or None))
    if upper and (rules.steps or upper < len(rules.boxes)):
        lines.insert(upper, (N_("Upper total"), None, sheet.upper_total))
    if 0 < upper < len(rules.boxes):
        lines.append((N_("Lower total"), None, sum([score or 0 for score in sheet.scores[upper:]])))
    if rules.extra_bonus:
        lines.append((EXTRA, None, extra * rules.extra_bonus or None))
    return lines + [(N_("Total"), None, sheet.total)]


def card_rows(rules: Rules) -> "list[RowView]":
    lines = card_lines(Sheet.empty(rules))
    return [{"label": label if box else tr(label), "box": box} for label, box, _ in lines]


def result_text(
    names: "Sequence[str]", totals: "Sequence[int]", places: "Sequence[int | None]"
) -> str:
    first = [seat for seat, place in enumerate(places) if place == 1]
    if not first:
        return tr("Finished early, with no winner")
    name, best = names[first[0]], totals[first[0]]
    if len([place for place in places if place]) == 1:
        return tr("{player} scored {total}", player=name, total=best)
    if len(first) == 1:
        return tr("{player} wins with {total}", player=name, total=best)
    winners = listed([names[seat] for seat in first])
    return tr("{players} share the win with {total}", players=winners, total=best)


def _places(match: Match) -> list[int | None]:
    return places_of([turn.sheet.total if turn.over else None for turn in match.turns])


def named(sentence: str, seat: int | None = None, **slots: object) -> "NamedLine":
    """`sentence` is translated. Its slot {player} is for that seat, unless there is none."""
    before, _, after = sentence.partition("{player}")
    return before.format(**slots), seat, after.format(**slots)


def line_text(line: "NamedLine", seats: "Sequence[Seat]") -> str:
    return line[0] + ("" if line[1] is None else seats[line[1]].label) + line[2]


def written_line(seat: int | None, box: str, points: int, extra: int) -> "NamedLine":
    """Short enough for one line of a phone."""
    if seat is None:
        sentence = "{box} {points} + {extra}" if extra else "{box} {points}"
    else:
        sentence = "{player}: {box} {points} + {extra}" if extra else "{player}: {box} {points}"
    return named(sentence, seat, box=box, points=points, extra=extra)


def turn_line(game: SeatedGame, seat: int) -> "NamedLine":
    match = game.match
    if match.over:
        totals = [turn.sheet.total for turn in match.turns]
        return result_text([each.label for each in game.seats], totals, _places(match)), None, ""
    left = match.turns[seat].sheet.rounds_left
    behind = any(rival.rounds_left < left - 1 for rival in match.rivals())
    if behind and seat == match.seat:
        return named(tr("{player} catches up"), seat)
    return named(tr("{player}'s turn"), seat)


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
