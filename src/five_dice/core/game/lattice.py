"""The 462 different handfuls of up to five dice, and the steps between them.

A round is worked out by walking these steps, one die at a time, in place of a 462 x 252
matrix of chances. A handful of five is a roll; a smaller one is a keep.
"""

from .dice import DICE, FACES, count_faces
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    _Result = TypeVar("_Result")


def _handfuls() -> list[list[tuple[int, ...]]]:
    sizes: list[list[tuple[int, ...]]] = [[()]]
    for _ in range(DICE):
        grown = [h + (face,) for h in sizes[-1] for face in FACES if not h or face >= h[-1]]
        # Like handfuls side by side keep the solver's loops predictable.
        sizes.append([h for _, h in sorted([(len(set(h)), h) for h in grown])])
    return sizes


HANDFULS = _handfuls()  # by size, each handful sorted
ROLLS = HANDFULS[DICE]
PLACE = {handful: place for size in HANDFULS for place, handful in enumerate(size)}
# GROWN[size][place]: the places, one size up, of that keep with each face added.
GROWN = [
    [tuple([PLACE[tuple(sorted(keep + (face,)))] for face in FACES]) for keep in keeps]
    for keeps in HANDFULS[:DICE]
]
FIVE_ALIKE = [PLACE[(face,) * DICE] for face in FACES]

_COUNTS = [count_faces(roll) for roll in ROLLS]
_RULE_SETS_REMEMBERED = 16


def once_per_rules(work_out: "Callable[[Rules], _Result]") -> "Callable[[Rules], _Result]":
    results: dict[Rules, _Result] = {}

    def remembered(rules: Rules) -> "_Result":
        if rules not in results:
            if len(results) >= _RULE_SETS_REMEMBERED:
                results.clear()
            results[rules] = work_out(rules)
        return results[rules]

    return remembered


@once_per_rules
def box_pays(rules: Rules) -> list[list[int]]:
    """By box and roll."""
    return [list(map(box.pays_counts, _COUNTS)) for box in rules.boxes]


@once_per_rules
def box_outcomes(rules: Rules) -> list[list[tuple[int, list[int]]]]:
    """For each box, what it can pay, lowest first, as (points, the rolls that pay them)."""
    outcomes = []
    for pays in box_pays(rules):
        rolls: dict[int, list[int]] = {}
        for place, points in enumerate(pays):
            rolls.setdefault(points, []).append(place)
        outcomes.append(sorted(rolls.items()))
    return outcomes


def average(rolls: list[float]) -> list[list[float]]:
    """What each keep is worth, by size, given what each roll is worth after the throw."""
    sizes = []
    v = rolls
    for size in range(DICE - 1, -1, -1):
        v = [(v[a] + v[b] + v[c] + v[d] + v[e] + v[f]) / 6 for a, b, c, d, e, f in GROWN[size]]
        sizes.append(v)
    sizes.reverse()
    return sizes


def best_keeps(
    keeps: list[list[float]], stop: list[float]
) -> tuple[list[float], list[tuple[int, ...]]]:
    """What each roll is worth with a throw to come, and the dice to keep (all five: stop)."""
    best, chosen = keeps[0], HANDFULS[0]
    for size in range(1, DICE + 1):
        smaller, smaller_chosen = best, chosen
        best, chosen = list(stop if size == DICE else keeps[size]), list(HANDFULS[size])
        for place, grown in enumerate(GROWN[size - 1]):
            value = smaller[place]
            for larger in grown:
                if value > best[larger]:
                    best[larger] = value
                    chosen[larger] = smaller_chosen[place]
    return best, chosen


def throw(keeps: dict[tuple[int, ...], float]) -> list[float]:
    """The chance of each roll, given the chance that each handful is kept."""
    sizes = [[0.0] * len(handfuls) for handfuls in HANDFULS]
    for keep, chance in keeps.items():
        sizes[len(keep)][PLACE[keep]] = chance
    for size in range(DICE):
        larger = sizes[size + 1]
        for place, chance in enumerate(sizes[size]):
            if chance:
                share = chance / 6
                for grown in GROWN[size][place]:
                    larger[grown] += share
    return sizes[DICE]
