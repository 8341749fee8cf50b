"""Splits a game into luck and choices: start + luck - lost = end."""

from ..coach.champion import winning_share
from ..coach.ranking import Valuer
from ..coach.solved import Chances
from ..errors import FiveDiceError
from ..game.dice import spell
from ..game.match import Match
from ..game.position import Move, Position
from ..game.sheet import Sheet
from ..game.turn import Turn
from ..text.phrases import move_text, percent
from .habits import habit_of
from .size import size_in_wins
from .verdict import Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..coach.solved import Solved
    from ..coach.work import Work
    from .outlook import ReasonParts

JUDGING = "Judging the moves"
_DRAWS_COUNT = (0.5, 0.0, 1.0)


class Decision:
    """A verdict with its place in the game. `luck` (of the throw before it), `lost` and
    `value` (after it) are in the review's unit."""

    def __init__(self, verdict: Verdict, before: float, in_chance: bool) -> None:
        self.verdict = verdict
        self.position, self.move, self.best = verdict.position, verdict.move, verdict.best
        self.mistake = verdict.threw_chance if in_chance else verdict.mistake
        self.value = verdict.chance if in_chance else verdict.total
        self.lost = verdict.chance_lost if in_chance else verdict.lost
        self.luck = (verdict.best_chance if in_chance else verdict.best_total) - before
        self.chance_lost = verdict.chance_lost if verdict.by_chance else None
        self._in_chance = in_chance

    @property
    def parts(self) -> "ReasonParts | None":
        return self.verdict.parts() if self.mistake else None

    @property
    def habit(self) -> str | None:
        return habit_of(self.verdict) if self.mistake else None

    def reason(self) -> str:
        return self.verdict.reason()

    def __repr__(self) -> str:
        position = self.position
        lost = percent(self.lost) if self._in_chance else f"{self.lost:.2f}"
        best = f", best {move_text(position, self.best)}" if self.mistake else ""
        played = f"{spell(position.dice)}: {move_text(position, self.move)}"
        return f"<Decision round {position.sheet.round}, {played}, lost {lost}{best}>"


class Review:
    """In points, or with `in_chance` in chance of winning. It is empty until `walk` has run.

    `chances` hold the target. `rivalry` values the last round of a match.
    """

    def __init__(
        self,
        solved: "Solved",
        chances: Chances | None = None,
        in_chance: bool = False,
        name: str | None = None,
        rivalry: "Sequence[Valuer]" = (),
    ) -> None:
        self._solved: Solved | None = solved
        self._chances, self._rivalry = chances, rivalry
        self.name = name
        self.warnings: list[str] = []
        self.target = None if chances is None else chances.target
        self.first_judged_round = 1 if chances is None else chances.first_round
        self.can_go_further = chances is not None and chances.can_go_further
        self.sheet = Sheet.empty(solved.rules)
        odds = chances if chances is not None and chances.covers(self.sheet) else None
        self.start_chance = None if odds is None else odds.of_sheet(self.sheet)
        self._unit = odds if in_chance and odds is not None else solved.points
        self.unit = "points" if self._unit is solved.points else "chance"
        self.start = self.end = self._unit.of_sheet(self.sheet)
        self.decisions: list[Decision] = []
        self.total = 0
        self.luck = self.lost = self.spent = self.wasted = self.chance_lost = 0.0

    def walk(self, turn: Turn, known: "Sequence[Verdict]" = ()) -> "Work[None]":
        """Judge each move. `known` are earlier verdicts on the same moves, for the same target."""
        for number, (position, move) in enumerate(turn.log):
            verdict = known[number] if number < len(known) else None
            covered = self._chances is not None and self._chances.covers(position.sheet)
            if verdict and (verdict.by_chance, verdict.move, verdict.position) == (
                covered,
                move,
                position,
            ):
                verdict.chances = self._chances
            else:
                verdict = self.judge(position, move)
                if move.keep is None:
                    yield JUDGING, (number + 1) / len(turn.log)
            decision = Decision(verdict, self.end, self.unit == "chance")
            self.decisions.append(decision)
            self.end = decision.value
            self.luck += decision.luck
            self.lost += decision.lost
            self.spent += verdict.spent
            self.wasted += verdict.wasted
            self.chance_lost += verdict.chance_lost
        if turn.position is not None:
            thrown = self._unit.round(turn.sheet).of_position(turn.position)
            self.luck += thrown - self.end
            self.end = thrown
        self.sheet, self.total = turn.sheet, turn.sheet.total

    def judge(self, position: Position, move: Move) -> Verdict:
        """Judge any move as this review would, for a retry too."""
        if self._solved is None:
            raise FiveDiceError("a copy of a review judges no new moves; review the game again")
        excuses = self._rivalry if position.sheet.rounds_left == 1 else ()
        return Verdict(position, move, self._solved, self._chances, excuses)

    def size(self, decision: Decision) -> float:
        return size_in_wins(decision.lost) if self.unit == "chance" else decision.verdict.size

    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        sizes = [
            (-self.size(d), -(d.verdict.chance_lost if d.verdict.threw_chance else d.lost), n)
            for n, d in enumerate(self.decisions)
            if d.mistake
        ]
        return [self.decisions[size[-1]] for size in sorted(sizes)]

    def __getstate__(self) -> dict[str, object]:
        return dict(self.__dict__, _solved=None, _chances=None, _unit=None, _rivalry=())

    def __repr__(self) -> str:
        who = "" if self.name is None else f"of {self.name}: "
        figures = f"{self.start:.2f} {self.luck:+.2f} - {self.lost:.2f} = {self.end:.2f}"
        return f"<Review {who}{figures}>"


