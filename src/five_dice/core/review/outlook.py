"""Where a move leads: the ways in which its round then ends, and the parts of its worth."""

from ..coach.ranking import Valuer
from ..game.dice import DICE
from ..game.lattice import GROWN, PLACE
from ..game.outcomes import box_pays
from ..game.position import Move, Position
from ..game.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..coach.solved import Solved

    class ReasonParts(TypedDict):
        now: float
        bonus: float
        later: float


class Outlook:
    """A move's expected `total` is the total so far and three parts.

    `now` is what this round writes, with `extra` bonuses; `later` is what the boxes left open
    would bring with no upper bonus to play for; `bonus` is the rest. The round is played to its
    end for `aim`.
    """

    def __init__(self, position: Position, move: Move, solved: "Solved", aim: Valuer) -> None:
        self.position, self.held = position, move.keep
        sheet = position.sheet
        endings = _endings(position, move, aim)
        self.now = self.bonus = self.later = self.extra = 0.0
        # By box number: how often the round ends there, and does so with a score; the points
        # written there; and what that does for the aim. All are means over all endings.
        self.used, self.made, self.scored, self.gain = ([0.0] * len(sheet.scores) for _ in range(4))
        before = aim.round(sheet).of_position(position)
        for number, points, chance, after in endings:
            now = points + (after.extra_bonuses - sheet.extra_bonuses) * sheet.rules.extra_bonus
            later = solved.without_bonus(after)
            self.now += chance * now
            self.extra += chance * (now - points)
            self.later += chance * later
            self.bonus += chance * (solved.points.of_sheet(after) - sheet.total - now - later)
            self.used[number] += chance
            self.made[number] += chance if points else 0.0
            self.scored[number] += chance * now
            self.gain[number] += chance * (aim.of_sheet(after) - before)
        self.total = sheet.total + self.now + self.bonus + self.later
        # These three mean something only for a move that takes a box.
        self.number, self.points, _, self.after = endings[0]

    def less(self, other: "Outlook") -> "ReasonParts":
        return {
            "now": self.now - other.now,
            "bonus": self.bonus - other.bonus,
            "later": self.later - other.later,
        }


def least_pay(sheet: Sheet, held: tuple[int, ...], number: int) -> int:
    """What a box pays for these dice, whatever the others come to show."""
    return min(pays_with(sheet, held, number))


def pays_with(sheet: Sheet, held: tuple[int, ...], number: int) -> list[int]:
    """What a box pays for each roll that has these dice in it, jokers aside."""
    if len(held) == DICE:
        return [sheet.rules.boxes[number].pays(held)]
    pays, rolls = box_pays(sheet.rules)[number], {PLACE[held]}
    for size in range(len(held), DICE):
        rolls = {grown for place in rolls for grown in GROWN[size][place]}
    return [pays[roll] for roll in rolls]


def _endings(position: Position, move: Move, aim: Valuer) -> list[tuple[int, int, float, Sheet]]:
    """(box number, points written, chance, the sheet then)."""
    sheet = position.sheet
    if move.keep is None:
        number, after = sheet.rules.number_of[str(move.box)], position.take(str(move.box))
        return [(number, after.scores[number] or 0, 1.0, after)]
    chances = aim.round(sheet).endings(move.keep, position.rolls_left)
    return [
        (number, points, chance, sheet.written(number, points, extras))
        for (number, points, extras), chance in sorted(chances.items())
    ]
