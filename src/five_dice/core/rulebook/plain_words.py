"""Boxes and bonuses in the players' words, made from their data."""

from ..game.dice import DICE, spell
from ..game.rules import Rules
from ..text.letters import capitalized
from ..text.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .patterns import Pattern
    from .read_boxes import BoxSpec

_COUNTS = ("no", "one", "two", "three", "four", "five")
_GROUPS: dict[tuple[int, ...], str] = {
    (2,): "a pair",
    (2, 2): "two different pairs",
    (3, 2): "three of one face and two of another",
}


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def as_sentence(text: str) -> str:
    return capitalized(text[:1]) + text[1:] + "."


def box_words(box: "BoxSpec") -> str:
    """What the box needs, and what it then pays."""
    kind, numbers = box["pattern"][0]
    if len(box["pattern"]) == 1 and kind == "face" and box["pay"] == "matching dice":
        return f"The {numbers[0]}s, added up{_scaling_words(box)}"
    return capitalized(pattern_words(box["pattern"])) + ": " + pay_words(box)


def pay_words(box: "BoxSpec") -> str:
    if box["pay"] == "all dice":
        return "all five dice, added up" + _scaling_words(box)
    if box["pay"] == "matching dice":
        return "just those dice, added up" + _scaling_words(box)
    return counted(box["pay"] * box["factor"] + box["add"], "point")


def _scaling_words(box: "BoxSpec") -> str:
    times = f", times {box['factor']}" if box["factor"] > 1 else ""
    return times + (f", plus {box['add']}" if box["add"] else "")


def pattern_words(pattern: "Pattern") -> str:
    return ", or ".join([_way_words(kind, numbers) for kind, numbers in pattern])


def _way_words(kind: str, numbers: list[int]) -> str:
    if kind == "face":
        return f"one or more {numbers[0]}s"
    if kind == "groups":
        return _groups_words(numbers)
    if kind == "run":
        return f"{_COUNTS[numbers[0]]} faces in a row"
    if kind == "faces":
        return spell(numbers, "-") if numbers[1:] else f"a {numbers[0]}"
    if kind == "among":
        return "nothing but " + listed([f"{face}s" for face in numbers])
    if kind == "sum":
        low, high = numbers
        rest = "" if low == high else " or more" if high == 6 * DICE else f" to {high}"
        return f"a total of {low}{rest}"
    return "anything"


def _groups_words(sizes: list[int]) -> str:
    groups, singles = tuple(size for size in sizes if size > 1), sizes.count(1)
    if not groups:
        return f"{_COUNTS[singles]} different faces" if singles > 1 else "the highest die"
    words = _GROUPS.get(groups, f"{_COUNTS[groups[0]]} alike")
    others = f" and {_COUNTS[singles]} other face" + "s" * (singles > 1)
    return words + others if singles else words


def bonus_words(rules: Rules) -> str:
    if not rules.steps:
        return "no bonus"
    return "a bonus of " + listed([f"{points} at {total}" for total, points in rules.steps], "or")
