"""Splits a game into luck and choices: start + luck - lost = end."""

from ..coach.champion import champion_rounds, win_shares, winning_share
from ..coach.ranking import Valuer
from ..coach.solved import Chances
from ..game.dice import spell
from ..game.match import Match
from ..game.sheet import Sheet
from ..game.turn import Turn
from ..language import tr
from ..text.phrases import move_text, percent
from .habits import GAMBLE, SAFETY, habit_between, is_taught, target_habit
from .verdict import Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ..coach.solved import Solved
    from ..coach.work import Work
    from .outlook import ReasonParts

_DRAWS_COUNT = (0.5, 0.0, 1.0)


class Decision:
    """A verdict by one yardstick, with its place in the game. `luck` (of the roll before it),
    `lost` and `value` (after it) are in the review's unit. In chance, a `mistake` is a missed
    chance, and a round whose chances are not known counts for nothing."""

    def __init__(self, verdict: Verdict, before: float, in_chance: bool) -> None:
        self.verdict, self.position, self.move = verdict, verdict.position, verdict.move
        self.chance_lost = verdict.chance_lost if verdict.by_chance else None
        self._in_chance = in_chance and verdict.by_chance
        self.best = verdict.best_by(in_chance)
        self.mistake = verdict.missed if in_chance else verdict.mistake
        self.lost = verdict.chance_lost if in_chance else verdict.lost
        self.value = verdict.total
        if in_chance:
            self.value = verdict.chance if verdict.by_chance else before
        self.luck = self.value + self.lost - before

    @property
    def parts(self) -> "ReasonParts | None":
        return self.verdict.parts(self._in_chance) if self.mistake else None

    @property
    def habit(self) -> str | None:
        if not self.mistake:
            return None
        for_target = target_habit(self.verdict) if self._in_chance else None
        return for_target or habit_between(self.position, self.move, self.best)

    @property
    def habit_to_cure(self) -> str | None:
        """None for an exception to the lessons, which must not be sent back to them."""
        habit = self.habit
        by_lessons = habit not in (None, SAFETY, GAMBLE) and is_taught(self.position, self.move)
        return None if by_lessons else habit

    def reason(self) -> str:
        return str(self.verdict.reason(self._in_chance))

    def __repr__(self) -> str:
        position = self.position
        lost = percent(self.lost) if self._in_chance else f"{self.lost:.2f}"
        best = f", best {move_text(position, self.best)}" if self.mistake else ""
        played = f"{spell(position.dice)}: {move_text(position, self.move)}"
        return f"<Decision round {position.sheet.round}, {played}, lost {lost}{best}>"


class Review:
    """In points, or with `in_chance` in chance of winning. It is empty until `walk` has run.

    `chances` hold the target. `rivalry` has a match's aims, by round.
    """

    def __init__(
        self,
        solved: "Solved",
        chances: Chances | None = None,
        in_chance: bool = False,
        name: str | None = None,
        rivalry: dict[int, list[Valuer]] | None = None,
    ) -> None:
        self.solved, self.chances, self._rivalry = solved, chances, rivalry or {}
        self.name = name
        self.warnings: list[str] = []
        self.target = None if chances is None else chances.target
        self.first_judged_round = 1 if chances is None else chances.first_round
        self.can_go_further = chances is not None and chances.can_go_further
        self.in_chance = in_chance and chances is not None
        self.unit = "chance" if self.in_chance else "points"
        self.turn = Turn.start(solved.rules)
        self.sheet = self.turn.sheet
        self.decisions: list[Decision] = []
        self.total = 0
        self.start = self.end = self.luck = self.lost = 0.0
        self.spent = self.wasted = self.chance_lost = 0.0

    def walk(self, turn: Turn, known: "Sequence[Verdict]" = ()) -> "Work[None]":
        """Judge each move. `known` are earlier verdicts on the same moves, for the same target."""
        chances = self.chances
        unit = chances if chances is not None and self.in_chance else self.solved.points
        first = self.first_judged_round if self.in_chance else 1
        sheets = [sheet for sheet in _sheets(turn) if sheet.round >= first]
        self.start = self.end = unit.of_sheet(sheets[0]) if sheets else 0.0
        for number, (position, move) in enumerate(turn.log):
            verdict = known[number] if number < len(known) else None
            covered = chances is not None and chances.covers(position.sheet)
            played = covered, move, position
            if verdict and (verdict.by_chance, verdict.move, verdict.position) == played:
                verdict.chances = chances
            else:
                aims = self._rivalry.get(position.sheet.round, ())
                verdict = Verdict(position, move, self.solved, chances, aims)
                if move.keep is None:
                    yield tr("Judging the moves"), (number + 1) / len(turn.log)
            decision = Decision(verdict, self.end, self.in_chance)
            self.decisions.append(decision)
            self.end = decision.value
            self.luck += decision.luck
            self.lost += decision.lost
            self.spent += verdict.spent
            self.wasted += verdict.wasted
            self.chance_lost += verdict.chance_lost
        if turn.position is not None and sheets:
            rolled = unit.round(turn.sheet).of_position(turn.position)
            self.luck += rolled - self.end
            self.end = rolled
        self.turn, self.sheet, self.total = turn, turn.sheet, turn.sheet.total

    def views(self) -> "list[Review]":
        """Of a review in points: itself, and the same game in chance if any is known."""
        verdicts = [decision.verdict for decision in self.decisions]
        if not any(verdict.by_chance for verdict in verdicts):
            return [self]
        winning = Review(self.solved, self.chances, True)
        for _ in winning.walk(self.turn, verdicts):
            pass
        return [self, winning]

    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        order = sorted([(-d.lost, n) for n, d in enumerate(self.decisions) if d.mistake])
        return [self.decisions[number] for _, number in order]

    def __getstate__(self) -> dict[str, object]:
        return dict(self.__dict__, solved=None, chances=None, _rivalry={})

    def __repr__(self) -> str:
        who = "" if self.name is None else f"of {self.name}: "
        figures = f"{self.start:.2f} {self.luck:+.2f} - {self.lost:.2f} = {self.end:.2f}"
        return f"<Review {who}{figures}>"


