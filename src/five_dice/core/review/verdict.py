"""One move, judged: what it lost, how much of that was wasted, and why."""

from ..coach.ranking import Valuer, best_first
from ..coach.solved import Chances
from ..game.dice import DICE
from ..game.position import Move, Position
from ..text.phrases import move_text
from .chance_reasons import in_chance, is_safer
from .outlook import Outlook
from .point_reasons import in_points
from .size import grade_of, size_in_points, size_in_wins
from .wording import amount, sentence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..coach.solved import Solved
    from .outlook import ReasonParts

NEAR_TIE_POINTS = 0.1
NEAR_TIE_CHANCE = 0.001
_LEVEL = 0.05  # points that round to nothing


class Verdict:
    """Of the points `lost` against the highest expected total, some were `spent` on the target,
    and the rest `wasted`. A mistake loses chance of winning, or wastes points.

    Where `chances` do not cover the round, the move is not `judged`: it is no mistake, and its
    points count as wasted. `excuses` are other aims that points may be spent on.
    """

    def __init__(
        self,
        position: Position,
        move: Move,
        solved: "Solved",
        chances: Chances | None = None,
        excuses: "Sequence[Valuer]" = (),
    ) -> None:
        self.position, self.move, self.solved, self.chances = position, move, solved, chances
        self.target = None if chances is None else chances.target
        self.by_chance = chances is not None and chances.covers(position.sheet)
        self.judged = self.by_chance or chances is None
        moves = position.moves()
        if len(move.keep or ()) == DICE:
            moves.append(move)  # standing pat is in records, but in no list of advice
        mine = moves.index(move)
        totals = self._values(solved.points)
        richest = best_first(totals)
        self.total, self.best_total = totals[mine], totals[richest[0]]
        self.chance = self.best_chance = 0.0
        order = richest
        if chances is not None and self.by_chance:
            odds = self._values(chances)
            order = best_first(totals, odds)
            self.chance, self.best_chance = odds[mine], max(odds)
        measure = _richest_up_to(mine, order, totals)
        for aim in excuses if measure != mine else ():
            other = _richest_up_to(mine, best_first(totals, self._values(aim)), totals)
            measure = other if totals[other] < totals[measure] else measure

        self.lost = self.points_lost = self.best_total - self.total
        self.spent = self.best_total - totals[measure]
        self.wasted = totals[measure] - self.total
        self.chance_lost = self.best_chance - self.chance
        self.threw_chance = self.chance_lost >= NEAR_TIE_CHANCE
        self.mistake = self.judged and (self.threw_chance or self.wasted >= NEAR_TIE_POINTS)
        best = order[0] if self.threw_chance else measure
        self.best, self.best_move_total = moves[best], totals[best]
        in_wins = size_in_wins(self.chance_lost) if self.threw_chance else 0.0
        self.size = max(in_wins, size_in_points(totals[best] - self.total, chances is not None))
        self.sized_by_points = self.size > in_wins
        self.grade = grade_of(self.size) if self.mistake else ""
        # A move that nothing beats is explained against the one that a player would pick instead.
        rivals = [n for n in richest[:1] + order[:2] if n != mine]
        self._rival = moves[rivals[0]] if rivals else None
        self._parts: ReasonParts | None = None
        self._reason: str | None = None
        self._outlooks: dict[Move, Outlook] = {}

    @property
    def safer(self) -> bool:
        """Of a mistake in chance: whether the best move guards a lead, or else is a gamble."""
        stops = self.best.keep is None, self.move.keep is None
        return is_safer(stops[0], stops[1], self.best_chance, self.chance)

    def outlook(self, move: Move) -> Outlook:
        if move not in self._outlooks:
            self._outlooks[move] = Outlook(self.position, move, self.solved)
        return self._outlooks[move]

    def parts(self) -> "ReasonParts":
        """The best move's parts less this one's. They add up to the difference of their totals."""
        if self._parts is None:
            self._parts = self.outlook(self.best).less(self.outlook(self.move))
        return self._parts

    def reason(self) -> str:
        """One comparison: of the best move with this one, or of this one with the next best."""
        if self._reason is None:
            self._reason = self.explained(True)
        return self._reason

    def explained(self, past: bool) -> str:
        better, worse = self.best, self.move
        if better == worse or (not self.mistake and self.spent >= NEAR_TIE_POINTS):
            if self._rival is None:
                return "It is the only move."
            better, worse = self.move, self._rival
        ours, theirs = self.outlook(better), self.outlook(worse)
        chances, gain = self.chances, ours.total - theirs.total
        if chances is not None and self.by_chance:
            values = chances.round(self.position.sheet)
            edge = values.of_move(self.position, better) - values.of_move(self.position, worse)
            if self.threw_chance or (better == self.move and edge >= NEAR_TIE_CHANCE):
                return in_chance(ours, theirs, chances, past)
        if gain >= _LEVEL:
            return in_points(ours, theirs)
        if gain > -_LEVEL:
            return sentence(f"{ours.name} and {theirs.name} are about equally good")
        aim = "beating the others" if self.target is None else f"reaching {self.target}"
        return sentence(
            f"{ours.name} has the edge over {theirs.name} for {aim},"
            f" though it averages {amount(gain)} less"
        )

    def _values(self, valuer: Valuer) -> list[float]:
        position, round_values = self.position, valuer.round(self.position.sheet)
        values = round_values.of_moves(position)
        if len(self.move.keep or ()) == DICE:
            values.append(round_values.of_move(position, self.move))
        return values

    def __getstate__(self) -> dict[str, object]:
        """A copy takes its words along, in place of the solver's tables."""
        self.parts()
        self.reason()
        return dict(self.__dict__, solved=None, chances=None, _outlooks={})

    def __repr__(self) -> str:
        return f"<Verdict {move_text(self.position, self.move)}: {self.grade or 'no mistake'}>"


def _richest_up_to(mine: int, order: list[int], totals: list[float]) -> int:
    """Of the moves ranked no lower than this one, the first with the highest expected total."""
    richest = order[0]
    for place in order[1 : order.index(mine) + 1]:
        if totals[place] > totals[richest]:
            richest = place
    return richest


def best_reason(position: Position, solved: "Solved", chances: Chances | None = None) -> str:
    """Why the move that the advisor puts first beats the one that a player would pick instead."""
    sheet = position.sheet
    covered = chances if chances is not None and chances.covers(sheet) else None
    totals = solved.points.round(sheet).of_moves(position)
    odds = None if covered is None else covered.round(sheet).of_moves(position)
    best = position.moves()[best_first(totals, odds)[0]]
    return Verdict(position, best, solved, covered).explained(False)
