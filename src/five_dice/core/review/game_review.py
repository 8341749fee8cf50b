"""Splits a game into luck and choices: start + luck - lost = end, exactly."""

from ..coach.endgame import ENDGAME_ROUNDS, Endgame
from ..coach.ranking import CHANCE_TIE, Advice, Valuer, rank
from ..game.position import Move, Position
from ..game.sheet import Sheet
from ..game.turn import Turn
from .reasons import explain

NEAR_TIE_POINTS = 0.1
NEAR_TIE_CHANCE = 0.001
_POINTS_PER_WIN = NEAR_TIE_POINTS / NEAR_TIE_CHANCE  # only to put mistakes in one order


class Verdict:
    """One move, judged. With `chance`, winning comes first and points second."""

    def __init__(
        self, position: Position, move: Move, points: Valuer, chance: Valuer | None
    ) -> None:
        self.position, self.move = position, move
        self._points = points
        sheet = position.sheet
        ranked = rank(position, points, chance)
        self.total = points.round(sheet).of_move(position, move)
        self.best_total = max([advice.expected_total for advice in ranked])
        self.points_lost = max(0.0, self.best_total - self.total)
        self.chance = self.best_chance = self.chance_lost = self.spent = 0.0
        self.by_chance = False
        best: Advice = ranked[0]
        if chance is not None:
            self.chance = chance.round(sheet).of_move(position, move)
            self.best_chance = max([advice.value for advice in ranked])
            self.chance_lost = max(0.0, self.best_chance - self.chance)
            worst_chance = min([advice.value for advice in ranked])
            self.by_chance = self.best_chance > CHANCE_TIE and worst_chance < 1 - CHANCE_TIE
        self._chance = chance if self.by_chance else None
        self.threw_chance = self.chance_lost >= NEAR_TIE_CHANCE
        if self.by_chance and not self.threw_chance:
            # Points are wasted only where another move wins as often and scores more.
            for advice in ranked:
                as_safe = advice.value >= self.chance - CHANCE_TIE
                if as_safe and advice.expected_total > best.expected_total:
                    best = advice
            self.spent = min(self.points_lost, self.best_total - best.expected_total)
        self.mistake = self.threw_chance or self.points_lost - self.spent >= NEAR_TIE_POINTS
        self.best = Move(best.keep, best.box)

    def reason(self) -> list[str]:
        """A few sentences, computed from the position, on this move and the best one."""
        moves = [self.move] if self.move == self.best else [self.move, self.best]
        return [explain(self.position, move, self._points, self._chance) for move in moves]


class Decision:
    """A verdict with its place in the game. `luck` (of the throw before it), `lost` and
    `value` (after it) are in the review's unit."""

    def __init__(self, verdict: Verdict, before: float, in_chance: bool) -> None:
        self.verdict = verdict
        self.position, self.move, self.best = verdict.position, verdict.move, verdict.best
        self.mistake = verdict.threw_chance if in_chance else verdict.mistake
        self.value = verdict.chance if in_chance else verdict.total
        self.lost = verdict.chance_lost if in_chance else verdict.points_lost
        self.luck = self.value + self.lost - before

    def reason(self) -> str:
        return " ".join(self.verdict.reason())


class Review:
    """In points, or with `chance` in chance of winning for every round.

    A review in points that knows the target judges the last two rounds by chance.
    """

    def __init__(
        self,
        record: Turn,
        points: Valuer,
        target: int | None = None,
        chance: Valuer | None = None,
        last_round_chances: dict[str, float] | None = None,
    ) -> None:
        self.sheet, self.total, self.target = record.sheet, record.sheet.total, target
        self.unit = "points" if chance is None else "chance"
        self._points, self._chance = points, chance
        self._endgame = None
        if target is not None:
            self._endgame = Valuer(Endgame(target, last_round_chances or {}).chance)
        unit = chance or points
        self.start = self.end = unit.of_sheet(Sheet.empty(record.sheet.rules))
        self.decisions: list[Decision] = []
        for position, move in record.log:
            decision = Decision(self.judge(position, move), self.end, chance is not None)
            self.decisions.append(decision)
            self.end = decision.value
        if record.position is not None:
            self.end = unit.round(record.sheet).of_position(record.position)
        self.lost = sum([decision.lost for decision in self.decisions])
        self.luck = self.end - self.start + self.lost
        self.spent = sum([decision.verdict.spent for decision in self.decisions])

    def judge(self, position: Position, move: Move) -> Verdict:
        """Judge any move as this review would, for a retry too."""
        late = position.sheet.rounds_left <= ENDGAME_ROUNDS
        chance = self._chance or (self._endgame if late else None)
        return Verdict(position, move, self._points, chance)

    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        costs = [(-self._cost(d.verdict), n) for n, d in enumerate(self.decisions) if d.mistake]
        return [self.decisions[n] for _, n in sorted(costs)]

    def _cost(self, verdict: Verdict) -> float:
        if self.unit == "chance":
            return verdict.chance_lost
        return max(verdict.points_lost - verdict.spent, _POINTS_PER_WIN * verdict.chance_lost)

    def __repr__(self) -> str:
        return f"<Review {self.start:.2f} {self.luck:+.2f} - {self.lost:.2f} = {self.end:.2f}>"
