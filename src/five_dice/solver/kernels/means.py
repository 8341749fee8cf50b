"""The points still to come from each state. A vector holds neighbouring lanes of one sheet."""

import numpy as np

from ..jobs.shapes import Plan, Scratch
from .arrays import Floats, Ints
from .compiling import LANES, kernel, step
from .lanes import each, load, plus, store
from .menu import BOX, GAIN, NEXT_SHEET, SCORE, advance, list_endings
from .plane import play_round
from .scoring import index_rolls, score_rolls


@step
def mean_worths(
    plan: Plan, means: Floats, sheet: int, first_lane: int, menu: Ints, count: int, worths: Floats
) -> None:
    """What each ending pays, plus what is expected after it."""
    lanes = min(LANES, plan.lane_counts[sheet & plan.upper_boxes] - first_lane)
    for row in range(count):
        next_sheet, score, gain = menu[row, NEXT_SHEET], menu[row, SCORE], menu[row, GAIN]
        after = plan.first_state[np.uint64(next_sheet)]
        if plan.upper_boxes >> menu[row, BOX] & 1:
            for lane in range(lanes):
                next_lane, bonus = advance(plan, sheet, first_lane + lane, next_sheet, score)
                later = means[np.uint64(after + next_lane)]
                worths[np.uint64(row * LANES + lane)] = np.float32(gain + bonus) + later
        else:
            store(worths, row * LANES, plus(each(gain), load(means, after + first_lane)))


@kernel
def solve_means(sheets: Ints, scratch: Scratch, plan: Plan, means: Floats) -> None:
    menu, worths, plane = scratch[:3]
    for sheet in sheets:
        count = list_endings(plan, sheet, menu)
        index_rolls(plan, count, scratch, True)
        lanes = plan.lane_counts[sheet & plan.upper_boxes]
        for first_lane in range(0, lanes, LANES):
            mean_worths(plan, means, sheet, first_lane, menu, count, worths)
            score_rolls(plan, sheet, scratch)
            store(plane, 0, play_round(plane, plan.throws))
            at = plan.first_state[sheet] + first_lane
            for lane in range(min(LANES, lanes - first_lane)):
                means[at + lane] = plane[lane]
