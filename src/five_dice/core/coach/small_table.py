"""The table that the browser gets: the points to come in 1/256ths, then the last round's chances.

There are two bytes, low byte first, for each set of filled boxes and upper total up to the
threshold. That tops out at 256 points, which is enough for Five Dice only. JSON text follows.
"""

import json

from ..errors import InputError
from ..game.rules import Rules
from ..game.sheet import Sheet
from .ranking import Valuer

STEPS_PER_POINT = 256
FORMAT = 1


class SmallTable:
    def __init__(self, rules: Rules, data: bytes) -> None:
        self.rules = rules
        self.points = Valuer(self.expected_total)
        self._data = data
        self._totals = rules.threshold + 1
        try:
            trailer = data[2 * self._totals * (rules.all_boxes + 1) :]
            self.last_round_chances: dict[str, float] = json.loads(trailer.decode())
        except ValueError:
            raise InputError("the table is damaged")  # noqa: B904

    def expected_total(self, sheet: Sheet) -> float:
        totals, upper = self._totals, sheet.upper_total
        at = 2 * (sheet.filled * totals + (upper if upper < totals else totals - 1))
        return sheet.total + (self._data[at] | self._data[at + 1] << 8) / STEPS_PER_POINT

    def without_bonus(self, sheet: Sheet) -> float:
        return self.expected_total(Sheet(self.rules, sheet.scores, sheet.filled, self._totals))
