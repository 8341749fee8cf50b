"""`core.coach.champion` for the kernels: an ending is worth its share of the win."""

from typing import NamedTuple

import numpy as np

from ..jobs.shapes import HIGH, ROW, ChanceRows, Plan
from .arrays import Doubles, Floats, Ints
from .compiling import LANES, inlined, step
from .endings import BONUS, GAIN, NEXT_HIGH, NEXT_ROW
from .lanes import each, load, plus, store, times


class Contest(NamedTuple):
    rivals: Ints  # [game, rival]: sheet, state, total; no games unless they are played to win
    # By the final total, from the lowest that can win: its share, and what its last point adds.
    shares: Doubles
    rises: Floats
    tied_with: Doubles  # the chance that nobody is ahead, by the number who are level


def new_contest(rivals: Ints, most_to_come: int) -> Contest:
    totals = most_to_come + 2
    tied_with = np.zeros(rivals.shape[1] + 1)
    return Contest(rivals, np.zeros(totals), np.zeros(totals, np.float32), tied_with)


@inlined
def _window(plan: Plan, rows: ChanceRows, rival: Ints) -> Ints:
    sheet, state = rival[0], rival[1]
    window: Ints = rows.windows[rows.first_window[sheet] + state - plan.first_state[sheet]]
    return window


@step
def size_up_rivals(plan: Plan, rows: ChanceRows, contest: Contest, game: int) -> tuple[int, int]:
    """Fills the shares. Returns the lowest total that can win, and how many totals were filled."""
    rivals, tied_with = contest.rivals[game], contest.tied_with
    lowest = highest = 0
    for rival in rivals:
        lowest = max(lowest, rival[2])
        highest = max(highest, rival[2] + _window(plan, rows, rival)[HIGH])
    before = 0.0
    for mine in range(lowest, highest + 2):
        tied_with[0] = 1.0
        for at in range(len(rivals)):
            window, need = _window(plan, rows, rivals[at]), mine - rivals[at, 2]
            width, entry = window[HIGH], window[ROW] + need
            reaches = 1.0 if need == 0 else rows.chances[entry - 1] if need <= width else 0.0
            level = reaches - (rows.chances[entry] if need < width else 0.0)
            tied_with[at + 1] = 0.0
            for tied in range(at + 1, 0, -1):
                tied_with[tied] = tied_with[tied] * (1 - reaches) + tied_with[tied - 1] * level
            tied_with[0] *= 1 - reaches
        share = 0.0
        for tied in range(len(tied_with)):
            share += tied_with[tied] / (tied + 1)
        contest.shares[mine - lowest], contest.rises[mine - lowest] = share, share - before
        before = share
    return lowest, highest + 2 - lowest


@step
def share_worths(
    chances: Floats,
    contest: Contest,
    lead: int,
    totals: int,
    endings: Ints,
    count: int,
    worths: Floats,
) -> None:
    """After `find_rows`. `lead` is the player's total less the lowest that can win."""
    for row in range(count):
        reached = lead + endings[row, GAIN] + endings[row, BONUS] + 1
        share = contest.shares[min(reached, totals) - 1] if reached > 0 else 0.0
        at, end = max(reached, 0), min(totals, reached + endings[row, NEXT_HIGH])
        first, sums = endings[row, NEXT_ROW] + 1 - reached, each(0.0)
        while at + LANES <= end:
            sums = plus(sums, times(load(contest.rises, at), load(chances, first + at)))
            at += LANES
        store(worths, row * LANES, sums)
        for lane in range(LANES):
            share += worths[row * LANES + lane]
        for last in range(at, end):
            share += contest.rises[last] * chances[first + last]
        store(worths, row * LANES, each(share))
