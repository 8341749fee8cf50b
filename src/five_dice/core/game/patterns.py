"""The kinds of pattern that a box can ask for, and the pays that go by the dice.

A matcher takes the counts of the faces and the pattern's numbers. It returns the sum of the dice
that make the pattern, the highest that fit, or 0 for a miss.
"""

from collections import OrderedDict

from .dice import DICE, FACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LOWEST_SUM, HIGHEST_SUM = DICE, 6 * DICE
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


def _are_faces(numbers: list[int], most: int) -> bool:
    return 0 < len(numbers) <= most and all(number in FACES for number in numbers)


class PatternKind:
    """`dice` counts those that make the pattern. `allows` checks a rule file's numbers."""

    def __init__(
        self,
        match: "Callable[[list[int], list[int]], int]",
        dice: "Callable[[list[int]], int]",
        allows: "Callable[[list[int]], bool]",
    ) -> None:
        self.match, self.dice, self.allows = match, dice, allows


class Pay:
    """`points` gets the sum of the matching dice and the counts, and gives `most` at most."""

    def __init__(self, points: "Callable[[int, list[int]], int]", most: int) -> None:
        self.points, self.most = points, most


PATTERNS: dict[str, PatternKind] = OrderedDict()
PATTERNS["face"] = PatternKind(_face, lambda _: DICE, lambda faces: _are_faces(faces, 1))
PATTERNS["groups"] = PatternKind(
    _groups, sum, lambda sizes: _are_faces(sizes, DICE) and sum(sizes) <= DICE
)
PATTERNS["run"] = PatternKind(_run, sum, lambda length: len(length) == 1 and 2 <= length[0] <= DICE)
PATTERNS["faces"] = PatternKind(_faces, len, lambda faces: _are_faces(faces, DICE))
PATTERNS["among"] = PatternKind(_among, lambda _: DICE, lambda faces: _are_faces(faces, len(FACES)))
PATTERNS["sum"] = PatternKind(
    _sum,
    lambda _: DICE,
    lambda bounds: len(bounds) == 2 and LOWEST_SUM <= bounds[0] <= bounds[1] <= HIGHEST_SUM,
)
PATTERNS["anything"] = PatternKind(_anything, lambda _: DICE, lambda numbers: not numbers)

PAYS: dict[str, Pay] = OrderedDict()
PAYS["all dice"] = Pay(lambda _, counts: _pips(counts), HIGHEST_SUM)
PAYS["matching dice"] = Pay(lambda matching, _: matching, HIGHEST_SUM)


def pay_of(pay: int | str) -> Pay:
    """A rule file's pay: a name in `PAYS`, or a number of points."""
    if isinstance(pay, str):
        return PAYS[pay]
    return Pay(lambda _matching, _counts: pay, pay)
