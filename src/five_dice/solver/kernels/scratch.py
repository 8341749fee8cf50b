"""The working memory of one thread."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..jobs.planning import Floats, Ints, Plan
from .lanes import LANES
from .menu import COLUMNS
from .plane import NODES, ROLL_COUNT

NAMED = 3
_CACHE_LINE = 64


class Scratch(NamedTuple):
    menu: Ints
    worths: Floats  # a vector for each ending
    plane: Floats
    # The menu turned round (see `scoring`). Endings are given by their place in `worths`.
    named: NDArray[np.uint16]  # [roll]: its first endings, then how many there are
    rest: NDArray[np.uint16]  # where the list ends, then pairs of place in the plane and ending
    floors: NDArray[np.uint16]  # how many there are, then each box's lowest ending


def most_endings(plan: Plan) -> int:
    return len(plan.outcomes) + 6 * plan.boxes


def vectors(count: int) -> Floats:
    """Zeroed vectors that never straddle two cache lines."""
    padded = np.zeros(count * LANES + _CACHE_LINE, np.float32)
    start = -padded.ctypes.data % _CACHE_LINE // padded.itemsize
    return padded[start : start + count * LANES]


def new_scratch(plan: Plan) -> Scratch:
    rows = most_endings(plan)
    return Scratch(
        np.zeros((rows, COLUMNS), np.int64),
        vectors(rows + 1),
        vectors(NODES),
        np.zeros((ROLL_COUNT, NAMED + 1), np.uint16),
        np.zeros((ROLL_COUNT * plan.boxes + 2, 2), np.uint16),
        np.zeros(plan.boxes + 1, np.uint16),
    )
