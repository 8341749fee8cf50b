"""Finds which chances are worth working out: for each state, the needs that can occur there."""

from ..jobs.shapes import HIGH, LOW, ROW, ChanceRows, Plan, Scratch
from .arrays import Ints
from .compiling import kernel, step
from .endings import BONUS, GAIN, NEXT_BUCKET, NEXT_SHEET, aim_at_bucket, list_endings
from .states import count_filled, most_points

ANY_NEED = 0


@step
def _can_follow(plan: Plan, start: int, sheet: int) -> bool:
    open_boxes = ~sheet & (1 << plan.boxes) - 1
    added = sheet & ~start & (1 << plan.boxes) - 1
    in_order = not plan.forced_order or not open_boxes or added < open_boxes & -open_boxes
    earning_settled = start & plan.five_alike_box != 0
    same_earning = not earning_settled or start >> plan.boxes == sheet >> plan.boxes
    return bool(sheet & start == start and in_order and same_earning)


@kernel
def list_sheets(
    plan: Plan, start: int, first_layer: int, first_window: Ints, sheets: Ints, ends: Ints
) -> int:
    """The sheets that can follow from `start` (all, for -1), and where each layer of them ends.

    Returns the number of their states.
    """
    listed = states = 0
    for sheet in range(len(first_window)):
        first_window[sheet] = -1
    for layer in range(first_layer, plan.boxes + 1):
        for sheet in plan.sheets[plan.first_sheet[layer] : plan.first_sheet[layer + 1]]:
            if start < 0 or _can_follow(plan, start, sheet):
                sheets[listed], first_window[sheet] = sheet, states
                listed += 1
                states += plan.bucket_counts[sheet & plan.upper_boxes]
        ends[layer] = listed
    return states


@step
def _most_to_come(plan: Plan, sheet: int) -> int:
    """Without the upper bonus."""
    five_alike_open = int(~sheet & plan.five_alike_box != 0)
    extra_rounds = plan.boxes - count_filled(plan, sheet) - five_alike_open
    extras = plan.extra_bonus * extra_rounds * (five_alike_open | sheet >> plan.boxes)
    return int(most_points(plan, ~sheet) + extras)


@step
def _widen_next(rows: ChanceRows, endings: Ints, count: int, low: int, high: int) -> None:
    for ending in endings[:count]:
        gain = ending[GAIN] + ending[BONUS]
        if high > gain:
            window = rows.windows[rows.first_window[ending[NEXT_SHEET]] + ending[NEXT_BUCKET]]
            lowest = max(1, low - gain)
            window[LOW] = min(window[LOW], lowest) if window[HIGH] else lowest
            window[HIGH] = max(window[HIGH], high - gain)


@kernel
def open_windows(
    sheets: Ints, scratch: Scratch, plan: Plan, rows: ChanceRows, bucket: int, need: int, cap: int
) -> int:
    """Set the windows of one layer, with rows that count from 0. Returns their size.

    With a `need`, the layer's first sheet needs just that in `bucket`; with -1, its windows come
    from the layer before. Either way they are passed on. With ANY_NEED, they are whole.
    """
    size = 0
    for sheet in sheets:
        count = list_endings(plan, sheet, scratch.endings) if need != ANY_NEED else 0
        to_come = _most_to_come(plan, sheet) + plan.bonus_at[plan.threshold]
        for each in range(plan.bucket_counts[sheet & plan.upper_boxes]):
            window = rows.windows[rows.first_window[sheet] + each]
            if need == ANY_NEED:
                window[LOW], window[HIGH] = 1, cap
            elif need > 0 and each == bucket:
                window[LOW], window[HIGH] = need, need
            earned = plan.bonus_at[plan.upper_of[sheet & plan.upper_boxes, each]]
            low, high = window[LOW], min(window[HIGH], to_come - earned)
            if low > high or high == 0:
                low, high = 1, 0
            elif count:
                aim_at_bucket(plan, sheet, each, scratch.endings, count)
                _widen_next(rows, scratch.endings, count, low, high)
            window[LOW], window[HIGH], window[ROW] = low, high, size
            size += high - low + 1
    return size


@kernel
def shift_rows(windows: Ints, by: int) -> None:
    for window in windows:
        window[ROW] += by
