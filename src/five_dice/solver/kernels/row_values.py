"""The value of every action in rows of positions, as people who train bots give them.

Few rows of a batch share a sheet, so here a vector holds any eight states. They have *slots* in
common: one for each of the plan's outcomes, then one for each face and box, for five alike as a
joker. A lane holds the worth of each of its endings in that ending's slot, and NaN in the others.
"""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.game.dice import DICE, FACES
from ..jobs.shapes import (
    HIGH,
    KEEP_ACTIONS,
    KEEPS,
    LOW,
    NUMBER,
    ROLL_COUNT,
    ROW,
    SHEET,
    STATE,
    TOTAL,
    ChanceRows,
    Plan,
)
from .arrays import Bytes, Floats, Ints, Shorts
from .compiling import LANES, inlined, kernel, whole
from .endings import BOX, GAIN, ROLLS_FROM, SCORE, advance, boxes_to_take, list_jokers, sheet_after
from .game_steps import Games
from .lanes import each, load, most, store, times, where_at_least
from .plane import FACTOR, FIRST_ROLL, LARGER, SCALE, add_up, maximise

NEVER, AS_JOKER, PLAINLY = range(3)  # whether a box can hold so many points
NO_TARGET = -1
# A place has the columns of a game, then these, since reading them out of order would be slow.
THROWN, LEFT = 4, 5  # the dice, as a number in base six; the rolls left

_FACTOR = np.array(FACTOR, np.float32)


class Aim(NamedTuple):
    """What is played for, and what that makes each state worth."""

    target: int
    means: Floats
    rows: ChanceRows


class RowWork(NamedTuple):
    """The working memory of one thread."""

    endings: Ints
    worths: Floats  # a vector for each slot
    plane: Floats
    keeps: Floats  # [rolls left]: a vector for each keep; NaN with none left


def slots_of(plan: Plan) -> Shorts:
    """By roll and box, where the slot starts in `worths`. The six jokers follow the rolls."""
    slots = np.zeros((ROLL_COUNT + len(FACES), plan.boxes), np.uint16)
    for box in range(plan.boxes):
        for outcome in range(plan.first_outcome[box], plan.first_outcome[box + 1]):
            _, first, _, end = plan.outcomes[outcome]
            slots[plan.rolls[first:end], box] = outcome
    slots[ROLL_COUNT:].flat[:] = len(plan.outcomes) + np.arange(len(FACES) * plan.boxes)
    return slots * LANES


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


@inlined
def _follow(
    plan: Plan, aim: Aim, sheet: int, bucket: int, box: int, points: int
) -> tuple[int, int, int]:
    """The bonus that these points earn, where the next state's values lie, and its highest need."""
    next_sheet = sheet_after(plan, sheet, box, points)
    bucket, bonus = advance(plan, sheet, bucket, next_sheet, points * (plan.upper_boxes >> box & 1))
    if aim.target == NO_TARGET:
        return bonus, plan.first_state[np.uint64(next_sheet)] + bucket, 0
    window = aim.rows.windows[np.uint64(aim.rows.first_window[np.uint64(next_sheet)] + bucket)]
    return bonus, window[ROW] - window[LOW], window[HIGH]


@inlined
def _worth(aim: Aim, total: int, gain: int, after: tuple[int, int, int]) -> np.float32:
    bonus, at, high = after
    if aim.target == NO_TARGET:
        return np.float32(gain + bonus) + np.float32(aim.means[np.uint64(at)])
    need = aim.target - total - gain - bonus
    if 1 <= need <= high:
        return np.float32(aim.rows.chances[np.uint64(at + need)])
    return np.float32(need < 1)


