"""Exact chances of winning in the last two rounds, without the solver's large table."""

from ..game.lattice import FIVE_ALIKE, ROLLS
from ..game.outcomes import box_outcomes
from ..game.rules import Rules, wins
from ..game.sheet import Sheet
from .round_values import RoundValues

ENDGAME_ROUNDS = 2


class Endgame:
    """The last round's chance depends only on which scores win, so it is remembered by that.

    `known` can be filled beforehand by `last_round_chances`.
    """

    def __init__(self, target: int, known: dict[str, float]) -> None:
        self._target = target
        self._known = known

    def chance(self, sheet: Sheet) -> float:
        """The chance of winning from a sheet with at most one open box."""
        if sheet.full:
            return 1.0 if wins(sheet.total, self._target) else 0.0
        number = sheet.scores.index(None)
        outcomes = box_outcomes(sheet.rules)[number]
        # More points never win less, so the first winning score can be found by halving.
        losing, end = 0, len(outcomes)
        while losing < end:
            middle = (losing + end) // 2
            if self.chance(sheet.written(number, outcomes[middle][0])):
                end = middle
            else:
                losing = middle + 1
        key = f"{number}:{losing}"
        if sheet.filled & sheet.rules.five_alike_box:
            for roll in FIVE_ALIKE:
                points, extras = sheet.options(ROLLS[roll])[0][1], sheet.extras_for(ROLLS[roll])
                key += "+" if self.chance(sheet.written(number, points, extras)) else "-"
        if key not in self._known:
            self._known[key] = RoundValues(sheet, self.chance).before_throwing()
        return self._known[key]


def last_round_chances(rules: Rules) -> dict[str, float]:
    """The chance of reaching each score of each box in one round."""
    known: dict[str, float] = {}
    for last, outcomes in enumerate(box_outcomes(rules)):
        sheet = Sheet.empty(rules)
        for number in range(len(rules.boxes)):
            if number != last:
                sheet = sheet.written(number, 0)
        for points, _ in outcomes + [(outcomes[-1][0] + 1, [])]:
            Endgame(points, known).chance(sheet)
    return known
