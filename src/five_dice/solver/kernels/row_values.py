"""The value of every action in rows of positions, as people who train bots give them."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from ...core.game.dice import DICE, FACES
from ..jobs.shapes import (
    KEEP_ACTIONS,
    KEEPS,
    NODES,
    NUMBER,
    SHEET,
    STATE,
    TOTAL,
    ChanceRows,
    GameWork,
    Plan,
)
from .arrays import Bytes, Floats, Ints
from .chances import chance_worths, find_rows
from .compiling import LANES, kernel, step, whole
from .endings import BOX, aim_at_bucket, list_endings
from .game_steps import Games, list_moves, moves_of
from .means import mean_worths
from .moves import to_scale, value_moves
from .plane import LARGER
from .scoring import index_rolls

NEVER, AS_JOKER, PLAINLY = range(3)  # whether a box can hold so many points
NO_TARGET = -1


def _held_handfuls() -> NDArray[np.uint16]:
    """By the dice, as a number in base six, and by the places held: that handful's node."""
    faces, larger = np.array(list(product(range(len(FACES)), repeat=DICE))), np.array(LARGER)
    nodes = np.zeros((len(faces), 1), np.int64)
    for place in range(DICE):
        nodes = np.hstack([nodes, larger[nodes, faces[:, place, None]]])
    return nodes.astype(np.uint16)


HELD_HANDFULS = _held_handfuls()


@kernel
def place_rows(scores: Ints, extras: Ints, holds: Bytes, plan: Plan, places: Games) -> int:
    """Find each row's sheet, state and total. Returns the first row that cannot occur, or -1."""
    for row in range(len(scores)):
        sheet = upper = total = filled = 0
        rarest = PLAINLY
        for box in range(plan.boxes):
            points = scores[row, box]
            if not -1 <= points < holds.shape[1] - 1:
                return row
            rarest = min(rarest, holds[box, np.uint64(points + 1)])
            sheet |= (points >= 0) << box | (points > 0 and 1 << box == plan.five_alike_box) << 32
            filled += points >= 0
            total += max(points, 0)
            upper += max(points, 0) * (plan.upper_boxes >> box & 1)
        scored = sheet >> 32
        sheet = sheet & (1 << plan.boxes) - 1 | scored * plan.scored_bit
        if rarest == NEVER or (rarest == AS_JOKER and not sheet & plan.five_alike_box):
            return row
        if not 0 <= extras[row] <= scored * (plan.extra_bonus > 0) * (filled - 1):
            return row
        upper = min(upper, plan.threshold)
        place = places[row]
        place[NUMBER], place[SHEET] = row, sheet
        place[STATE] = plan.first_state[sheet] + plan.bucket_of[sheet & plan.upper_boxes, upper]
        place[TOTAL] = total + plan.bonus_at[upper] + extras[row] * plan.extra_bonus
    return -1


@step
def _write_row(work: GameWork, held: NDArray[np.uint16], left: int, lane: int, out: Floats) -> None:
    now, scale = work.mean_values[left, lane:], np.float32(1 / to_scale(1.0, left))
    for action in range(len(out)):
        out[action] = np.nan
    for action in range(KEEP_ACTIONS * (left > 0)):
        out[action] = now[np.uint64(held[action] * LANES)] * scale
    for move in moves_of(work, whole(held[KEEP_ACTIONS]) - KEEPS, whole(0)):
        box = work.scratch.endings[move - NODES, BOX]
        out[np.uint64(KEEP_ACTIONS + box)] = work.mean_values[0, move * LANES + lane]


@kernel
def value_rows(
    places: Games,
    work: GameWork,
    plan: Plan,
    means: Floats,
    rows: ChanceRows,
    target: int,
    handfuls: NDArray[np.uint16],
    dice: Ints,
    rolls_left: Ints,
    values: Floats,
) -> None:
    """`places` are sorted by state, and for a target by rising total within a state."""
    endings, worths = work.scratch[:2]
    sheet = valued = -1
    count = first_need = 0
    for place in places:
        if place[SHEET] != sheet:
            sheet, valued = place[SHEET], -1
            count = list_endings(plan, sheet, endings)
            index_rolls(plan, count, work.scratch, target == NO_TARGET)
            list_moves(plan, count, work)
        row, bucket, need = (
            place[NUMBER],
            place[STATE] - plan.first_state[sheet],
            target - place[TOTAL],
        )
        if not count:  # a full sheet
            for action in range(values.shape[1]):
                values[row, action] = np.nan
            continue
        for_mean = target == NO_TARGET
        if valued != (bucket // LANES if for_mean else bucket) or (
            need < first_need and not for_mean
        ):
            valued, first_need = bucket // LANES if for_mean else bucket, need - LANES + 1
            if for_mean:
                mean_worths(plan, means, sheet, valued * LANES, endings, count, worths)
            else:
                aim_at_bucket(plan, sheet, bucket, endings, count)
                find_rows(rows, endings, count)
                chance_worths(rows.chances, first_need, endings, count, worths)
            value_moves(plan, sheet, count, work.scratch, work.mean_values)
        thrown = 0
        for die in range(DICE):
            thrown = 6 * thrown + dice[row, die] - 1
        at = bucket % LANES if for_mean else need - first_need
        _write_row(work, handfuls[thrown], rolls_left[row], at, values[row])


@kernel
def pick_best(
    values: Floats,
    means: Floats,
    tie: Floats,
    played: Ints,
    action: Ints,
    value: Floats,
    mask: NDArray[np.int8],
) -> None:
    """Of the actions within `tie[0]` of the best value, take the highest of `means`.

    The one that was played is the best, unless another's mean is more than `tie[1]` higher.
    """
    for row in range(len(values)):
        top, best, best_mean = np.float32(0), played[row], np.float32(-1)
        for each in range(values.shape[1]):
            mask[row, each] = values[row, each] >= 0
            top = values[row, each] if values[row, each] > top else top
        if values[row, best] >= top - tie[0]:
            best_mean = means[row, best] + tie[1]
        for each in range(values.shape[1]):
            if means[row, each] > best_mean and values[row, each] >= top - tie[0]:
                best, best_mean = each, means[row, each]
        action[row], value[row] = best, values[row, best]
