"""One round worked out exactly, given what each sheet after it is worth."""

from ..game.dice import DICE
from ..game.lattice import FIVE_ALIKE, PLACE, ROLLS
from ..game.outcomes import box_outcomes, box_pays
from ..game.position import Move, Position
from ..game.sheet import Sheet
from .walks import average, best_keeps, throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class RoundValues:
    """The worth of every move in the round that starts from `sheet`.

    `worth` may be in points or in chance of winning. More points must never be worth less.
    """

    def __init__(self, sheet: Sheet, worth: "Callable[[Sheet], float]") -> None:
        self.sheet = sheet
        self._worth = worth
        # By rolls left, worked out on demand. Each entry is written whole, so threads that
        # meet here do no worse than work it out twice.
        self._rolls: dict[int, list[float]] = {}
        self._chosen: dict[int, list[tuple[int, ...]]] = {0: ROLLS}
        self._keeps: dict[int, list[list[float]]] = {}
        self._best_box: list[int] = []

    def before_throwing(self) -> float:
        return self._keep_values(self.sheet.rules.throws)[0][0]

    def of_position(self, position: Position) -> float:
        return self._roll_values(position.rolls_left)[PLACE[tuple(sorted(position.dice))]]

    def of_move(self, position: Position, move: Move) -> float:
        if move.keep is None:
            return self._worth(position.take(str(move.box)))
        return self._of_keep(move.keep, position.rolls_left)

    def of_moves(self, position: Position) -> list[float]:
        """The values of `position.moves()`, in that order."""
        sheet, extras = self.sheet, self.sheet.extras_for(position.dice)
        values = [
            self._worth(sheet.written(number, points, extras))
            for number, points in position.options()
        ]
        return values + [self._of_keep(keep, position.rolls_left) for keep in position.keeps()]

    def endings(self, keep: tuple[int, ...], rolls_left: int) -> dict[tuple[int, int, int], float]:
        """The chance of each (box number, points, extra bonuses), after this keep and best play."""
        self._roll_values(rolls_left - 1)
        keeps, ended = {keep: 1.0}, [0.0] * len(ROLLS)
        for left in range(rolls_left - 1, -1, -1):
            rolls, keeps = throw(keeps), {}
            for roll, chosen in enumerate(self._chosen[left]):
                if len(chosen) == DICE:
                    ended[roll] += rolls[roll]
                elif rolls[roll]:
                    keeps[chosen] = keeps.get(chosen, 0.0) + rolls[roll]
        sheet, pays = self.sheet, box_pays(self.sheet.rules)
        jokers = FIVE_ALIKE if sheet.filled & sheet.rules.five_alike_box else []
        endings: dict[tuple[int, int, int], float] = {}
        for roll, chance in enumerate(ended):
            if chance:
                number = self._best_box[roll]
                ending = number, pays[number][roll], 0
                if roll in jokers:
                    dice = ROLLS[roll]
                    ending = number, dict(sheet.options(dice))[number], sheet.extras_for(dice)
                endings[ending] = endings.get(ending, 0.0) + chance
        return endings

    def _of_keep(self, keep: tuple[int, ...], rolls_left: int) -> float:
        if len(keep) == DICE:  # standing pat spends the throw and changes nothing
            return self._roll_values(rolls_left - 1)[PLACE[keep]]
        return self._keep_values(rolls_left)[len(keep)][PLACE[keep]]

    def _keep_values(self, rolls_left: int) -> list[list[float]]:
        if rolls_left not in self._keeps:
            self._keeps[rolls_left] = average(self._roll_values(rolls_left - 1))
        return self._keeps[rolls_left]

    def _roll_values(self, rolls_left: int) -> list[float]:
        if rolls_left not in self._rolls:
            if rolls_left:
                keeps = self._keep_values(rolls_left)
                best, self._chosen[rolls_left] = best_keeps(keeps, self._rolls[0])
            else:
                best = self._score()
            self._rolls[rolls_left] = best
        return self._rolls[rolls_left]

    def _score(self) -> list[float]:
        sheet, worth = self.sheet, self._worth
        outcomes, numbers = box_outcomes(sheet.rules), sheet.next_numbers()
        # Any roll can have the best of the boxes' lowest pays; only better pays need a look.
        floor, box = max([(worth(sheet.written(n, outcomes[n][0][0])), n) for n in numbers])
        values, boxes = [floor] * len(ROLLS), [box] * len(ROLLS)
        for number in numbers:
            for points, rolls in outcomes[number][1:]:
                value = worth(sheet.written(number, points))
                for roll in rolls:
                    if value > values[roll]:
                        values[roll] = value
                        boxes[roll] = number
        if sheet.filled & sheet.rules.five_alike_box:
            for roll in FIVE_ALIKE:
                extras = sheet.extras_for(ROLLS[roll])
                values[roll], boxes[roll] = max(
                    [(worth(sheet.written(n, p, extras)), n) for n, p in sheet.options(ROLLS[roll])]
                )
        self._best_box = boxes
        return values
