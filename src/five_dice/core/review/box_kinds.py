"""What kind of box each one is to a player, told from its pattern, whatever it is called."""

from ..game.dice import DICE
from ..game.outcomes import once_per_rules
from ..game.rules import Rules
from ..game.sheet import Sheet

FACE = "face"
ALIKE = "alike"  # two, three or four of a kind, or two pairs
FIVE_ALIKE = "five alike"
HOUSE = "full house"
RUN = "run"
CHANCE = "chance"
OTHER = "other"


@once_per_rules
def box_kinds(rules: Rules) -> list[str]:
    return [_kind(*box["pattern"][0]) for box in rules.spec["boxes"]]


def _kind(pattern: str, numbers: list[int]) -> str:
    if pattern == "groups":
        return FIVE_ALIKE if numbers == [DICE] else HOUSE if numbers == [3, 2] else ALIKE
    if pattern == "faces":
        low = min(numbers)
        in_a_row = len(numbers) > 2 and sorted(numbers) == list(range(low, low + len(numbers)))
        return RUN if in_a_row else OTHER
    return {"face": FACE, "run": RUN, "anything": CHANCE}.get(pattern, OTHER)


def open_kinds(sheet: Sheet) -> list[str]:
    kinds = box_kinds(sheet.rules)
    return [kinds[number] for number in sheet.next_numbers()]


def open_faces(sheet: Sheet) -> list[int]:
    """The faces whose own box this round may fill."""
    boxes = sheet.rules.boxes
    return [boxes[number].face for number in sheet.next_numbers() if boxes[number].face]


def filled_faces(sheet: Sheet) -> list[int]:
    """The faces that have a box of their own, and none that is still open."""
    boxes = sheet.rules.boxes
    still_open = [boxes[number].face for number in sheet.open_numbers()]
    return [box.face for box in boxes if box.face and box.face not in still_open]
