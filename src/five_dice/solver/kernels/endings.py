"""The ways in which a round from one sheet can end.

There is one row, an ending, for each box and pay, with the rolls that get it.
"""

import numpy as np

from ..jobs.shapes import ENDING_COLUMNS, Plan
from .arrays import Ints
from .compiling import step, whole

# The columns of an ending: set for a sheet, then for one of its buckets.
BOX, SCORE, UPPER_SCORE, GAIN, NEXT_SHEET, ROLLS_FROM, ROLLS_TO, IS_FLOOR = range(8)
NEXT_BUCKET, BONUS, NEXT_ROW, NEXT_LOW, NEXT_HIGH, NEXT_SLOT, FIRST_BONUS = range(8, ENDING_COLUMNS)


@step
def boxes_to_take(plan: Plan, sheet: int) -> int:
    return ~sheet & (sheet + 1 if plan.forced_order else -1)


@step
def sheet_after(plan: Plan, sheet: int, box: int, points: int) -> int:
    scored = 1 << box == plan.five_alike_box and points > 0
    return sheet | 1 << box | scored * plan.scored_bit


@step
def _add_ending(plan: Plan, sheet: int, box: int, points: int, ending: Ints) -> None:
    ending[BOX], ending[SCORE], ending[GAIN] = box, points, points
    ending[UPPER_SCORE] = points * (plan.upper_boxes >> box & 1)
    ending[NEXT_SHEET] = sheet_after(plan, sheet, box, points)
    ending[IS_FLOOR] = 0


@step
def list_endings(plan: Plan, sheet: int, endings: Ints) -> int:
    """Fill in the endings, and return their number."""
    special = sheet & plan.five_alike_box != 0
    choices, count = boxes_to_take(plan, sheet), whole(0)
    for box in range(plan.boxes):
        if not choices >> box & 1:
            continue
        for outcome in range(plan.first_outcome[box], plan.first_outcome[box + 1]):
            ending = endings[count]
            _add_ending(plan, sheet, box, plan.outcomes[outcome, 0], ending)
            ending[ROLLS_FROM] = plan.outcomes[outcome, 1 + special]
            ending[ROLLS_TO] = plan.outcomes[outcome, 3]
            ending[IS_FLOOR] = outcome == plan.first_outcome[box]
            count += 1
    return list_jokers(plan, sheet, endings, count) if special else count


@step
def list_jokers(plan: Plan, sheet: int, endings: Ints, count: int) -> int:
    """Go on with the endings of five alike, on a sheet whose Five of a kind is filled."""
    choices = boxes_to_take(plan, sheet)
    for face in range(6):
        allowed = 0
        for choice in range(3):
            if allowed == 0:
                allowed = plan.jokers[face, choice] & choices
        needed = plan.jokers[face, 3]
        as_joker = int(sheet & needed == needed)
        for box in range(plan.boxes):
            if allowed >> box & 1:
                ending = endings[count]
                _add_ending(plan, sheet, box, plan.five_alike_pay[face, as_joker, box], ending)
                ending[GAIN] += (sheet >> plan.boxes) * plan.extra_bonus
                ending[ROLLS_FROM], ending[ROLLS_TO] = face, face + 1
                count += 1
    return count


@step
def advance(
    plan: Plan, sheet: int, bucket: int, next_sheet: int, upper_score: int
) -> tuple[int, int]:
    """The bucket that an ending leads to, and the bonus that it earns."""
    before = plan.upper_of[np.uint64(sheet & plan.upper_boxes), np.uint64(bucket)]
    upper = min(before + upper_score, plan.threshold)
    next_bucket = plan.bucket_of[np.uint64(next_sheet & plan.upper_boxes), np.uint64(upper)]
    return next_bucket, plan.bonus_at[np.uint64(upper)] - plan.bonus_at[before]


@step
def aim_at_bucket(plan: Plan, sheet: int, bucket: int, endings: Ints, count: int) -> None:
    for ending in endings[:count]:
        ending[NEXT_BUCKET], ending[BONUS] = advance(
            plan, sheet, bucket, ending[NEXT_SHEET], ending[UPPER_SCORE]
        )
