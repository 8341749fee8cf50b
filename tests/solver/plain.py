"""A plain float64 solver: recursion over sheets, and a matrix of chances from keeps to rolls.

A value is a vector: the points to come, then the chance of at least 1, 2, 3... more.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product

import numpy as np

FACES = range(1, 7)
ROLLS = list(combinations_with_replacement(FACES, 5))
KEEPS = [keep for size in range(5) for keep in combinations_with_replacement(FACES, size)]
CHANCES = np.zeros((len(KEEPS), len(ROLLS)))
for _row, _keep in enumerate(KEEPS):
    _throws = list(product(FACES, repeat=5 - len(_keep)))
    for _roll, _count in Counter(tuple(sorted(_keep + throw)) for throw in _throws).items():
        CHANCES[_row, ROLLS.index(_roll)] = _count / len(_throws)
KEEPS_OF = [
    [KEEPS.index(keep) for keep in {k for size in range(5) for k in combinations(roll, size)}]
    for roll in ROLLS
]


class PlainSolver:
    def __init__(self, rules, highest):
        self.rules, self.highest = rules, highest
        self.states = {}  # to a sheet in that state, its value, and its keeps' values

    def value(self, sheet):
        return self._solved(sheet)[1]

    def of_move(self, position, move):
        if move.keep is None:
            return self._after(position.sheet, position.take(move.box))
        return self._solved(position.sheet)[2][position.rolls_left - 1][KEEPS.index(move.keep)]

    def _after(self, sheet, written):
        gain, later = written.total - sheet.total, self.value(written)
        return np.concatenate([[gain + later[0]], np.ones(gain), later[1:]])[: self.highest + 1]

    def _solved(self, sheet):
        state = sheet.marks, min(sheet.upper_total, self.rules.threshold)
        if state not in self.states:
            solved = (np.zeros(self.highest + 1), []) if sheet.full else self._solve(sheet)
            self.states[state] = sheet, *solved
        return self.states[state]

    def _solve(self, sheet):
        endings = [[(*option, sheet.extras_for(r)) for option in sheet.options(r)] for r in ROLLS]
        worth = {e: self._after(sheet, sheet.written(*e)) for e in set().union(*endings)}
        stop = np.array([np.max([worth[e] for e in some], axis=0) for some in endings])
        keeps = [CHANCES @ stop]
        for _ in range(self.rules.throws - 1):
            go_on = np.array([keeps[-1][some].max(axis=0) for some in KEEPS_OF])
            keeps.append(CHANCES @ np.maximum(stop, go_on))
        return keeps[-1][0], keeps
