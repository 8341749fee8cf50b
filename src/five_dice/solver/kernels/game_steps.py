"""The steps of a round that all kernels which play games share."""

import numpy as np
from numpy.typing import NDArray

from ..jobs.draw_layout import DRAWS_PER_GAME
from ..jobs.shapes import NODES, NUMBER, ROLL_COUNT, SHEET, STATE, TOTAL, GameWork, Plan
from .arrays import Floats, Ints, Shorts
from .compiling import LANES, inlined, step, whole
from .draws import draw_below
from .endings import BOX, GAIN, NEXT_SHEET, ROLLS_FROM, ROLLS_TO, SCORE, UPPER_SCORE, advance
from .moves import KEEP_FITS_ROLL

Games = NDArray[np.int32]
RANDOM_MOVE_DRAWS = 10_000  # how finely the chance of a random move is drawn
KEEP_COUNTS = KEEP_FITS_ROLL.sum(axis=0)


@step
def list_moves(plan: Plan, count: int, work: GameWork) -> None:
    for roll in range(ROLL_COUNT):
        work.move_counts[roll] = KEEP_COUNTS[roll]
    for row in range(count):
        ending = work.scratch.endings[row]
        for place in plan.rolls[ending[ROLLS_FROM] : ending[ROLLS_TO]]:
            work.moves[place, np.uint64(work.move_counts[place])] = NODES + row
            work.move_counts[place] += 1


@step
def best_move(
    moves: NDArray[np.uint16], means: Floats, chances: Floats, enough: float, for_target: bool
) -> int:
    """The highest mean among the moves whose chance is `enough`."""
    best, best_mean = 0, np.float32(-1)
    for move in moves:
        at = np.uint64(move * LANES)
        mean = np.float32(-1) if for_target and chances[at] < enough else means[at]
        best = move if mean >= best_mean else best
        best_mean = max(mean, best_mean)
    return best


@inlined
def moves_of(work: GameWork, roll: int, rolls_left: int) -> NDArray[np.uint16]:
    """After `list_moves`."""
    return work.moves[roll, KEEP_COUNTS[roll] * (rolls_left == 0) : work.move_counts[roll]]


@step
def logged(work: GameWork, game: int, stream: int, draw: int, moves: Shorts, move: int) -> int:
    """Log the move, which is now and then replaced by a random one. Returns the one to play."""
    if draw_below(~stream, draw, RANDOM_MOVE_DRAWS) < work.random_moves:
        move = whole(moves[draw_below(~stream, draw + 1, len(moves))])
    box = work.scratch.endings[max(0, move - NODES), BOX]
    work.log[game, draw % DRAWS_PER_GAME // 2] = move if move < NODES else NODES + box
    return move


@step
def end_round(
    plan: Plan, game: Games, bucket: int, ending: Ints, scores: NDArray[np.int16]
) -> None:
    next_bucket, bonus = advance(plan, game[SHEET], bucket, ending[NEXT_SHEET], ending[UPPER_SCORE])
    game[SHEET] = ending[NEXT_SHEET]
    game[STATE] = plan.first_state[ending[NEXT_SHEET]] + next_bucket
    game[TOTAL] += ending[GAIN] + bonus
    if len(scores):
        scores[game[NUMBER], ending[BOX]] = ending[SCORE]
