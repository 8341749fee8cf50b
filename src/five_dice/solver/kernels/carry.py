"""Carries the chance of every state and total forward through one round.

A layer of states has one float64 slot for each total that a state can have. A bucket's lowest
upper total is known, so its slots count the further points only; bucket 0 needs `upper_room` more.
"""

from typing import NamedTuple

import numpy as np

from ...core.coach.ties import CHANCE_TIE
from ..jobs.shapes import ChanceRows, Plan, Scratch
from .arrays import Doubles, Floats, Ints
from .chances import chance_worths, find_rows, highest_need
from .compiling import LANES, kernel, step
from .endings import (
    BONUS,
    BOX,
    FIRST_BONUS,
    GAIN,
    NEXT_BUCKET,
    NEXT_SHEET,
    NEXT_SLOT,
    SCORE,
    aim_at_bucket,
    list_endings,
)
from .flow import follow, list_moves, sort_moves
from .means import mean_worths
from .moves import value_moves
from .scoring import index_rolls

NO_TARGET = -1
_EXACT = 0.0


class Slots(NamedTuple):
    first: Ints  # [sheet]
    lower_room: Ints  # [sheet]
    upper_room: Ints  # [sheet]


class Work(NamedTuple):
    scratch: Scratch
    mean_values: Floats
    chance_values: Floats
    plain_order: Ints
    order_by_mean: Ints
    mean_shares: Floats
    chance_shares: Floats
    tally: Doubles  # [box]: points, zeros, bonuses earned


@step
def _upper_points(plan: Plan, sheet: int, bucket: int) -> int:
    """What a bucket's lowest upper total, and the bonus earned so far, add to the total."""
    upper = plan.upper_of[sheet & plan.upper_boxes, bucket]
    return int((upper + plan.bonus_at[upper]) * (bucket > 0))


@step
def _slot_of_zero(plan: Plan, slots: Slots, sheet: int, bucket: int) -> int:
    """Where a total of 0 would be in this state's slots."""
    if bucket == 0:
        return int(slots.first[sheet])
    upper = _upper_points(plan, sheet, bucket)
    return int(
        slots.first[sheet] + slots.upper_room[sheet] + bucket * slots.lower_room[sheet] - upper
    )


@step
def _totals_held(
    plan: Plan, slots: Slots, sheet: int, bucket: int, now: Doubles
) -> tuple[int, int]:
    """The range of totals that have any chance in this state."""
    zero = _slot_of_zero(plan, slots, sheet, bucket)
    low = _upper_points(plan, sheet, bucket)
    high = low + slots.lower_room[sheet] + slots.upper_room[sheet] * (bucket == 0)
    while low < high and now[np.uint64(zero + low)] == 0:
        low += 1
    while low < high and now[np.uint64(zero + high - 1)] == 0:
        high -= 1
    return low, high


@step
def _pass_on(
    held: Doubles, low: int, shares: Floats, lane: int, count: int, work: Work, later: Doubles
) -> None:
    """Share out `held`, the chances of the totals from `low` up, among one lane's endings."""
    mass = whole = 0.0
    for chance in held:
        mass += chance
    if mass == 0:
        return
    for row in range(count):
        whole += shares[row * LANES + lane]
    for row in range(count):
        if shares[row * LANES + lane]:
            share, ending = shares[row * LANES + lane] / whole, work.scratch.endings[row]
            into = later[ending[NEXT_SLOT] + low :]
            for at in range(len(held)):
                into[at] += share * held[at]
            tally = work.tally[ending[BOX]]
            tally[0] += share * mass * ending[SCORE]
            tally[1] += share * mass * (ending[SCORE] == 0)
            tally[2] += share * mass * ending[FIRST_BONUS]
    for at in range(len(held)):
        held[at] = 0.0


@kernel
def carry_forward(
    sheets: Ints,
    work: Work,
    plan: Plan,
    means: Floats,
    rows: ChanceRows,
    target: int,
    slots: Slots,
    now: Doubles,
    later: Doubles,
) -> None:
    """Empties these sheets' slots in `now`. No two threads may share a next sheet."""
    endings, worths, plane = work.scratch[:3]
    for sheet in sheets:
        count, valued = list_endings(plan, sheet, endings), -1
        index_rolls(plan, count, work.scratch, target == NO_TARGET)
        list_moves(count, work.plain_order)
        list_moves(count, work.order_by_mean)
        for bucket in range(plan.bucket_counts[sheet & plan.upper_boxes]):
            low, high = _totals_held(plan, slots, sheet, bucket, now)
            if low == high:
                continue
            if valued != bucket // LANES:
                valued = bucket // LANES
                mean_worths(plan, means, sheet, valued * LANES, endings, count, worths)
                value_moves(plan, sheet, count, work.scratch, work.mean_values)
                order, shares = work.plain_order, work.mean_shares
                follow(plan, endings, count, work.mean_values, order, _EXACT, plane, shares)
            aim_at_bucket(plan, sheet, bucket, endings, count)
            earned = plan.bonus_at[plan.upper_of[sheet & plan.upper_boxes, bucket]]
            for ending in endings[:count]:
                zero = _slot_of_zero(plan, slots, ending[NEXT_SHEET], ending[NEXT_BUCKET])
                ending[NEXT_SLOT] = zero + ending[GAIN] + ending[BONUS]
                ending[FIRST_BONUS] = ending[BONUS] > 0 and not earned
            zero = _slot_of_zero(plan, slots, sheet, bucket)

            if target != NO_TARGET:
                undecided, total = (
                    max(low, target - highest_need(rows, sheet, bucket)),
                    min(high, target),
                )
                if undecided < total:
                    find_rows(rows, endings, count)
                    sort_moves(work.mean_values, bucket % LANES, count, work.order_by_mean)
                for top in range(total - 1, undecided - 1, -LANES):
                    chance_worths(rows.chances, target - top, endings, count, worths)
                    value_moves(plan, sheet, count, work.scratch, work.chance_values)
                    order, shares = work.order_by_mean, work.chance_shares
                    follow(
                        plan, endings, count, work.chance_values, order, CHANCE_TIE, plane, shares
                    )
                    for at in range(min(LANES, top - undecided + 1)):
                        held = now[zero + top - at : zero + top - at + 1]
                        _pass_on(held, top - at, shares, at, count, work, later)
            # Whatever is left is won or lost already, and is played for the mean.
            held = now[zero + low : zero + high]
            _pass_on(held, low, work.mean_shares, bucket % LANES, count, work, later)