def chances_for(turn: Turn, solved: "Solved", target: int, patient: bool) -> "Work[Chances]":
    sheets = [Sheet.empty(solved.rules)]
    for position, _ in turn.log:
        if position.sheet.filled != sheets[-1].filled:
            sheets.append(position.sheet)
    if not turn.over and turn.sheet.filled != sheets[-1].filled:
        sheets.append(turn.sheet)
    return solved.chances(target, sheets, patient)


def review_game(
    turn: Turn, solved: "Solved", target: int | None = None, patient: bool = False
) -> "Work[Review]":
    """In points. With a target, as many rounds as the solver covers are judged by chance."""
    chances = None if target is None else (yield from chances_for(turn, solved, target, patient))
    review = Review(solved, chances)
    yield from review.walk(turn)
    return review


def rivalry(match: Match, seat: int, solved: "Solved") -> "Work[list[Valuer]]":
    """What the last round's totals are worth against the others, as this seat then saw them.

    There is one measure for each view that a player may take of a draw.
    """
    rivals = [turn.sheet for turn in match.turns[:seat]]
    for turn in match.turns[seat + 1 :]:
        rivals.append(turn.log[-1][0].sheet if turn.over else turn.sheet)
    last = [step for step in match.turns[seat].log if step[0].sheet.rounds_left == 1]
    if not rivals or not any(Verdict(position, move, solved).lost for position, move in last):
        return []  # nothing needs an excuse
    measures = []
    for tie in _DRAWS_COUNT:
        measures.append(_by_total((yield from winning_share(rivals, solved, tie))))
    return measures


def _by_total(share_of: "Callable[[int], float]") -> Valuer:
    return Valuer(lambda sheet: share_of(sheet.total))


def review_seat(match: Match, seat: int, solved: "Solved") -> "Work[Review]":
    """In points. In the last round, points may be spent on beating the others."""
    measures = yield from rivalry(match, seat, solved)
    review = Review(solved, name=match.names[seat], rivalry=measures)
    yield from review.walk(match.turns[seat])
    return review


def review_match(match: Match, solved: "Solved") -> "Work[list[Review]]":
    reviews = []
    for seat in range(len(match.turns)):
        reviews.append((yield from review_seat(match, seat, solved)))
    return reviews
