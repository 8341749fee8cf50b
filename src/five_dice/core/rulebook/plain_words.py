"""Boxes and bonuses in the players' words, made from their data.

What a box needs and what it pays are each a label that stands alone, so none is ever declined.
"""

from ..game.dice import spell
from ..game.patterns import HIGHEST_SUM
from ..language import N_, tr
from ..text.phrases import points_text
from ..text.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .pattern_text import Pattern
    from .read_boxes import BoxSpec

_WAYS: dict[tuple[str | int, ...], str] = {
    ("anything",): N_("Any dice"),
    ("groups", 1): N_("The highest die"),
    ("groups", 2): N_("A pair"),
    ("groups", 2, 2): N_("Two different pairs"),
    ("groups", 3): N_("Three alike"),
    ("groups", 3, 2): N_("Three of one face and two of another"),
    ("groups", 4): N_("Four alike"),
    ("groups", 5): N_("Five alike"),
    ("run", 2): N_("Two faces in a row"),
    ("run", 3): N_("Three faces in a row"),
    ("run", 4): N_("Four faces in a row"),
    ("run", 5): N_("Five faces in a row"),
}
_PAYS = {
    "all dice": N_("all five dice, added up"),
    "matching dice": N_("just those dice, added up"),
}


def box_words(box: "BoxSpec") -> str:
    """What the box needs, and what it then pays."""
    kind, numbers = box["pattern"][0]
    if len(box["pattern"]) == 1 and kind == "face" and box["pay"] == "matching dice":
        return _scaled(tr("The {face}s, added up", face=numbers[0]), box)
    return pattern_words(box["pattern"]) + ": " + pay_words(box)


def pay_words(box: "BoxSpec") -> str:
    if isinstance(box["pay"], str):
        return _scaled(tr(_PAYS[box["pay"]]), box)
    return points_text(box["pay"] * box["factor"] + box["add"])


def _scaled(words: str, box: "BoxSpec") -> str:
    if box["factor"] > 1:
        words = tr("{sum_of_dice}, times {factor}", sum_of_dice=words, factor=box["factor"])
    if box["add"]:
        words = tr("{sum_of_dice}, plus {points}", sum_of_dice=words, points=box["add"])
    return words


def pattern_words(pattern: "Pattern") -> str:
    if sorted([tuple(way) for way in pattern]) == [("groups", [3, 2]), ("groups", [5])]:
        return tr("Three of one face and two of another, or five alike")
    return " / ".join([_way_words(kind, numbers) for kind, numbers in pattern])


def _way_words(kind: str, numbers: list[int]) -> str:
    way = (kind,) + tuple(numbers)
    if way in _WAYS:
        return tr(_WAYS[way])
    if kind == "sum":
        return _sum_words(numbers[0], numbers[1])
    each = listed([str(number) for number in numbers])
    if kind == "among":
        return tr("No face but {faces}", faces=each)
    if kind == "groups" and numbers[0] == 1:
        return tr("{number} different faces", number=len(numbers))
    if kind == "groups":
        return tr("Groups of {sizes} dice, each with its own face", sizes=each)
    return spell(numbers, "-") if numbers[1:] else tr("At least one {face}", face=numbers[0])


def _sum_words(low: int, high: int) -> str:
    if low == high:
        return tr("A total of {total}", total=low)
    if high == HIGHEST_SUM:
        return tr("A total of {total} or more", total=low)
    return tr("A total of {low} to {high}", low=low, high=high)


def steps_words(steps: "Sequence[tuple[int, int]]", last: str) -> str:
    each = [tr("{bonus} at {upper_total}", bonus=bonus, upper_total=at) for at, bonus in steps]
    return listed(each, last)
