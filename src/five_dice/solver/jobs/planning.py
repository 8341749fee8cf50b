"""A rule set as the arrays that the kernels read. They know no box by name.

A *sheet* is a bit mask of the filled boxes, with one bit more above them while five alike would
earn the extra bonus. A *state* is a sheet and a *lane*. Lane 0 stands for every upper total
whose bonus is settled, earned or out of reach, since these all have the same future. The other
lanes are the totals that can occur and can still earn it. States are stored sheet by sheet, in
layers of equally many filled boxes.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.game.dice import DICE, FACES
from ...core.game.lattice import FIVE_ALIKE
from ...core.game.outcomes import box_outcomes, highest_pays
from ...core.game.rules import Rules

Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Ints = NDArray[np.int64]


class Plan(NamedTuple):
    boxes: int
    upper_boxes: int  # mask
    throws: int
    bonus: int
    threshold: int
    extra_bonus: int
    five_alike_box: int  # mask; 0 where neither extra bonus nor joker needs it
    first_state: Ints  # [sheet]
    lane_counts: Ints  # [filled upper boxes]
    lane_of: NDArray[np.uint8]  # [filled upper boxes, upper total up to the threshold]
    upper_of: NDArray[np.uint8]  # [filled upper boxes, lane]; the threshold for lane 0
    first_outcome: Ints  # [box], and one more
    outcomes: Ints  # [outcome]: points, start in `rolls`, end without five alike, end
    rolls: NDArray[np.uint16]  # each outcome's rolls; the first six are the five alikes
    jokers: Ints  # [face - 1]: three sets of boxes to choose from, boxes needed for joker pay
    five_alike_pay: Ints  # [face - 1, as a joker or not, box]
    highest_pay: Ints  # [box]


def make_plan(rules: Rules) -> tuple[Plan, list[Ints]]:
    """The plan, and the sheets of each layer: none filled, one filled, and so on."""
    outcomes = box_outcomes(rules)
    lane_counts, lane_of, upper_of = _lanes(rules)
    layers = _layers(rules)
    sheets = np.concatenate(layers)
    first_state = np.zeros(sheets.max() + 1, np.int64)
    first_state[sheets] = starts(lane_counts[sheets & rules.upper_boxes])

    rolls, rows = list(FIVE_ALIKE), []
    for box in outcomes:
        for points, paying in box:
            alike = [roll for roll in FIVE_ALIKE if roll in paying]
            end = len(rolls) + len(paying)
            rows.append((points, len(rolls), end - len(alike), end))
            rolls += [roll for roll in paying if roll not in alike] + alike

    terms = [rules.joker_terms(face) for face in FACES]
    pay = [
        [
            [box.pays((face,) * DICE) for box in rules.boxes],
            [box.pays_joker(face) for box in rules.boxes],
        ]
        for face in FACES
    ]
    plan = Plan(
        len(rules.boxes),
        rules.upper_boxes,
        rules.throws,
        rules.bonus,
        rules.threshold,
        rules.extra_bonus,
        rules.five_alike_box,
        first_state,
        lane_counts,
        lane_of,
        upper_of,
        np.cumsum([0] + [len(box) for box in outcomes], dtype=np.int64),
        np.array(rows, np.int64),
        np.array(rolls, np.uint16),
        np.array([[*[*choices, 0, 0][:3], needed] for choices, needed in terms], np.int64),
        np.array(pay, np.int64),
        np.array(highest_pays(rules), np.int64),
    )
    return plan, layers


def starts(sizes: Ints) -> Ints:
    """Where each item starts when items of these sizes are laid end to end."""
    return np.cumsum(sizes) - sizes


def count_states(plan: Plan, sheets: Ints) -> Ints:
    return plan.lane_counts.take(sheets & plan.upper_boxes)


def most_points(plan: Plan, masks: Ints) -> Ints:
    """The most that the boxes of each mask can pay together, without bonuses."""
    total = np.zeros_like(masks)
    for box, points in enumerate(plan.highest_pay):
        total += (masks >> box & 1) * points
    return total


def _layers(rules: Rules) -> list[Ints]:
    boxes = len(rules.boxes)
    sheets = np.arange(1 << boxes, dtype=np.int64)
    if rules.extra_bonus:
        earning = sheets[sheets & rules.five_alike_box != 0] | 1 << boxes
        sheets = np.concatenate([sheets, earning])
    filled = np.bitwise_count(sheets & rules.all_boxes)
    return [sheets[filled == count] for count in range(boxes + 1)]


def _lanes(rules: Rules) -> tuple[Ints, NDArray[np.uint8], NDArray[np.uint8]]:
    threshold = rules.threshold
    can_occur = np.zeros((1, threshold + 1), bool)
    can_occur[0, 0] = True
    most = np.zeros(1, np.int64)
    for box in box_outcomes(rules)[: rules.upper_boxes.bit_count()]:
        with_box = can_occur.copy()
        for points, _ in box:
            if 0 < points <= threshold:
                with_box[:, points:] |= can_occur[:, :-points]
        can_occur = np.concatenate([can_occur, with_box])
        most = np.concatenate([most, most + box[-1][0]])
    totals = np.arange(threshold + 1)
    most_to_come = most[::-1, None]
    live = can_occur & (totals < threshold) & (totals + most_to_come >= threshold)
    lane_of = (np.cumsum(live, axis=1) * live).astype(np.uint8)
    upper_of = np.full(lane_of.shape, threshold, np.uint8)
    filled, total = np.nonzero(live)
    upper_of[filled, lane_of[filled, total]] = total
    return live.sum(axis=1, dtype=np.int64) + 1, lane_of, upper_of
