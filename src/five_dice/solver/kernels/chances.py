"""The chance of scoring at least so many more points, from each state.

Each state has a row of chances, for the needs in its window. A vector holds neighbouring needs
of one state.
"""

from ..jobs.shapes import HIGH, LOW, ROW, ChanceRows, Plan, Scratch
from .arrays import Floats, Ints
from .compiling import LANES, kernel, step
from .endings import (
    BONUS,
    GAIN,
    NEXT_BUCKET,
    NEXT_HIGH,
    NEXT_LOW,
    NEXT_ROW,
    NEXT_SHEET,
    aim_at_bucket,
    list_endings,
)
from .lanes import each, lane_numbers, load, plus, store, where_at_least
from .plane import play_round
from .scoring import index_rolls, score_rolls


@step
def highest_need(rows: ChanceRows, sheet: int, bucket: int) -> int:
    """Past this, the game is lost."""
    return int(rows.windows[rows.first_window[sheet] + bucket, HIGH])


@step
def find_rows(rows: ChanceRows, endings: Ints, count: int) -> None:
    """After `aim_at_bucket`: note the row of chances that each ending leads to."""
    for ending in endings[:count]:
        window = rows.windows[rows.first_window[ending[NEXT_SHEET]] + ending[NEXT_BUCKET]]
        ending[NEXT_LOW], ending[NEXT_HIGH] = window[LOW], window[HIGH]
        ending[NEXT_ROW] = window[ROW] - window[LOW]


@step
def chance_worths(
    chances: Floats, first_need: int, endings: Ints, count: int, worths: Floats
) -> None:
    for row in range(count):
        need, high = first_need - endings[row, GAIN] - endings[row, BONUS], endings[row, NEXT_HIGH]
        at = min(max(need, endings[row, NEXT_LOW] - LANES), high + 1)
        worth = load(chances, endings[row, NEXT_ROW] + at)
        if need < 1 or need + LANES - 1 > high:
            needs = plus(each(need), lane_numbers())
            worth = where_at_least(each(high), needs, worth, each(0.0))
            worth = where_at_least(each(0.0), needs, each(1.0), worth)
        store(worths, row * LANES, worth)


@kernel
def solve_chances(sheets: Ints, scratch: Scratch, plan: Plan, rows: ChanceRows) -> None:
    endings, worths, plane = scratch[:3]
    for sheet in sheets:
        count = 0
        for bucket in range(plan.bucket_counts[sheet & plan.upper_boxes]):
            window = rows.windows[rows.first_window[sheet] + bucket]
            low, need, row = window[LOW], window[HIGH], window[ROW] - window[LOW]
            if need < low:
                continue
            if not count:
                count = list_endings(plan, sheet, endings)
                index_rolls(plan, count, scratch, True)
            aim_at_bucket(plan, sheet, bucket, endings, count)
            find_rows(rows, endings, count)
            # From the highest need down, until float32 cannot tell the chance from 1.
            while need >= low:
                first_need = need - LANES + 1
                chance_worths(rows.chances, first_need, endings, count, worths)
                score_rolls(plan, sheet, scratch)
                store(plane, 0, play_round(plane, plan.throws))
                for at in range(max(0, low - first_need), LANES):
                    rows.chances[row + first_need + at] = min(plane[at], 1.0)
                need -= LANES
                if plane[0] >= 1.0:
                    break
            for sure in range(low, need + 1):
                rows.chances[row + sure] = 1.0