@inlined
def _fill_lane(plan: Plan, aim: Aim, slots: Shorts, place: Games, lane: int, work: RowWork) -> None:
    sheet, total, worths = whole(place[SHEET]), place[TOTAL], work.worths[lane:]
    bucket, choices = place[STATE] - plan.first_state[sheet], boxes_to_take(plan, sheet)
    for box in range(plan.boxes):
        if not choices >> box & 1:
            continue
        after = _follow(plan, aim, sheet, bucket, box, whole(0))
        points_matter = (plan.upper_boxes | plan.five_alike_box) >> box & 1
        for outcome in range(
            np.uint64(plan.first_outcome[box]), np.uint64(plan.first_outcome[box + 1])
        ):
            points = plan.outcomes[outcome, 0]
            if points_matter:
                after = _follow(plan, aim, sheet, bucket, box, points)
            worths[np.uint64(outcome * LANES)] = _worth(aim, total, points, after)
    if sheet & plan.five_alike_box:
        for ending in work.endings[: list_jokers(plan, sheet, work.endings, whole(0))]:
            after = _follow(plan, aim, sheet, bucket, ending[BOX], ending[SCORE])
            slot = slots[ROLL_COUNT + ending[ROLLS_FROM], ending[BOX]]
            worths[slot] = _worth(aim, total, ending[GAIN], after)


@inlined
def _best_box(slots: Shorts, worths: Floats) -> Any:
    """`most` passes over a NaN that comes first. A lane with no box at all gets -1."""
    best = each(-1.0)
    for slot in slots:
        best = most(load(worths, slot), best)
    return best


@inlined
def _value_keeps(plan: Plan, slots: Shorts, work: RowWork) -> None:
    _, worths, plane, keeps = work
    for roll in range(ROLL_COUNT):
        best = _best_box(slots[roll], worths)
        if roll < 6:  # five alike
            joker = _best_box(slots[ROLL_COUNT + roll], worths)
            best = where_at_least(joker, each(0.0), joker, best)
        store(plane, FIRST_ROLL + roll * LANES, where_at_least(best, each(0.0), best, each(np.nan)))
    scale = 1.0
    for left in range(1, plan.throws):
        if left > 1:
            maximise(plane)
        add_up(plane)
        scale *= SCALE
        for keep in range(KEEPS):
            scaled = times(load(plane, keep * LANES), each(_FACTOR[keep]))
            store(keeps[left], keep * LANES, times(scaled, each(1 / scale)))


@inlined
def _write_row(
    plan: Plan,
    slots: Shorts,
    handfuls: Shorts,
    place: Games,
    lane: int,
    work: RowWork,
    values: Floats,
) -> None:
    keeps, worths = work.keeps[place[LEFT], lane:], work.worths[lane:]
    held, out = handfuls[place[THROWN]], values[place[NUMBER]]
    roll = held[KEEP_ACTIONS] - KEEPS
    roll += ROLL_COUNT * (roll < 6 and place[SHEET] & plan.five_alike_box != 0)
    for action in range(KEEP_ACTIONS):
        out[action] = keeps[np.uint64(held[action] * LANES)]
    for box in range(plan.boxes):
        out[np.uint64(KEEP_ACTIONS + box)] = worths[slots[roll, box]]


@inlined
def _fare_alike(aim: Aim, a: Games, b: Games) -> bool:
    return a[STATE] == b[STATE] and (aim.target == NO_TARGET or a[TOTAL] == b[TOTAL])


@kernel
def value_rows(
    places: Games,
    work: RowWork,
    plan: Plan,
    slots: Shorts,
    aim: Aim,
    handfuls: Shorts,
    values: Floats,
) -> None:
    """Neighbours among `places` share a lane if they fare alike."""
    end = 0
    while end < len(places):
        first, lane = end, 0
        work.worths[:] = np.nan
        while end < len(places):
            if end == first or not _fare_alike(aim, places[end - 1], places[end]):
                if lane == LANES:
                    break
                _fill_lane(plan, aim, slots, places[end], lane, work)
                lane += 1
            end += 1
        _value_keeps(plan, slots, work)
        lane = 0
        for at in range(first, end):
            lane += at > first and not _fare_alike(aim, places[at - 1], places[at])
            _write_row(plan, slots, handfuls, places[at], lane, work, values)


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
        for other in range(values.shape[1]):
            mask[row, other] = values[row, other] >= 0
            top = values[row, other] if values[row, other] > top else top
        if values[row, best] >= top - tie[0]:
            best_mean = means[row, best] + tie[1]
        for other in range(values.shape[1]):
            if means[row, other] > best_mean and values[row, other] >= top - tie[0]:
                best, best_mean = other, means[row, other]
        action[row], value[row] = best, values[row, best]
