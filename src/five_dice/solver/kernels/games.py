"""Plays one round of many games. Games in the same state share the work of valuing it.

A throw's dice depend only on the seed, the game's number, the round and the rolls left, so
no way of splitting the games among threads changes them.
"""

import numpy as np
from numpy.typing import NDArray

from ...core.coach.ties import CHANCE_TIE
from ...core.game.dice import DICE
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
from .arrays import Floats, Ints
from .chances import chance_worths, find_rows, highest_need
from .compiling import LANES, kernel, step
from .means import mean_worths
from .menu import (
    BOX,
    GAIN,
    NEXT_SHEET,
    ROLLS_FROM,
    ROLLS_TO,
    SCORE,
    UPPER_SCORE,
    advance,
    aim_at_lane,
    list_endings,
)
from .moves import KEEP_FITS_ROLL, to_scale, value_moves
from .plane import HANDFUL, LARGER
from .scoring import index_rolls

Games = NDArray[np.int32]


def _throws_from(keep: int) -> Ints:
    """The roll that each equally likely throw makes of this keep."""
    nodes: Ints = np.array([keep])
    for _ in range(DICE - len(HANDFUL[keep])):
        nodes = _LARGER[nodes].ravel()
    return nodes - KEEPS


_LARGER = np.array(LARGER)
_THROWN = np.concatenate([_throws_from(keep) for keep in range(KEEPS)]).astype(np.uint8)
_THROW_COUNTS = np.array([6 ** (DICE - len(keep)) for keep in HANDFUL[:KEEPS]])
_FIRST_THROW = np.cumsum(_THROW_COUNTS) - _THROW_COUNTS
_KEEP_COUNTS = KEEP_FITS_ROLL.sum(axis=0)
_KEEPS_BY_ROLL = np.nonzero(KEEP_FITS_ROLL.T)[1].astype(np.uint8)


@kernel
def start_games(games: Games, work: GameWork, plan: Plan) -> None:
    """Put every game at the empty sheet, and make `work` ready."""
    for number in range(len(games)):
        game = games[number]
        game[NUMBER], game[SHEET], game[STATE], game[TOTAL] = number, 0, plan.lane_of[0, 0], 0
    listed = 0
    for roll in range(ROLL_COUNT):
        for at in range(_KEEP_COUNTS[roll]):
            work.moves[roll, at] = _KEEPS_BY_ROLL[listed]
            listed += 1
        for left in range(plan.throws):
            work.chosen[left, roll, 0] = -1


@step
def _draw(stream: int, number: int, below: int) -> int:
    """The `number`th output of SplitMix64, as a whole number below `below`."""
    bits = np.uint64(stream) + np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return int(np.int64((bits >> np.uint64(14)) * np.uint64(below) >> np.uint64(50)))


@step
def _list_moves(plan: Plan, count: int, work: GameWork) -> None:
    for roll in range(ROLL_COUNT):
        work.move_counts[roll] = _KEEP_COUNTS[roll]
    for row in range(count):
        ending = work.scratch.menu[row]
        for place in plan.rolls[ending[ROLLS_FROM] : ending[ROLLS_TO]]:
            work.moves[place, np.uint64(work.move_counts[place])] = NODES + row
            work.move_counts[place] += 1


@step
def _best_move(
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

    Game n draws from `first_draw` + 256 n on. `scores` may be empty.
    """
    menu, worths = work.scratch[:2]
    sheet = valued = chance_state = -1
    count = first_need = 0
    for game in games:
        if game[SHEET] != sheet:
            sheet, valued = game[SHEET], -1
            count = list_endings(plan, sheet, menu)
            index_rolls(plan, count, work.scratch, target < 0)
            _list_moves(plan, count, work)
        state = game[STATE]
        lane, need = state - plan.first_state[sheet], target - game[TOTAL]
        if valued != lane // LANES and target != AT_RANDOM:
            valued = lane // LANES
            mean_worths(plan, means, sheet, valued * LANES, menu, count, worths)
            value_moves(plan, sheet, count, work.scratch, work.mean_values)
        for_target = need > 0 and need <= highest_need(rows, sheet, lane)
        if for_target and (chance_state != state or need < first_need):
            chance_state, first_need = state, need - LANES + 1
            aim_at_lane(plan, sheet, lane, menu, count)
            find_rows(rows, menu, count)
            chance_worths(rows.chances, first_need, menu, count, worths)
            value_moves(plan, sheet, count, work.scratch, work.chance_values)
        situation = state << 16 | need * for_target

        move, left = 0, plan.throws
        while move < KEEPS:
            left -= 1
            draw, keep = first_draw + game[NUMBER] * 256 + left * 2, np.uint64(move)
            roll = _THROWN[np.uint64(_FIRST_THROW[keep] + _draw(stream, draw, _THROW_COUNTS[keep]))]
            chosen = work.chosen[np.uint64(left), roll]
            if chosen[0] != situation:
                moves = work.moves[roll, _KEEP_COUNTS[roll] * (left == 0) : work.move_counts[roll]]
                if target == AT_RANDOM:
                    chosen[1] = moves[_draw(stream, draw + 1, len(moves))]
                else:
                    chances = work.chance_values[left, (need - first_need) * for_target :]
                    enough = (
                        chances[(KEEPS + roll) * LANES] - to_scale(CHANCE_TIE, left)
                        if for_target
                        else 0.0
                    )
                    by_mean = work.mean_values[left, lane % LANES :]
                    chosen[0] = situation
                    chosen[1] = _best_move(moves, by_mean, chances, enough, for_target)
            move = chosen[1]

        ending = menu[move - NODES]
        next_lane, bonus = advance(plan, sheet, lane, ending[NEXT_SHEET], ending[UPPER_SCORE])
        game[SHEET] = ending[NEXT_SHEET]
        game[STATE] = plan.first_state[ending[NEXT_SHEET]] + next_lane
        game[TOTAL] += ending[GAIN] + bonus
        if len(scores):
            scores[game[NUMBER], ending[BOX]] = ending[SCORE]
