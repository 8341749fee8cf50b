"""The chance of scoring at least so many more points, from each state.

Each state has a row of chances, for 1 point needed up to the most that its sheet can still
score. A vector holds neighbouring needs of one state.
"""

from typing import NamedTuple

from ..jobs.planning import Floats, Ints, Plan
from .lanes import LANES, each, kernel, lane_numbers, load, plus, step, store, where_at_least
from .menu import (
    BONUS,
    GAIN,
    NEXT_LANE,
    NEXT_ROW,
    NEXT_SHEET,
    NEXT_WIDTH,
    aim_at_lane,
    list_endings,
)
from .plane import play_round
from .scoring import index_rolls, score_rolls
from .scratch import Scratch


class ChanceRows(NamedTuple):
    chances: Floats  # padded by a vector at either end
    first_chance: Ints  # [sheet]
    widths: Ints  # [sheet]


@step
def find_rows(rows: ChanceRows, menu: Ints, count: int) -> None:
    """After `aim_at_lane`: note the row of chances that each ending leads to."""
    for ending in menu[:count]:
        ending[NEXT_WIDTH] = rows.widths[ending[NEXT_SHEET]]
        ending[NEXT_ROW] = (
            rows.first_chance[ending[NEXT_SHEET]] + ending[NEXT_LANE] * ending[NEXT_WIDTH]
        )


@step
def chance_worths(chances: Floats, first_need: int, menu: Ints, count: int, worths: Floats) -> None:
    for row in range(count):
        need, width = first_need - menu[row, GAIN] - menu[row, BONUS], menu[row, NEXT_WIDTH]
        worth = load(chances, menu[row, NEXT_ROW] + min(max(need - 1, -LANES), width))
        if need < 1 or need + LANES - 1 > width:
            needs = plus(each(need), lane_numbers())
            worth = where_at_least(each(width), needs, worth, each(0.0))
            worth = where_at_least(each(0.0), needs, each(1.0), worth)
        store(worths, row * LANES, worth)


@kernel
def solve_chances(
    sheets: Ints, scratch: Scratch, plan: Plan, rows: ChanceRows, settled_widths: Ints
) -> None:
    menu, worths, plane = scratch[:3]
    for sheet in sheets:
        count = list_endings(plan, sheet, menu)
        index_rolls(plan, count, scratch, True)
        for lane in range(plan.lane_counts[sheet & plan.upper_boxes]):
            aim_at_lane(plan, sheet, lane, menu, count)
            find_rows(rows, menu, count)
            row = rows.first_chance[sheet] + lane * rows.widths[sheet]
            need = rows.widths[sheet] if lane else settled_widths[sheet]
            # From the highest need down, until float32 cannot tell the chance from 1.
            while need > 0:
                first_need = need - LANES + 1
                chance_worths(rows.chances, first_need, menu, count, worths)
                score_rolls(plan, sheet, scratch)
                store(plane, 0, play_round(plane, plan.throws))
                for at in range(max(0, 1 - first_need), LANES):
                    rows.chances[row + first_need + at - 1] = min(plane[at], 1.0)
                need -= LANES
                if plane[0] >= 1.0:
                    break
            for sure in range(need):
                rows.chances[row + sure] = 1.0
