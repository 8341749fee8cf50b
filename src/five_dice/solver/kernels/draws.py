"""The simulator's dice.

A draw depends only on the seed, the game's number, the round and the rolls left, so no way of
splitting the games among threads changes it. Each throw has two: for the dice, and for a random
move or a slip.
"""

import numpy as np

from ...core.game.dice import DICE
from ..jobs.shapes import KEEPS
from .arrays import Ints
from .compiling import kernel, step
from .plane import HANDFUL, LARGER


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


@step
def draw_below(stream: int, number: int, below: int) -> int:
    """The `number`th output of SplitMix64, as a whole number below `below`."""
    bits = np.uint64(stream) + np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    bits ^= bits >> np.uint64(31)
    return int(np.int64((bits >> np.uint64(14)) * np.uint64(below) >> np.uint64(50)))


@step
def throw(stream: int, number: int, keep: int) -> int:
    """The roll that this draw makes of the keep."""
    at = np.uint64(keep)
    drawn = draw_below(stream, number, _THROW_COUNTS[at])
    return _THROWN[np.uint64(_FIRST_THROW[at] + drawn)]  # type: ignore[no-any-return]


@kernel
def list_draws(stream: int, first: int, below: int, draws: Ints) -> None:
    for at in range(len(draws)):
        draws[at] = draw_below(stream, first + at, below)
