"""Lists a rule set's sheets and lanes. `jobs.shapes` says what those are."""

from ..jobs.shapes import Plan
from .compiling import kernel, step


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
def _mark_totals(plan: Plan) -> None:
    """For now, `lane_of` holds 1 for each upper total that can occur."""
    plan.lane_of[0, 0], box = 1, 0
    for filled in range(1, plan.upper_boxes + 1):
        box += filled >> box + 1
        for outcome in range(plan.first_outcome[box] - 1, plan.first_outcome[box + 1]):
            # The step before the box's first outcome stands for a joker's 0.
            points = plan.outcomes[outcome, 0] if outcome >= plan.first_outcome[box] else 0
            for total in range(points, plan.threshold + 1):
                plan.lane_of[filled, total] |= plan.lane_of[filled ^ 1 << box, total - points]


@kernel
def lay_out_states(plan: Plan) -> int:
    """Fill in the plan's last six arrays. Returns the number of states."""
    _mark_totals(plan)
    for filled in range(plan.upper_boxes + 1):
        to_come, lanes = most_points(plan, plan.upper_boxes ^ filled), 1
        plan.upper_of[filled, 0] = plan.threshold
        for total in range(plan.threshold + 1):
            in_reach = plan.bonus_at[min(total + to_come, plan.threshold)]
            if plan.lane_of[filled, total] and in_reach > plan.bonus_at[total]:
                plan.lane_of[filled, total], plan.upper_of[filled, lanes] = lanes, total
                lanes += 1
            else:
                plan.lane_of[filled, total] = 0
        plan.lane_counts[filled] = lanes

    listed = states = 0
    for sheet in range(len(plan.first_state)):
        can_occur = sheet >> plan.boxes == 0 or sheet & plan.five_alike_box != 0
        plan.first_state[sheet] = count_filled(plan, sheet) if can_occur else -1
    for layer in range(plan.boxes + 1):
        for sheet in range(len(plan.first_state)):
            if plan.first_state[sheet] == layer:
                plan.sheets[listed] = sheet
                listed += 1
        plan.first_sheet[layer + 1] = listed
    for sheet in plan.sheets:
        plan.first_state[sheet] = states
        states += plan.lane_counts[sheet & plan.upper_boxes]
    return states
