"""What one sheet needs, for its bonus or for its target, in words."""

from ..game.dice import DICE
from ..game.outcomes import box_outcomes
from ..game.rules import wins
from ..game.sheet import Sheet
from ..text.words import listed

COUNTS = ("no", "one", "two", "three", "four", "five")
BOXES_NAMED = 2


def next_step(sheet: Sheet) -> tuple[int, int] | None:
    """The next bonus that the open upper boxes can still reach: (upper total, points)."""
    outcomes = box_outcomes(sheet.rules)
    most = sheet.upper_total + sum([outcomes[number][-1][0] for number in open_upper(sheet)])
    ahead = [step for step in sheet.rules.steps if sheet.upper_total < step[0] <= most]
    return ahead[0] if ahead else None


def open_upper(sheet: Sheet) -> list[int]:
    return [number for number in sheet.open_numbers() if sheet.rules.boxes[number].upper]


def bonus_name(sheet: Sheet, points: int) -> str:
    return f"the {'step up to a ' if sheet.bonus_earned else ''}{points}-point bonus"


def count_for_bonus(sheet: Sheet, number: int) -> str:
    """As in "four 4s earn the bonus"; empty unless this box of a face can do it alone."""
    step = next_step(sheet)
    if step is None or not sheet.rules.boxes[number].upper:
        return ""
    count = _fewest(sheet, number, step[0] - sheet.upper_total)
    if not count:
        return ""
    ending = "s" if count == 1 else ""
    what = (
        f"raise{ending} the bonus to {step[1]}" if sheet.bonus_earned else f"earn{ending} the bonus"
    )
    return f"{dice_count(count, sheet.rules.boxes[number].face)} {what}"


def way_to_bonus(sheet: Sheet) -> str:
    """As in "27 from Fours and Sixes"; empty when no bonus is within reach."""
    step, numbers = next_step(sheet), open_upper(sheet)
    if step is None:
        return ""
    named = len(numbers) <= BOXES_NAMED
    boxes = _labels(sheet, numbers) if named else f"{len(numbers)} upper boxes"
    return f"{step[0] - sheet.upper_total} from {boxes}"


def way_to_target(sheet: Sheet, target: int) -> str:
    """What follows "You needed": "23 from Chance", "three 4s", "112 more in 6 rounds"."""
    short, numbers = target - sheet.total, sheet.open_numbers()
    if len(numbers) > 1:
        step = next_step(sheet)
        if len(numbers) <= BOXES_NAMED and step is None:
            return f"{short} from {_labels(sheet, numbers)}"
        return f"{short} more in {len(numbers)} rounds"
    number = numbers[0]
    box, pays = sheet.rules.boxes[number], [pay for pay, _ in box_outcomes(sheet.rules)[number]]
    winning = [pay for pay in pays if wins(sheet.written(number, pay).total, target)]
    if not winning:
        return "five alike"  # only a joker or an extra bonus is left to hope for
    count = _fewest(sheet, number, winning[0])
    if count:
        return dice_count(count, box.face) + (" and the bonus" if winning[0] < short else "")
    if winning[0] < short:
        return f"{winning[0]} from {box.label} and the bonus"
    return box.label if pays == [0] + winning else f"{short} from {box.label}"


def left_to_score(sheet: Sheet, target: int) -> str:
    """As in "32 to get with Twos and Small run"; empty unless the game hangs on a few boxes."""
    numbers = sheet.open_numbers()
    if wins(sheet.total, target) or len(numbers) > BOXES_NAMED + 1:
        return ""
    return f"{target - sheet.total} to get with {_labels(sheet, numbers)}"


def dice_count(count: int, face: int) -> str:
    return f"{COUNTS[count]} {face}{'' if count == 1 else 's'}"


def _fewest(sheet: Sheet, number: int, points: int) -> int:
    """How many of its face pay these points in a face's box, whatever else lies there; else 0."""
    box = sheet.rules.boxes[number]
    if box.face:
        lowest_other = 2 if box.face == 1 else 1
        for count in range(1, DICE + 1):
            if box.pays((box.face,) * count + (lowest_other,) * (DICE - count)) >= points:
                return count
    return 0


def _labels(sheet: Sheet, numbers: list[int]) -> str:
    return listed([sheet.rules.boxes[number].label for number in numbers], "and")
