"""What one player has written on the pad, and what may be written next.

An entry is (box number, points, joker, throws). `joker` says that five alike filled the box
after Five of a kind had been filled, which is all that an extra bonus depends on. `throws` are
the round's (dice, keep) pairs, the last with an empty keep, or None if they are not known.
"""

from ...errors import FiveDiceError
from ...game.dice import DICE, FACES
from ...game.lattice import FIVE_ALIKE
from ...game.outcomes import box_outcomes
from ...game.position import Move
from ...game.rules import Rules
from ...game.sheet import Sheet
from ...game.turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    Throws: TypeAlias = tuple[tuple[tuple[int, ...], tuple[int, ...]], ...]
    Entry: TypeAlias = tuple[int, int, bool, Throws | None]
    Entries: TypeAlias = tuple[Entry, ...]


def sheet_of(rules: Rules, entries: "Entries") -> Sheet:
    """Five of a kind is written first, so that correcting it corrects the extra bonuses."""
    sheet = Sheet.empty(rules)
    for first in (True, False):
        for number, points, joker, _ in entries:
            if (1 << number == rules.five_alike_box) == first:
                sheet = sheet.written(number, points, 1 if joker and sheet.earns_extra else 0)
    return sheet


def without(entries: "Entries", number: int) -> "Entries":
    return tuple(entry for entry in entries if entry[0] != number)


def accepted(rules: Rules, entries: "Entries", number: int) -> list[tuple[int, bool]]:
    """What is `possible`, and then what only a sheet that is copied from paper can have."""
    usual = possible(rules, entries, number)
    sheet = sheet_of(rules, entries)
    same = [] if may_earn_extra(sheet) else [(points, not joker) for points, joker in usual]
    return usual + [
        each for each in possible(rules, entries, number, True) if each not in usual + same
    ]


def may_earn_extra(sheet: Sheet) -> bool:
    """Now, or once Five of a kind is filled."""
    is_open = sheet.rules.five_alike_box & ~sheet.filled
    return sheet.earns_extra or (is_open > 0 and sheet.rules.extra_bonus > 0)


def possible(
    rules: Rules, entries: "Entries", number: int, copying: bool = False
) -> list[tuple[int, bool]]:
    """The (points, joker) that a box can take next.

    One that is being corrected, or copied, may have been filled at any time.
    """
    others = without(entries, number)
    correcting = len(others) < len(entries)
    if rules.forced_order and correcting:
        others = tuple(entry for entry in others if entry[0] < number)
    sheet = sheet_of(rules, others)
    if number not in sheet.next_numbers():
        return []
    any_time = (correcting or copying) and not rules.forced_order
    jokers_count = sheet.filled & rules.five_alike_box
    plain = [
        points
        for points, rolls in box_outcomes(rules)[number]
        if any_time or not jokers_count or any(roll not in FIVE_ALIKE for roll in rolls)
    ]
    jokers = _joker_pays(sheet, number) if jokers_count else set()
    if any_time and rules.five_alike_box not in (0, 1 << number):
        sheet, last = _soonest_and_last(rules, others, number)
        jokers |= _joker_pays(sheet, number) | _joker_pays(last, number)
    if not sheet.earns_extra:
        jokers -= set(plain)
    return [(points, False) for points in plain] + [(points, True) for points in sorted(jokers)]


def _soonest_and_last(rules: Rules, others: "Entries", number: int) -> tuple[Sheet, Sheet]:
    """With Five of a kind alone, and with all but this box. If it is open, it may yet score."""
    five = next(n for n in range(len(rules.boxes)) if 1 << n == rules.five_alike_box)
    points = [entry[1] for entry in others if entry[0] == five] or [1]
    soonest = last = Sheet.empty(rules).written(five, points[0])
    for other in soonest.open_numbers():
        last = last if other == number else last.written(other, 0)
    return soonest, last


def can_erase(sheet: Sheet, number: int) -> bool:
    """Under a forced order, only the last box can be opened again."""
    filled = sheet.filled >> number
    return filled == 1 if sheet.rules.forced_order else bool(filled & 1)


def replayed(rules: Rules, entries: "Entries") -> Turn | None:
    """The game throw by throw, if every throw is known and leads to this very sheet."""
    turn = Turn.start(rules)
    try:
        for number, _, _, throws in entries:
            if not throws:
                return None
            for dice, keep in throws[:-1]:
                turn = turn.throw(dice).play(Move(keep=keep))
            turn = turn.throw(throws[-1][0]).play(Move(box=rules.boxes[number].id))
    except FiveDiceError:
        return None
    return turn if turn.sheet == sheet_of(rules, entries) else None


def _joker_pays(sheet: Sheet, number: int) -> set[int]:
    options = [option for face in FACES for option in sheet.options((face,) * DICE)]
    return {points for box, points in options if box == number}
