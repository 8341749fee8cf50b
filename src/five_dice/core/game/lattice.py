"""The 462 different handfuls of up to five dice, and the steps between them.

A round is worked out by walking these steps, one die at a time, in place of a 462 x 252
matrix of chances. A handful of five is a roll; a smaller one is a keep.
"""

from .dice import DICE, FACES


def _handfuls() -> list[list[tuple[int, ...]]]:
    sizes: list[list[tuple[int, ...]]] = [[()]]
    for _ in range(DICE):
        grown = [h + (face,) for h in sizes[-1] for face in FACES if not h or face >= h[-1]]
        # Like handfuls side by side keep the solver's loops predictable.
        sizes.append([h for _, h in sorted([(len(set(h)), h) for h in grown])])
    return sizes


HANDFULS = _handfuls()  # by size, each handful sorted
ROLLS = HANDFULS[DICE]
PLACE = {handful: place for size in HANDFULS for place, handful in enumerate(size)}
# GROWN[size][place]: the places, one size up, of that keep with each face added.
GROWN = [
    [tuple([PLACE[tuple(sorted(keep + (face,)))] for face in FACES]) for keep in keeps]
    for keeps in HANDFULS[:DICE]
]
FIVE_ALIKE = [PLACE[(face,) * DICE] for face in FACES]
