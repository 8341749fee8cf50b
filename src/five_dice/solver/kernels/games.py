"""Plays one round of many games. Games in the same state share the work of valuing it."""

import numpy as np
from numpy.typing import NDArray

from ...core.coach.ties import CHANCE_TIE
from ..jobs.draw_layout import DRAWS_PER_GAME
from ..jobs.shapes import (
    AT_RANDOM,
    KEEPS,
    NODES,
    NUMBER,
    ROLL_COUNT,
    SHEET,
    STATE,
    TOTAL,
    ChanceRows,
    GameWork,
    Plan,
)
from .arrays import Floats
from .chances import chance_worths, find_rows, highest_need
from .compiling import LANES, kernel
from .draws import draw_below, throw
from .endings import (
    aim_at_bucket,
    list_endings,
)
from .game_steps import KEEP_COUNTS, Games, best_move, end_round, list_moves, logged, moves_of
from .means import mean_worths
from .moves import KEEP_FITS_ROLL, to_scale, value_moves
from .scoring import index_rolls

_KEEPS_BY_ROLL = np.nonzero(KEEP_FITS_ROLL.T)[1].astype(np.uint8)


@kernel
def start_games(games: Games, work: GameWork, plan: Plan) -> None:
    """Put every game at the empty sheet, and make `work` ready."""
    for number in range(len(games)):
        game = games[number]
        game[NUMBER], game[SHEET], game[STATE], game[TOTAL] = number, 0, plan.bucket_of[0, 0], 0
    listed = 0
    for roll in range(ROLL_COUNT):
        for at in range(KEEP_COUNTS[roll]):
            work.moves[roll, at] = _KEEPS_BY_ROLL[listed]
            listed += 1
        for left in range(plan.throws):
            work.chosen[left, roll, 0] = -1


@kernel
def regroup(games: Games, into: Games, column: int, lowest: int, counts: Games) -> None:
    """A stable counting sort by one column, whose values lie within `counts` from `lowest`.

    `counts` ends up with how many games have each value or a lower one.
    """
    for value in range(len(counts)):
        counts[value] = 0
    for game in range(len(games)):
        counts[np.uint64(games[game, column] - lowest)] += 1
    before = 0
    for value in range(len(counts)):
        counts[value], before = before, before + counts[value]
    for game in range(len(games)):
        key = np.uint64(games[game, column] - lowest)
        for part in range(4):
            into[np.uint64(counts[key]), part] = games[game, part]
        counts[key] += 1


@kernel
def play_games(
    games: Games,
    work: GameWork,
    plan: Plan,
    means: Floats,
    rows: ChanceRows,
    target: int,
    stream: int,
    first_draw: int,
    scores: NDArray[np.int16],
) -> None:
    """`games` are sorted by state, and for a target by rising total within a state.

    `first_draw` is the round's first for game 0. `scores` may be empty.
    """
    endings, worths = work.scratch[:2]
    sheet = valued = chance_state = -1
    count = first_need = 0
    for game in games:
        if game[SHEET] != sheet:
            sheet, valued = game[SHEET], -1
            count = list_endings(plan, sheet, endings)
            index_rolls(plan, count, work.scratch, target < 0)
            list_moves(plan, count, work)
        state = game[STATE]
        bucket, need = state - plan.first_state[sheet], target - game[TOTAL]
        if valued != bucket // LANES and target != AT_RANDOM:
            valued = bucket // LANES
            mean_worths(plan, means, sheet, valued * LANES, endings, count, worths)
            value_moves(plan, sheet, count, work.scratch, work.mean_values)
        for_target = need > 0 and need <= highest_need(rows, sheet, bucket)
        if for_target and (chance_state != state or need < first_need):
            chance_state, first_need = state, need - LANES + 1
            aim_at_bucket(plan, sheet, bucket, endings, count)
            find_rows(rows, endings, count)
            chance_worths(rows.chances, first_need, endings, count, worths)
            value_moves(plan, sheet, count, work.scratch, work.chance_values)
        situation = state << 16 | need * for_target

        move, left = 0, plan.throws
        while move < KEEPS:
            left -= 1
            draw = first_draw + game[NUMBER] * DRAWS_PER_GAME + left * 2
            roll = throw(stream, draw, move)
            chosen = work.chosen[np.uint64(left), roll]
            if chosen[0] != situation:
                moves = moves_of(work, roll, left)
                if target == AT_RANDOM:
                    chosen[1] = moves[draw_below(stream, draw + 1, len(moves))]
                else:
                    chances = work.chance_values[left, (need - first_need) * for_target :]
                    enough = (
                        chances[(KEEPS + roll) * LANES] - to_scale(CHANCE_TIE, left)
                        if for_target
                        else 0.0
                    )
                    by_mean = work.mean_values[left, bucket % LANES :]
                    chosen[0] = situation
                    chosen[1] = best_move(moves, by_mean, chances, enough, for_target)
            move = chosen[1]
            if len(work.log):
                move = logged(work, game[NUMBER], stream, draw, moves_of(work, roll, left), move)

        end_round(plan, game, bucket, endings[move - NODES], scores)
