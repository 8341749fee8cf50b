"""One move, judged by each of two yardsticks: the highest average, and the target."""

from ..coach.ranking import Valuer, best_first
from ..coach.solved import Chances
from ..game.dice import DICE
from ..game.position import Move, Position
from ..text.phrases import move_text
from ..text.sentence import Sentence
from .facts import Comparison
from .outlook import Outlook
from .reasons import reason_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ..coach.solved import Solved
    from .facts import Fact
    from .outlook import ReasonParts

# A cost is counted in points, or in wins in 100. The tables' last digits must not tip a round one.
MARKED_FROM = 1 - 1e-4
NEAR_TIE = 0.1


class Verdict:
    """Of the points `lost` against the `best` move for the average, some were `spent` on the
    target, and the rest `wasted`. A `mistake` wastes a point, so it is wrong for both aims. A
    chance is `missed` by losing 1 win in 100 against the `best_for_target`.

    Where `chances` do not cover the round, the move is not `judged`, and is marked as neither.
    `rivalry` has a match's aims, on which points may be spent too.
    """

    def __init__(
        self,
        position: Position,
        move: Move,
        solved: "Solved",
        chances: Chances | None = None,
        rivalry: "Sequence[Valuer]" = (),
    ) -> None:
        self.position, self.move, self.solved, self.chances = position, move, solved, chances
        self.target = None if chances is None else chances.target
        self.by_chance = chances is not None and chances.covers(position.sheet)
        self.judged = self.by_chance or chances is None
        moves = position.moves()
        if len(move.keep or ()) == DICE:
            moves.append(move)  # standing pat is in records, but in no list of advice
        mine, totals = moves.index(move), self._values(solved.points)
        order = richest = best_first(totals)
        odds = [0.0] * len(moves)
        if chances is not None and self.by_chance:
            odds = self._values(chances)
            order = best_first(totals, odds)
        measure = _richest_up_to(mine, order, totals)
        for aim in rivalry if measure > totals[mine] else ():
            ranked = best_first(totals, self._values(aim))
            measure = min(measure, _richest_up_to(mine, ranked, totals))

        self.best, self.best_for_target = moves[richest[0]], moves[order[0]]
        self.total, self.best_total = totals[mine], totals[richest[0]]
        self.total_for_target = totals[order[0]]
        self.lost = self.best_total - self.total
        self.spent, self.wasted = self.best_total - measure, measure - self.total
        self.mistake = self.judged and self.wasted >= MARKED_FROM
        self.chance, self.best_chance = odds[mine], max(odds)
        self.chance_lost = self.best_chance - self.chance
        self.missed = 100 * self.chance_lost >= MARKED_FROM
        self.chance_at_stake = self.best_chance - min(odds)
        # By yardstick: the move that the best is compared with, and how far it is behind.
        self._rivals: dict[bool, tuple[Move, float]] = {}
        for in_chance, ranked, values in ((False, richest, totals), (True, order, odds)):
            for rival in [mine] if mine != ranked[0] else ranked[1:2]:
                behind = values[ranked[0]] - values[rival]
                self._rivals[in_chance] = moves[rival], 100 * behind if in_chance else behind
        self._parts: dict[bool, ReasonParts] = {}
        self._reasons: dict[bool, Sentence] = {}

    def best_by(self, in_chance: bool) -> Move:
        return self.best_for_target if in_chance else self.best

    def cost(self, in_chance: bool) -> float:
        """In wins in 100, or in points."""
        return 100 * self.chance_lost if in_chance else self.lost

    def parts(self, in_chance: bool = False) -> "ReasonParts":
        """The best move's parts less this one's. They add up to the difference of their totals."""
        if in_chance not in self._parts:
            best, mine = self._outlooks(self.best_by(in_chance), self.move, self.solved.points)
            self._parts[in_chance] = best.less(mine)
        return self._parts[in_chance]

    def reason(self, in_chance: bool = False) -> Sentence:
        """Why the best move beats this one; or, if this is the best, the next."""
        if in_chance not in self._reasons:
            self._reasons[in_chance] = reason_from(self._facts(in_chance))
        return self._reasons[in_chance]

    def hint(self, in_chance: bool = False) -> Sentence:
        """Why this move falls short, without naming the best one."""
        stops = self.best_by(in_chance).keep is None
        if stops != (self.move.keep is None):
            return reason_from([("hint stop" if stops else "hint roll", {})])
        if in_chance:
            return reason_from([("hint target", {"target": self.target or 0})])
        parts = self.parts()
        gains = (parts["now"], "now"), (parts["bonus"], "bonus"), (parts["later"], "later")
        return reason_from([("more " + max(gains)[1], {})])

    def _facts(self, in_chance: bool) -> "Iterable[Fact]":
        if in_chance not in self._rivals:
            return [("only move", {})]
        best, (rival, behind) = self.best_by(in_chance), self._rivals[in_chance]
        if not in_chance and not self.mistake and self.spent and self.lost >= MARKED_FROM:
            return [("for target", {"target": self.target}) if self.target else ("for match", {})]
        if behind < NEAR_TIE:
            return [_close_call(self.position, rival)] * (rival != self.move) + [("as good", {})]
        if not in_chance or self.chances is None:
            return Comparison(*self._outlooks(best, rival, self.solved.points)).for_points()
        comparison = Comparison(*self._outlooks(best, rival, self.chances))
        return comparison.for_target(self.chances.target, self.best_chance, behind / 100)

    def _outlooks(self, better: Move, worse: Move, aim: Valuer) -> list[Outlook]:
        return [Outlook(self.position, move, self.solved, aim) for move in (better, worse)]

    def _values(self, valuer: Valuer) -> list[float]:
        position, round_values = self.position, valuer.round(self.position.sheet)
        values = round_values.of_moves(position)
        if len(self.move.keep or ()) == DICE:
            values.append(round_values.of_move(position, self.move))
        return values

    def __getstate__(self) -> dict[str, object]:
        """A copy takes its words along, in place of the solver's tables."""
        for in_chance in {False, self.by_chance}:
            self.parts(in_chance)
            self.reason(in_chance)
        return dict(self.__dict__, solved=None, chances=None)

    def __repr__(self) -> str:
        return f"<Verdict {move_text(self.position, self.move)}: lost {self.lost:.2f}>"


def _richest_up_to(mine: int, order: list[int], totals: list[float]) -> float:
    """The highest expected total among the moves ranked no lower than this one."""
    return max([totals[place] for place in order[: order.index(mine) + 1]])


def _close_call(position: Position, move: Move) -> "Fact":
    if move.keep is None:
        rules = position.sheet.rules
        return "close box", {"other_box": rules.boxes[rules.number_of[str(move.box)]].label}
    return ("close hold", {"other_dice": move.keep}) if move.keep else ("close roll", {})
