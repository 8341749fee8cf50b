"""Many games in arrays, stepped together. What the dice pay comes from the core's rules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.errors import IllegalMoveError
from ...core.game.dice import DICE
from ...core.game.lattice import PLACE
from ...core.game.outcomes import box_pays
from ...core.game.position import Position
from ...core.game.rules import Rules
from ...core.game.sheet import Sheet
from ...solver.jobs.shapes import KEEP_ACTIONS
from .given_rows import as_numbers
from .observing import OPEN

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int64]

_WEIGHTS = 6 ** np.arange(DICE)
_ROLL_OF = np.array(
    [
        PLACE[tuple(sorted(dice))]
        for dice in (np.arange(6**DICE)[:, None] // _WEIGHTS % 6 + 1).tolist()
    ]
)
_FIVE_ALIKES = 6  # the first rolls


class ManyGames:
    """Like `Turn`, it takes throws from outside: after `play`, fill in the dice `to_throw`."""

    def __init__(self, rules: Rules, count: int) -> None:
        self.rules, self._rows = rules, np.arange(count)
        boxes = len(rules.boxes)
        self._pays_by_roll = np.array(box_pays(rules), np.int64).T.copy()
        self._bonus_at = np.array([rules.bonus_at(total) for total in range(rules.threshold + 1)])
        self._is_upper = np.array([box.upper for box in rules.boxes])
        self._five_alike = rules.five_alike_box.bit_length() - 1
        # By action: the dice that it throws.
        self._throws = np.ones((KEEP_ACTIONS + boxes, DICE), bool)
        self._throws[:KEEP_ACTIONS] = np.arange(KEEP_ACTIONS)[:, None] >> np.arange(DICE) & 1 == 0
        self.dice = np.ones((count, DICE), np.int64)
        self.scores = np.zeros((count, boxes), np.int64)
        self.mask = np.zeros((count, KEEP_ACTIONS + boxes), np.int8)
        self.to_throw = np.zeros((count, DICE), bool)
        self.rolls_left, self.played, self.total, self.extra_bonuses, self._upper = np.zeros(
            (5, count), np.int64
        )

    @property
    def over(self) -> Flags:
        return np.equal(self.played, len(self.rules.boxes))

    def start(self, which: Flags) -> None:
        self.scores[which], self.to_throw[which] = OPEN, True
        self.rolls_left[which] = self.rules.throws - 1
        self.played[which] = self.total[which] = self.extra_bonuses[which] = self._upper[which] = 0

    def checked(self, actions: Any, count: int) -> Numbers:
        given, last = as_numbers(actions), self.mask.shape[1] - 1
        if given is None or given.shape != (count,) or given.dtype.kind not in "iu":
            raise IllegalMoveError(f"expected {count} actions, as whole numbers in one row")
        if given.min() < 0 or given.max() > last:
            row = int(((given < 0) | (given > last)).argmax())
            raise IllegalMoveError(
                f"row {row}: there is no action {given[row]}; they go from 0 to {last}"
            )
        return given.astype(np.int64, copy=False)

    def play(self, actions: Numbers) -> Flags:
        """Make the actions that are legal, and return which they were."""
        legal: Flags = self.mask[self._rows, actions].view(bool)
        takes = actions >= KEEP_ACTIONS
        self.rolls_left -= legal & ~takes
        self._write(np.flatnonzero(legal & takes), actions)
        self.to_throw = self._throws.take(actions, axis=0) & (legal & ~self.over)[:, None]
        return legal

    def throw(self, faces: NDArray[np.integer[Any]]) -> None:
        """`faces` are for the places `to_throw`, game by game."""
        self.dice[self.to_throw] = faces
        self.to_throw[:] = False
        self._roll = _ROLL_OF[(self.dice - 1) @ _WEIGHTS]
        may_take = self.scores == OPEN
        if self.rules.forced_order:
            may_take = np.equal.outer(self.played, np.arange(len(self.rules.boxes)))
        self.mask[:, :KEEP_ACTIONS] = (self.rolls_left > 0)[:, None]
        self.mask[:, KEEP_ACTIONS:] = may_take
        self._joker_pays = {}
        if self.rules.joker != "none":
            jokers = (self._roll < _FIVE_ALIKES) & (self.scores[:, self._five_alike] != OPEN)
            for row in np.flatnonzero(jokers).tolist():
                pays = self._joker_pays[row] = dict(self.position(row).options())
                self.mask[row, KEEP_ACTIONS:] = [box in pays for box in range(may_take.shape[1])]

    def observation(self) -> dict[str, NDArray[Any]]:
        arrays: dict[str, NDArray[Any]] = {
            "dice": self.dice,
            "rolls_left": self.rolls_left,
            "scores": self.scores,
            "action_mask": self.mask,
        }
        if self.rules.extra_bonus:
            arrays["extra_bonuses"] = self.extra_bonuses
        return {key: array.copy() for key, array in arrays.items()}

    def position(self, row: int) -> Position:
        sheet, extras = Sheet.empty(self.rules), int(self.extra_bonuses[row])
        for number, points in enumerate(self.scores[row].tolist()):
            if points != OPEN:
                sheet, extras = sheet.written(number, points, extras), 0
        return Position(sheet, tuple(self.dice[row].tolist()), int(self.rolls_left[row]))

    def _write(self, rows: Numbers, actions: Numbers) -> None:
        rules, boxes = self.rules, actions[rows] - KEEP_ACTIONS
        points = self._pays_by_roll[self._roll[rows], boxes]
        for row, pays in self._joker_pays.items():
            points[rows == row] = pays.get(actions[row] - KEEP_ACTIONS, 0)
        gain = points.copy()
        if rules.extra_bonus:
            earns = (self._roll[rows] < _FIVE_ALIKES) & (self.scores[rows, self._five_alike] > 0)
            self.extra_bonuses[rows] += earns
            gain += earns * rules.extra_bonus
        before = self._upper[rows]
        after = self._upper[rows] = np.minimum(
            before + points * self._is_upper[boxes], rules.threshold
        )
        self.total[rows] += gain + self._bonus_at[after] - self._bonus_at[before]
        self.scores[rows, boxes] = points
        self.played[rows] += 1
        self.rolls_left[rows] = (self.played[rows] < len(rules.boxes)) * (rules.throws - 1)
