"""Gives each roll the worth of its best ending.

Looping over each ending's rolls spends most of its time on mispredicted branches. So a sheet's
endings are first turned round: each roll names its first three, and the rest go in one list.
"""

import numpy as np

from ..jobs.shapes import NAMED, ROLL_COUNT, Plan, Scratch
from .compiling import LANES, step, whole
from .endings import IS_FLOOR, ROLLS_FROM, ROLLS_TO
from .lanes import each, load, most, store
from .plane import FIRST_ROLL


@step
def index_rolls(plan: Plan, count: int, scratch: Scratch, quick: bool) -> None:
    """Turn the endings round for `score_rolls`.

    More points are never worth less, so `quick` leaves out each box's lowest pay, which is half
    the work: every roll starts from the best of those. In chances it may be off by a rounding.
    """
    named, nothing = scratch.named, len(scratch.worths) - LANES  # a vector that stays 0
    for roll in range(ROLL_COUNT):
        for slot in range(NAMED):
            named[roll, slot] = nothing
        named[roll, NAMED] = 0
    scratch.rest[0, 0], scratch.floors[0] = 1, 0
    index_more(plan, whole(0), count, scratch, quick)


@step
def index_more(plan: Plan, indexed: int, count: int, scratch: Scratch, quick: bool) -> None:
    """Go on with the endings after the first `indexed`."""
    endings, named, rest = scratch.endings, scratch.named, scratch.rest
    listed, floors = np.uint64(rest[0, 0]), np.uint64(scratch.floors[0])
    for row in range(indexed, count):
        if quick and endings[row, IS_FLOOR]:
            floors += np.uint64(1)
            scratch.floors[floors] = row * LANES
            continue
        first, end = np.uint64(endings[row, ROLLS_FROM]), np.uint64(endings[row, ROLLS_TO])
        for entry in range(first, end):
            roll = plan.rolls[entry]
            slot = named[roll, NAMED] if first >= 6 else np.uint16(NAMED)
            named[roll, slot] = row * LANES
            named[roll, NAMED] = min(slot + 1, NAMED)
            rest[listed, 0], rest[listed, 1] = FIRST_ROLL + roll * LANES, row * LANES
            listed += np.uint64(slot == NAMED)
    rest[0, 0], scratch.floors[0] = listed, floors


@step
def score_rolls(plan: Plan, sheet: int, scratch: Scratch) -> None:
    _, worths, plane, named, rest, floors = scratch
    floor = each(0.0)
    for at in range(floors[0]):
        floor = most(floor, load(worths, floors[at + 1]))
    for roll in range(ROLL_COUNT):
        best = most(most(floor, load(worths, named[roll, 0])), load(worths, named[roll, 1]))
        store(plane, FIRST_ROLL + roll * LANES, most(best, load(worths, named[roll, 2])))
    # Under a joker or an extra bonus, five alike have only their own endings, all in the list.
    for face in range(6 * (sheet & plan.five_alike_box != 0)):
        store(plane, FIRST_ROLL + plan.rolls[face] * LANES, each(0.0))
    for entry in range(1, rest[0, 0]):
        store(
            plane, rest[entry, 0], most(load(worths, rest[entry, 1]), load(plane, rest[entry, 0]))
        )
