"""The chance of each ending of a round under best play, for all lanes at once."""

import numpy as np

from ..jobs.shapes import KEEPS, NODES, ROLL_COUNT, Plan
from .arrays import Floats, Ints
from .compiling import LANES, step
from .endings import ROLLS_FROM, ROLLS_TO
from .lanes import any_at_least, each, least, load, minus, most, plus, store, where_at_least
from .moves import KEEP_FITS_ROLL, to_scale
from .plane import FIRST_ROLL, ORDERS, SMALLER, spread

_ORDERS = np.array(ORDERS, np.float32)
_ROLLS_OF_KEEP = np.nonzero(KEEP_FITS_ROLL)[1].astype(np.uint16)
_FIRST_ROLL_OF_KEEP = np.cumsum([0, *KEEP_FITS_ROLL.sum(axis=1)])
_SMALLER_AT = np.array([(smaller * 4 or [0] * 4)[:4] for smaller in SMALLER[:KEEPS]]) * LANES


@step
def list_moves(count: int, order: Ints) -> None:
    """Put the moves in their plain order: the endings, then the keeps."""
    for left in range(len(order)):
        for at in range(count + KEEPS):
            order[left, at] = NODES + at if at < count else at - count


@step
def sort_moves(values: Floats, lane: int, count: int, order: Ints) -> None:
    """Best first. By insertion, since the last lane has left them nearly in order."""
    for left in range(len(order)):
        moves, now = order[left], values[left]
        for at in range(count + KEEPS * (left > 0)):
            move, to = moves[at], at
            while to and now[moves[to - 1] * LANES + lane] < now[move * LANES + lane]:
                moves[to] = moves[to - 1]
                to -= 1
            moves[to] = move


@step
def follow(
    plan: Plan,
    endings: Ints,
    count: int,
    values: Floats,
    order: Ints,
    tie: float,
    plane: Floats,
    shares: Floats,
) -> None:
    """Each roll takes the first move in `order` that is within `tie` of its best.

    `shares` gets each row's share of the 7,776 first throws.
    """
    nothing = each(0.0)
    for roll in range(ROLL_COUNT):
        store(plane, FIRST_ROLL + roll * LANES, each(_ORDERS[roll]))
    for row in range(count):
        store(shares, row * LANES, nothing)
    for left in range(plan.throws - 1, -1, -1):
        now, margin = values[left], each(to_scale(tie, left))
        worst = load(now, FIRST_ROLL)
        for roll in range(ROLL_COUNT):
            worst = least(worst, load(now, FIRST_ROLL + roll * LANES))
        for move in order[left, : count + KEEPS * (left > 0)]:
            value, rival = plus(load(now, move * LANES), margin), worst
            if move < KEEPS:
                for at in range(4):
                    rival = most(rival, load(now, _SMALLER_AT[move, at]))
                rolls = _ROLLS_OF_KEEP[_FIRST_ROLL_OF_KEEP[move] : _FIRST_ROLL_OF_KEEP[move + 1]]
            else:
                rolls = plan.rolls[
                    endings[move - NODES, ROLLS_FROM] : endings[move - NODES, ROLLS_TO]
                ]
            taken = nothing
            if any_at_least(value, rival):  # most moves are beaten wherever they can be made
                for place in rolls:
                    at = FIRST_ROLL + place * LANES
                    share = where_at_least(value, load(now, at), load(plane, at), nothing)
                    store(plane, at, minus(load(plane, at), share))
                    taken = plus(taken, share)
            if move < KEEPS:
                store(plane, move * LANES, taken)
            else:
                at = (move - NODES) * LANES
                store(shares, at, plus(load(shares, at), taken))
        if left:
            spread(plane)
