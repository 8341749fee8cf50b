"""Plays one round of many games as a computer player does: with slips, or to beat its rivals."""

import numpy as np
from numpy.typing import NDArray

from ...core.coach.ties import CHANCE_TIE
from ..jobs.draw_layout import DRAWS_PER_GAME
from ..jobs.shapes import KEEPS, NODES, NUMBER, SHEET, STATE, TOTAL, ChanceRows, GameWork, Plan
from .arrays import Floats
from .chances import find_rows
from .compiling import LANES, kernel
from .contest import Contest, share_worths, size_up_rivals
from .draws import draw_below, throw
from .endings import BOX, aim_at_bucket, list_endings
from .game_steps import Games, best_move, end_round, list_moves, logged, moves_of
from .means import mean_worths
from .moves import to_scale, value_moves
from .scoring import index_rolls
from .slipping import SlipTables, next_best

SLIP_DRAWS = 10_000  # how finely the chance of a slip is drawn


@kernel
def play_computers(
    games: Games,
    work: GameWork,
    plan: Plan,
    means: Floats,
    rows: ChanceRows,
    slips: SlipTables,
    contest: Contest,
    stream: int,
    first_draw: int,
    scores: NDArray[np.int16],
) -> None:
    """As `games.play_games`, and with the same dice."""
    endings, worths = work.scratch[:2]
    to_win = len(contest.rivals) > 0
    sheet = valued = -1
    count = boxes = 0
    for game in games:
        if game[SHEET] != sheet:
            sheet, valued, boxes = game[SHEET], -1, 0
            count = list_endings(plan, sheet, endings)
            index_rolls(plan, count, work.scratch, not to_win)
            list_moves(plan, count, work)
            for row in range(count):
                boxes |= 1 << endings[row, BOX]
        bucket = game[STATE] - plan.first_state[sheet]
        if valued != bucket // LANES:
            valued = bucket // LANES
            mean_worths(plan, means, sheet, valued * LANES, endings, count, worths)
            value_moves(plan, sheet, count, work.scratch, work.mean_values)
        if to_win:
            aim_at_bucket(plan, sheet, bucket, endings, count)
            find_rows(rows, endings, count)
            lowest, totals = size_up_rivals(plan, rows, contest, game[NUMBER])
            share_worths(
                rows.chances, contest, game[TOTAL] - lowest, totals, endings, count, worths
            )
            value_moves(plan, sheet, count, work.scratch, work.chance_values)

        move, left = 0, plan.throws
        while move < KEEPS:
            left -= 1
            draw = first_draw + game[NUMBER] * DRAWS_PER_GAME + left * 2
            roll = throw(stream, draw, move)
            moves = moves_of(work, roll, left)
            by_mean, shares = work.mean_values[left, bucket % LANES :], work.chance_values[left]
            enough = shares[(KEEPS + roll) * LANES] - to_scale(CHANCE_TIE, left)
            move = best = best_move(moves, by_mean, shares, enough, to_win)
            drawn = draw_below(stream, draw + 1, SLIP_DRAWS) / SLIP_DRAWS
            least = by_mean[best * LANES] - to_scale(slips.costliest, left)
            for _ in range(int(drawn < slips.second + slips.third) + int(drawn < slips.third)):
                move = next_best(
                    plan, endings, slips, boxes, roll, left, moves, by_mean, least, best, move
                )
            if len(work.log):
                move = logged(work, game[NUMBER], stream, draw, moves, move)
        end_round(plan, game, bucket, endings[move - NODES], scores)
