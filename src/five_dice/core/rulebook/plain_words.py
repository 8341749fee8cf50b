"""Boxes and bonuses in the players' words, made from their data."""

from ..game.patterns import PATTERNS, PAYS
from ..text.letters import capitalized
from ..text.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .pattern_text import Pattern
    from .read_boxes import BoxSpec


def box_words(box: "BoxSpec") -> str:
    """What the box needs, and what it then pays."""
    kind, numbers = box["pattern"][0]
    if len(box["pattern"]) == 1 and kind == "face" and box["pay"] == "matching dice":
        face = numbers[0]
        return _scaled(f"The {face}s, added up", box)
    needs, pay = capitalized(pattern_words(box["pattern"])), pay_words(box)
    return f"{needs}: {pay}"


def pay_words(box: "BoxSpec") -> str:
    if isinstance(box["pay"], str):
        return _scaled(PAYS[box["pay"]].words, box)
    points = box["pay"] * box["factor"] + box["add"]
    return "1 point" if points == 1 else f"{points} points"


def _scaled(dice: str, box: "BoxSpec") -> str:
    factor, add = box["factor"], box["add"]
    if factor > 1:
        return f"{dice}, times {factor}, plus {add}" if add else f"{dice}, times {factor}"
    return f"{dice}, plus {add}" if add else dice


def pattern_words(pattern: "Pattern") -> str:
    return ", or ".join([PATTERNS[kind].words(numbers) for kind, numbers in pattern])


def steps_words(steps: "Sequence[tuple[int, int]]", last: str) -> str:
    return listed([f"{points} at {total}" for total, points in steps], last)
