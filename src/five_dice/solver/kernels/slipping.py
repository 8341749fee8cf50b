"""`core.coach.slips` for the kernels: the same choice, from tables that the core fills."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jobs.shapes import KEEPS, NODES, Plan
from .arrays import Floats, Ints
from .compiling import LANES, step, whole
from .endings import BOX, SCORE


class SlipTables(NamedTuple):
    second: float
    third: float
    costliest: float
    played_for: Ints  # [roll, keep]: the boxes for which it is a natural keep
    breaks: Ints  # [roll, keep]: the boxes whose made hand it gives up
    holds_enough: NDArray[np.bool_]  # [keep, the best keep, or one past the last for a box]


@step
def _is_plausible(
    plan: Plan,
    endings: Ints,
    tables: SlipTables,
    boxes: int,
    roll: int,
    left: int,
    move: int,
    best: int,
) -> bool:
    if move < KEEPS:
        natural = tables.played_for[roll, move] & boxes != 0
        harmless = tables.breaks[roll, move] & boxes == 0
        return bool(natural and harmless and tables.holds_enough[move, min(best, KEEPS)])
    box, points = endings[move - NODES, BOX], endings[move - NODES, SCORE]
    if left and points < plan.outcomes[plan.first_outcome[box + 1] - 1, 0]:
        return False
    right = 0 if best < KEEPS else endings[best - NODES, SCORE]
    return bool(points > right or right == 0)


@step
def next_best(
    plan: Plan,
    endings: Ints,
    tables: SlipTables,
    boxes: int,
    roll: int,
    left: int,
    moves: NDArray[np.uint16],
    means: Floats,
    lowest: float,
    best: int,
    besides: int,
) -> int:
    """The best plausible move but for those two that is worth `lowest`; failing that, `besides`."""
    found = besides
    for move in moves:
        mean = means[np.uint64(move * LANES)]
        if (
            mean >= lowest
            and move != best
            and move != besides
            and _is_plausible(plan, endings, tables, boxes, roll, left, move, best)
        ):
            found, lowest = whole(move), mean
    return found