def _sheets(turn: Turn) -> list[Sheet]:
    """As each round began, that in hand included."""
    sheets = [Sheet.empty(turn.sheet.rules)]
    for sheet in [position.sheet for position, _ in turn.log] + [turn.sheet]:
        if sheet.filled != sheets[-1].filled and not sheet.full:
            sheets.append(sheet)
    return sheets


def chances_for(turn: Turn, solved: "Solved", target: int, patient: bool) -> "Work[Chances]":
    return solved.chances(target, _sheets(turn), patient)


def review_game(
    turn: Turn, solved: "Solved", target: int | None = None, patient: bool = False
) -> "Work[Review]":
    """In points. With a target, as many rounds as the solver covers are judged."""
    chances = None if target is None else (yield from chances_for(turn, solved, target, patient))
    review = Review(solved, chances)
    yield from review.walk(turn)
    return review


def rivalry(match: Match, seat: int, solved: "Solved") -> "Work[dict[int, list[Valuer]]]":
    """What sheets are worth against the others, as this seat then saw them, in the rounds in
    which the champion plays to win. The last has a measure for each view of a draw."""
    rounds = champion_rounds(solved.rules)
    sheets = [_sheets(turn) + [turn.sheet] for turn in match.turns]
    aims: dict[int, list[Valuer]] = {}
    for position, move in match.turns[seat].log:
        sheet = position.sheet
        if sheet.rounds_left > rounds or sheet.round in aims:
            continue
        if not Verdict(position, move, solved).lost:
            continue
        seen = match.rounds_seen(seat, sheet.round - 1)
        rivals = [
            sheets[other][min(seen[other], len(sheets[other]) - 1)]
            for other in sorted(seen)
            if other not in match.gone
        ]
        if not rivals or max([rival.rounds_left for rival in rivals]) > rounds:
            continue  # alone, or in a typed match that breaks off
        measures = aims[sheet.round] = []
        if sheet.rounds_left > 1:
            measures.append((yield from win_shares(sheet, rivals, solved)))
        for tie in _DRAWS_COUNT if sheet.rounds_left == 1 else ():
            measures.append(_by_total((yield from winning_share(rivals, solved, tie))))
    return aims


def _by_total(share_of: "Callable[[int], float]") -> Valuer:
    return Valuer(lambda sheet: share_of(sheet.total))


def review_seat(match: Match, seat: int, solved: "Solved") -> "Work[Review]":
    """In points, which may be spent on beating the others."""
    aims = yield from rivalry(match, seat, solved)
    review = Review(solved, name=match.names[seat], rivalry=aims)
    yield from review.walk(match.turns[seat])
    return review


def review_match(match: Match, solved: "Solved") -> "Work[list[Review]]":
    reviews = []
    for seat in range(len(match.turns)):
        reviews.append((yield from review_seat(match, seat, solved)))
    return reviews
