"""One throw's values for every handful of dice, for several states at once.

A plane holds one vector for each of the 462 handfuls: the 210 keeps, smallest first, then the
252 rolls. At 15 kB it stays in the processor's first cache.

No value is multiplied by 1/6, which float32 cannot hold: that would drift a game's mean by
0.0005. Keeps hold sums, and `maximise` brings all sizes to one scale by exact factors.
"""

from math import factorial, prod
from typing import Any

from ...core.game.dice import DICE, count_faces
from ...core.game.lattice import GROWN, HANDFULS, ROLLS
from ..jobs.shapes import KEEPS, ROLL_COUNT
from .arrays import Floats
from .compiling import LANES, inlined
from .lanes import each, load, over
from .walk import Walk, walk_of_plane

HANDFUL = [handful for size in HANDFULS for handful in size]
NODE = {handful: node for node, handful in enumerate(HANDFUL)}
FIRST_ROLL = KEEPS * LANES

LARGER = [
    [NODE[HANDFULS[size + 1][place]] for place in grown]
    for size in range(DICE)
    for grown in GROWN[size]
]
SMALLER: list[list[int]] = [[] for _ in HANDFUL]
for _keep, _larger in enumerate(LARGER):
    for _node in _larger:
        SMALLER[_node].append(_keep)
ORDERS = [factorial(DICE) // prod(map(factorial, count_faces(roll))) for roll in ROLLS]

THROWS = 6**DICE
FACTOR = [6 ** len(handful) / 8192 for handful in HANDFUL]
SCALE = THROWS / 8192  # what one `add_up` and `maximise` leave all values multiplied by


def _neighbours_together(sizes: range) -> list[int]:
    """In this order, handfuls that read the same vectors follow one another."""
    return [NODE[handful] for size in sizes for handful in sorted(HANDFULS[size])]


def _best(walk: Walk, node: int) -> Any:
    return walk.most([walk.scaled(walk.read(node), FACTOR[node]), *map(walk.read, SMALLER[node])])


@walk_of_plane
def add_up(walk: Walk) -> None:
    """A keep gets the sum of the six handfuls that one more die can make of it."""
    for keep in _neighbours_together(range(DICE - 1, -1, -1)):
        walk.write(keep, walk.sum(map(walk.read, LARGER[keep])))


@walk_of_plane
def maximise(walk: Walk) -> None:
    """A handful gets the most of itself and what is left with one die put back."""
    for node in _neighbours_together(range(DICE + 1)):
        walk.write(node, _best(walk, node))


@walk_of_plane
def add_throws(walk: Walk) -> None:
    """The first vector gets the sum over all 7,776 throws: a short cut for the last `add_up`."""
    sums = []
    for orders in sorted(set(ORDERS)):
        rolls = [KEEPS + roll for roll in range(ROLL_COUNT) if ORDERS[roll] == orders]
        for first in range(0, len(rolls), 30):
            sums.append(walk.scaled(walk.sum(map(walk.read, rolls[first : first + 30])), orders))
    walk.write(0, walk.sum(sums))


@walk_of_plane
def spread(walk: Walk) -> None:
    """The way back, for chances: each keep passes a sixth of its own to each larger handful."""
    for node in _neighbours_together(range(1, DICE + 1)):
        share = walk.scaled(walk.sum(map(walk.read, SMALLER[node])), 1 / 6)
        walk.write(node, walk.sum([share, walk.read(node)]) if node < KEEPS else share)


@inlined
def play_round(plane: Floats, throws: int) -> Any:
    """What the round is worth before its first throw, given what stopping pays on each roll."""
    for _ in range(throws - 1):
        add_up(plane)
        maximise(plane)
    add_throws(plane)
    worth = over(load(plane, 0), each(THROWS))
    for _ in range(throws - 1):
        worth = over(worth, each(SCALE))
    return worth
