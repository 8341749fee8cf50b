"""Boxes and bonuses in the players' words, made from their data."""

from ..game.patterns import PATTERNS, PAYS
from ..game.rules import Rules
from ..text.letters import capitalized
from ..text.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pattern_text import Pattern
    from .read_boxes import BoxSpec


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
    if isinstance(box["pay"], str):
        return PAYS[box["pay"]].words + _scaling_words(box)
    return counted(box["pay"] * box["factor"] + box["add"], "point")


def _scaling_words(box: "BoxSpec") -> str:
    times = f", times {box['factor']}" if box["factor"] > 1 else ""
    return times + (f", plus {box['add']}" if box["add"] else "")


def pattern_words(pattern: "Pattern") -> str:
    return ", or ".join([PATTERNS[kind].words(numbers) for kind, numbers in pattern])


def bonus_words(rules: Rules) -> str:
    if not rules.steps:
        return "no bonus"
    return "a bonus of " + listed([f"{points} at {total}" for total, points in rules.steps], "or")
