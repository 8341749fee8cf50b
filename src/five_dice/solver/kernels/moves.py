"""The value of every move in a round, for the kernels that follow best play.

For each number of rolls left, `values` holds a vector for each keep, then for each roll (the
value of its best move), then for each ending. A move is known by that index.
"""

import numpy as np

from ...core.game.dice import contains
from ...core.game.lattice import ROLLS
from ..jobs.shapes import KEEPS, NODES, Plan, Scratch
from .arrays import Floats
from .compiling import LANES, inlined, step
from .lanes import each, load, store, times
from .plane import FACTOR, HANDFUL, SCALE, add_up, maximise
from .scoring import score_rolls

KEEP_FITS_ROLL = np.array([[contains(roll, keep) for roll in ROLLS] for keep in HANDFUL[:KEEPS]])
_FACTOR = np.array(FACTOR, np.float32)


@step
def to_scale(margin: float, rolls_left: int) -> float:
    """A margin between values, at the scale that they have with so many rolls left."""
    for _ in range(rolls_left):
        margin *= SCALE
    return margin


@inlined
def value_moves(plan: Plan, sheet: int, count: int, scratch: Scratch, values: Floats) -> None:
    """Scaled just as the plane is, so a roll's value equals its best move's to the last bit."""
    worths, plane = scratch.worths, scratch.plane
    score_rolls(plan, sheet, scratch)
    for left in range(plan.throws):
        now = values[left]
        if left:
            add_up(plane)
            for keep in range(KEEPS):
                store(now, keep * LANES, times(load(plane, keep * LANES), each(_FACTOR[keep])))
            # Back to what stopping pays: by a rounding, an earlier best could beat all moves.
            for node in range(KEEPS, NODES * (left > 1)):
                stop = load(values[0], node * LANES)
                for _ in range(left - 1):
                    stop = times(stop, each(SCALE))
                store(plane, node * LANES, stop)
            maximise(plane)
        for node in range(KEEPS, NODES):
            store(now, node * LANES, load(plane, node * LANES))
        for row in range(count):
            worth = load(worths, row * LANES)
            store(now, (NODES + row) * LANES, worth)
            store(worths, row * LANES, times(worth, each(SCALE)))
