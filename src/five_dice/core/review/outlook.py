"""Where a move leads: the ways in which its round then ends, and the parts of its worth."""

from ..coach.ranking import Valuer
from ..game.dice import DICE, spell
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


def endings(position: Position, move: Move, valuer: Valuer) -> list[tuple[int, int, float, Sheet]]:
    """(box number, points written, chance, the sheet then), playing on as `valuer` would."""
    sheet = position.sheet
    if move.keep is None:
        number, after = sheet.rules.number_of[str(move.box)], position.take(str(move.box))
        return [(number, after.scores[number] or 0, 1.0, after)]
    chances = valuer.round(sheet).endings(move.keep, position.rolls_left)
    return [
        (number, points, chance, sheet.written(number, points, extras))
        for (number, points, extras), chance in sorted(chances.items())
    ]


class Outlook:
    """A move's expected `total` is the total so far and three parts.

    `now` is what this round writes, with extra bonuses; `later` is what the boxes left open
    would bring with no upper bonus to play for; `bonus` is the rest.
    """

    def __init__(self, position: Position, move: Move, solved: "Solved") -> None:
        self.position, self.move = position, move
        sheet, worth = position.sheet, solved.points.of_sheet
        self.endings = endings(position, move, solved.points)
        self.now = self.bonus = self.later = 0.0
        # By box number: how often the round ends there, and does so with a score; the points
        # written there; and what that does to the other two parts. All are means over all endings.
        self.used, self.made, self.scored, self.for_bonus, self.for_later = (
            [0.0] * len(sheet.scores) for _ in range(5)
        )
        later_before = solved.without_bonus(sheet)
        bonus_before = worth(sheet) - sheet.total - later_before
        for number, points, chance, after in self.endings:
            now = points + (after.extra_bonuses - sheet.extra_bonuses) * sheet.rules.extra_bonus
            later = solved.without_bonus(after)
            bonus = worth(after) - sheet.total - now - later
            self.now += chance * now
            self.later += chance * later
            self.bonus += chance * bonus
            self.used[number] += chance
            self.made[number] += chance if points else 0.0
            self.scored[number] += chance * now
            self.for_bonus[number] += chance * (bonus - bonus_before)
            self.for_later[number] += chance * (later - later_before)
        self.total = sheet.total + self.now + self.bonus + self.later
        # For a move that takes a box; a keep has neither.
        self.number = None if move.box is None else self.endings[0][0]
        self.after = None if move.box is None else self.endings[0][3]

    def less(self, other: "Outlook") -> "ReasonParts":
        return {
            "now": self.now - other.now,
            "bonus": self.bonus - other.bonus,
            "later": self.later - other.later,
        }

    def gain(self, number: int | None = None) -> float:
        """What the endings in one box, or all endings, add to the total expected before."""
        numbers = range(len(self.used)) if number is None else [number]
        return sum([self.scored[n] + self.for_bonus[n] + self.for_later[n] for n in numbers])

    def label(self, number: int) -> str:
        return self.position.sheet.rules.boxes[number].label

    @property
    def name(self) -> str:
        """The move as the subject of a sentence."""
        keep = self.move.keep
        if keep is None:
            number, points = self.endings[0][:2]
            return ("taking " if points else "giving up ") + self.label(number)
        if len(keep) == DICE:
            return "keeping all five"
        return "keeping " + spell(keep) if keep else "throwing all five"


def largest(figures: list[float]) -> int:
    """The place of the largest figure; of those that differ by rounding alone, the first."""
    least = max(figures) - 1e-9
    return next(place for place, figure in enumerate(figures) if figure >= least)
