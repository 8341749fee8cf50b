"""A move as a player would describe it: a pair, part of a run, a box given up."""

from ..game.dice import DICE
from ..game.outcomes import box_outcomes
from ..game.position import Move, Position
from .box_kinds import CHANCE, FACE, RUN, box_kinds, open_kinds

_A_FAIR_COUNT = 3  # of a face, in its own box


class Choice:
    """What does not apply to a box, or to a keep, is empty, 0 or False."""

    def __init__(self, position: Position, move: Move) -> None:
        self.sheet = position.sheet
        self.keeps = move.keep is not None
        self.kept = move.keep or ()
        self.kind = ""  # of the box
        self.number = self.points = 0
        self.face = self.count = 0  # a face's box and its dice; or a keep of one face alone
        self.earns_bonus = False
        if move.box is not None:
            rules = self.sheet.rules
            self.number = rules.number_of[move.box]
            self.kind = box_kinds(rules)[self.number]
            self.points = dict(position.options())[self.number]
            self.face = rules.boxes[self.number].face
            after = self.sheet.written(self.number, self.points)
            self.earns_bonus = after.bonus_points > self.sheet.bonus_points
        elif self.kept and self.kept[0] == self.kept[-1]:
            self.face = self.kept[0]
        self.count = (self.kept if self.keeps else position.dice).count(self.face)

    @property
    def gives_up(self) -> bool:
        """A zero, or a face's box for only a die or two that earn no bonus."""
        if self.keeps or self.earns_bonus:
            return False
        return not self.points or (self.kind == FACE and self.count < _A_FAIR_COUNT)

    @property
    def fits(self) -> bool:
        """A box whose pattern the dice make."""
        return not (self.keeps or self.gives_up or self.kind == CHANCE)

    @property
    def scores_low(self) -> bool:
        """Points written in the lower section."""
        return self.points > 0 and not self.sheet.rules.boxes[self.number].upper

    @property
    def misses(self) -> int:
        """How many different throws pay nothing in the box: the more, the harder it is."""
        points, rolls = box_outcomes(self.sheet.rules)[self.number][0]
        return 0 if points else len(rolls)

    @property
    def most_pay(self) -> int:
        return box_outcomes(self.sheet.rules)[self.number][-1][0]

    @property
    def two_pairs(self) -> bool:
        kept = self.kept
        return len(kept) == 4 and kept[0] == kept[1] != kept[2] == kept[3]

    @property
    def matching(self) -> bool:
        """A keep with at least a pair in it."""
        return len(set(self.kept)) < len(self.kept)

    @property
    def run_part(self) -> bool:
        """Three or four different dice that one run could hold, while a run is open."""
        kept = self.kept
        if len(kept) < 3 or self.matching or kept[-1] - kept[0] >= DICE:
            return False
        return RUN in open_kinds(self.sheet)
