"""Lists a rule set's sheets and buckets. `jobs.shapes` says what those are."""

from ..jobs.shapes import Plan
from .arrays import Bytes
from .compiling import kernel, step, whole


@step
def count_filled(plan: Plan, sheet: int) -> int:
    filled = 0
    for box in range(plan.boxes):
        filled += sheet >> box & 1
    return filled


@step
def most_points(plan: Plan, boxes: int) -> int:
    """The most that the boxes of this mask can pay together, without bonuses."""
    total = 0
    for box in range(plan.boxes):
        total += (boxes >> box & 1) * plan.highest_pay[box]
    return total


@step
def _mark_totals(plan: Plan, can_make: Bytes) -> None:
    """For each set of upper boxes, the totals up to the threshold that they can hold."""
    can_make[0, 0], box = 1, 0
    for boxes in range(1, plan.upper_boxes + 1):
        box += boxes >> box + 1
        for outcome in range(plan.first_outcome[box] - 1, plan.first_outcome[box + 1]):
            # The step before the box's first outcome stands for a 0, which any box can hold.
            points = plan.outcomes[outcome, 0] if outcome >= plan.first_outcome[box] else 0
            for total in range(points, plan.threshold + 1):
                can_make[boxes, total] |= can_make[boxes ^ 1 << box, total - points]


@step
def _fare_alike(plan: Plan, can_add: Bytes, lower: int, higher: int) -> bool:
    """Whether two upper totals earn the same bonus, whatever the open boxes add."""
    for more in range(plan.threshold - lower):
        ahead = plan.bonus_at[min(higher + more, plan.threshold)]
        if can_add[more] and ahead != plan.bonus_at[lower + more]:
            return False
    return True


@kernel
def lay_out_states(plan: Plan, can_make: Bytes) -> int:
    """Fill in the plan's last six arrays. Returns the number of states."""
    _mark_totals(plan, can_make)
    for filled in range(plan.upper_boxes + 1):
        still_open, bucket = plan.upper_boxes ^ filled, 0
        to_come = most_points(plan, still_open)
        plan.upper_of[filled, 0] = plan.threshold
        for total in range(plan.threshold + 1):
            in_reach = plan.bonus_at[min(total + to_come, plan.threshold)]
            if can_make[filled, total] and in_reach > plan.bonus_at[total]:
                last = whole(plan.upper_of[filled, bucket])
                if not (bucket and _fare_alike(plan, can_make[still_open], last, total)):
                    bucket += 1
                    plan.upper_of[filled, bucket] = total
                plan.bucket_of[filled, total] = bucket
        plan.bucket_counts[filled] = bucket + 1

    # A counting sort by layer. Until its end, `first_state` holds each sheet's layer.
    for sheet in range(len(plan.first_state)):
        plan.first_state[sheet] = -1
        if sheet >> plan.boxes == 0 or sheet & plan.five_alike_box:
            plan.first_state[sheet] = count_filled(plan, sheet)
            for later in range(plan.first_state[sheet] + 2, plan.boxes + 2):
                plan.first_sheet[later] += 1
    for group in range(2 * plan.upper_boxes + 2):
        for sheet in range(group >> 1, len(plan.first_state), plan.upper_boxes + 1):
            layer = plan.first_state[sheet]
            if layer >= 0 and (sheet & plan.five_alike_box != 0) == group & 1:
                plan.sheets[plan.first_sheet[layer + 1]] = sheet
                plan.first_sheet[layer + 1] += 1
    states = 0
    for sheet in plan.sheets:
        plan.first_state[sheet] = states
        states += plan.bucket_counts[sheet & plan.upper_boxes]
    return states
