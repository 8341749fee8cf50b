"""A box is a pattern to match and a pay for matching it.

Each matcher takes the counts of the faces and the pattern's numbers. It returns the sum of
the dice that make the pattern, the highest that fit, or 0 for a miss.
"""

from .dice import DICE, FACES, count_faces
from .frozen import Frozen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HIGH_TO_LOW = (6, 5, 4, 3, 2, 1)


def _pips(counts: list[int]) -> int:
    _, ones, twos, threes, fours, fives, sixes = counts
    return ones + 2 * twos + 3 * threes + 4 * fours + 5 * fives + 6 * sixes


def _face(counts: list[int], numbers: list[int]) -> int:
    return numbers[0] * counts[numbers[0]]


def _groups(counts: list[int], sizes: list[int]) -> int:
    # Sizes come largest first, so the highest face that fits is always the best one.
    used = pips = 0
    for size in sizes:
        for face in _HIGH_TO_LOW:
            if counts[face] >= size and not used >> face & 1:
                used |= 1 << face
                pips += size * face
                break
        else:
            return 0
    return pips


def _run(counts: list[int], numbers: list[int]) -> int:
    length, streak = numbers[0], 0
    for face in _HIGH_TO_LOW:
        streak = streak + 1 if counts[face] else 0
        if streak == length:
            return sum(range(face, face + length))
    return 0


def _faces(counts: list[int], faces: list[int]) -> int:
    return sum(faces) if all(counts[face] >= faces.count(face) for face in faces) else 0


def _among(counts: list[int], faces: list[int]) -> int:
    return 0 if any(counts[face] and face not in faces for face in FACES) else _pips(counts)


def _sum(counts: list[int], bounds: list[int]) -> int:
    pips = _pips(counts)
    return pips if bounds[0] <= pips <= bounds[1] else 0


def _anything(counts: list[int], _numbers: list[int]) -> int:
    return _pips(counts)


_MATCHERS = {
    "face": _face,
    "groups": _groups,
    "run": _run,
    "faces": _faces,
    "among": _among,
    "sum": _sum,
    "anything": _anything,
}


class Box(Frozen):
    """One line of the score sheet: `id`, `label`, and `upper` if it counts for the bonus."""

    def __init__(self, spec: "dict[str, Any]") -> None:
        self.id: str = spec["id"]
        self.label: str = spec["label"]
        self.upper: bool = spec["section"] == "upper"
        self._patterns = [(_MATCHERS[kind], numbers) for kind, numbers in spec["pattern"]]
        self._pay: int | str = spec["pay"]
        self._factor: int = spec["factor"]
        self._add: int = spec["add"]
        kind, numbers = spec["pattern"][0]
        plain = len(self._patterns) == 1
        self.face: int = numbers[0] if plain and kind == "face" else 0
        self.wants_five_alike: bool = plain and kind == "groups" and numbers == [DICE]
        self._joker_dice: int = DICE
        if kind in ("groups", "run", "faces"):
            self._joker_dice = len(numbers) if kind == "faces" else sum(numbers)
        self.freeze()

    def __repr__(self) -> str:
        return f"<Box {self.id}>"

    def pays(self, dice: tuple[int, ...]) -> int:
        return self.pays_counts(count_faces(dice))

    def pays_counts(self, counts: list[int]) -> int:
        matching = 0
        for matcher, numbers in self._patterns:
            pips = matcher(counts, numbers)
            if pips > matching:
                matching = pips
        return self._points(matching, counts) if matching else 0

    def pays_each(self, rolls: list[list[int]]) -> list[int]:
        """`pays_counts` for many rolls, in far fewer calls."""
        matching = [0] * len(rolls)
        for matcher, numbers in self._patterns:
            found = map(matcher, rolls, [numbers] * len(rolls))
            matching = list(found if len(self._patterns) == 1 else map(max, found, matching))
        if self._pay == "matching dice" and (self._factor, self._add) == (1, 0):
            return matching
        return [pips and self._points(pips, counts) for pips, counts in zip(matching, rolls)]

    def pays_joker(self, face: int) -> int:
        """What five of `face` pay as a joker, which meets the pattern of any lower box."""
        counts = count_faces((face,) * DICE)
        natural = self.pays_counts(counts)
        if natural or self.upper:
            return natural
        return self._points(self._joker_dice * face, counts)

    def _points(self, matching: int, counts: list[int]) -> int:
        pay = self._pay
        if isinstance(pay, str):
            pay = _pips(counts) if pay == "all dice" else matching
        return pay * self._factor + self._add
