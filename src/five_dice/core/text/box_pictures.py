"""What a sheet draws beside a box's label: the dice that it asks for, and its pay if fixed.

A picture has a mark for each die. A digit is that face, small letters that match are dice that
match, capitals are the steps of a run, and "-" is any die. Or it is "=" and their total.
"""

from ..game.dice import DICE, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..game.rules import Rules

    Pictures = list[tuple[str, int | None]]


def _five(marks: str) -> str:
    return marks + "-" * (DICE - len(marks))


def _sum(bounds: list[int]) -> str:
    return "=" + spell(sorted(set(bounds)), "\u2013")


_DRAW: "dict[str, Callable[[list[int]], str]]" = {
    "face": lambda faces: spell(faces, ""),
    "groups": lambda sizes: _five("".join([mark * size for mark, size in zip("abcde", sizes)])),
    "run": lambda length: _five("ABCDE"[: length[0]]),
    "faces": lambda faces: _five(spell(faces, "")),
    "among": lambda faces: spell(faces, ""),
    "sum": _sum,
    "anything": lambda _: _five(""),
}
_latest: "list[Any]" = [None, None]  # every tap asks again, for the same rules


def box_pictures(rules: "Rules") -> "Pictures":
    """Of a box with several patterns, the first is drawn."""
    if _latest[0] is not rules:
        _latest[:] = [rules, [_picture(box) for box in rules.spec["boxes"]]]
    return _latest[1]  # type: ignore[no-any-return]


def _picture(box: "dict[str, Any]") -> tuple[str, int | None]:
    kind, numbers = box["pattern"][0]
    fixed = None if isinstance(box["pay"], str) else box["pay"] * box["factor"] + box["add"]
    return _DRAW[kind](numbers), fixed
