"""Turns the simulator's log into rows of positions, with each die in its place."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.game.dice import DICE, count_faces
from ..jobs.draw_layout import DRAWS_PER_GAME, DRAWS_PER_ROUND
from ..jobs.shapes import KEEP_ACTIONS, KEEPS, NODES, Plan
from .arrays import Ints, Shorts
from .compiling import kernel, step, whole
from .draws import draw_below
from .plane import HANDFUL

NOT_PLAYED = 0xFFFF  # in a log
# Three bits for each face, which count the dice that show it.
_COUNTS = np.array(
    [sum(n << 3 * face for face, n in enumerate(count_faces(keep))) for keep in HANDFUL[:KEEPS]]
)


class Decisions(NamedTuple):
    game: Ints
    dice: Ints
    rolls_left: Ints
    scores: Ints
    extra_bonuses: Ints
    played: Ints


@step
def _throw(dice: Ints, before: Ints, held: int, drawn: int) -> None:
    """The dice thrown are the first digits of `drawn` in base six, as in `draws.throw`."""
    for place in range(DICE):
        if held >> place & 1:
            dice[place] = before[place]
        else:
            dice[place] = drawn // 6 ** (DICE - 1) + 1
            drawn = drawn % 6 ** (DICE - 1) * 6


@step
def _holds(dice: Ints, keep: int) -> int:
    wanted, held = _COUNTS[keep], 0
    for place in range(DICE):
        is_held = wanted >> 3 * dice[place] & 7 != 0
        wanted -= is_held << 3 * dice[place]
        held |= is_held << place
    return held


@kernel
def write_decisions(
    log: Shorts, final: NDArray[np.int16], plan: Plan, stream: int, first: int, rows: Decisions
) -> None:
    """`log` and the `final` scores are those of the games from number `first` on."""
    row = 0
    for game in range(len(log)):
        filled = extras = 0
        earning = False
        for played in range(plan.boxes):
            held = 0
            for left in range(plan.throws - 1, -1, -1):
                draw, dice = played * DRAWS_PER_ROUND + 2 * left, rows.dice[row]
                drawn = draw_below(stream, (first + game) * DRAWS_PER_GAME + draw, 6**DICE)
                _throw(dice, rows.dice[max(0, row - 1)], held, drawn)
                rows.game[row], rows.rolls_left[row] = first + game + 1, left
                rows.extra_bonuses[row] = extras
                for box in range(plan.boxes):
                    rows.scores[row, box] = final[game, box] if filled >> box & 1 else -1
                move = whole(log[game, draw // 2])
                held = _holds(dice, move) if move < KEEPS else 0
                rows.played[row] = held if move < KEEPS else KEEP_ACTIONS + move - NODES
                row += 1
                if move >= KEEPS:
                    box = move - NODES
                    extras += earning and dice[0] == dice[1] == dice[2] == dice[3] == dice[4]
                    arms = 1 << box == plan.five_alike_box and final[game, box] > 0
                    earning |= arms and plan.extra_bonus > 0
                    filled |= 1 << box
                    break
