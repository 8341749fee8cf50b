"""The three kinds of practice run. Each makes its puzzles ahead of the player."""

from ...coach.lessons import LESSONS, Lesson
from ...errors import InputError
from ...game.rules import Rules
from ...language import tr
from ...review.habits import BOX_HABITS, KEEP_HABITS, TARGET_HABITS
from ...review.verdict import Verdict
from ..context import Context
from ..retry.puzzle import Puzzle
from ..retry.series import Series
from ..stored.practice_state import RUN_LENGTH, PracticeState
from .drills import find_drill
from .due_mistakes import StoredMistake
from .seeded_draws import Draws
from .temptations import TEMPTATIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...coach.work import Work
    from ..retry.puzzle import Judge

TO_PASS = 4  # of a lesson's five
_TRIES_FOR_A_NEW_ONE = 4


class Run:
    """`marks` holds a 1 for each puzzle solved at the first try, and a 0 for each one missed."""

    def __init__(
        self, context: Context, title: str, day: int, length: int, marks: str = ""
    ) -> None:
        self.context, self.day, self.marks = context, day, marks
        self.series = Series(title, length, {}, len(marks))
        self._made = len(marks)
        self._making: Work[Puzzle | None] | None = None
        self._judge: tuple[Puzzle, Judge] | None = None

    def made_up_to(self, last: int) -> "Work[None]":
        """Several requests may wait here at once, and any may be stopped: they share the work."""
        series = self.series
        while self._made <= last and self._made < series.length:
            making = self._making = self._making or self._make(self._made)
            try:
                yield next(making)
            except StopIteration as ended:
                self._making = None
                if ended.value is None:
                    series.length = self._made
                else:
                    series.puzzles[self._made] = ended.value
                    self._made += 1
            except BaseException:
                # Work left lying would hold up the solver. Whoever still waits begins it anew.
                if self._making is making:
                    self._making = None
                    making.close()
                raise

    def judge(self) -> "Work[Judge]":
        """Of the puzzle in hand, under its own rules, and by chance if it has a target."""
        puzzle = self.series.puzzle
        if self._judge is None or self._judge[0] is not puzzle:
            sheet, chances = puzzle.position.sheet, None
            solved = yield from self.context.solved(sheet.rules)
            if puzzle.target is not None:
                chances = yield from solved.chances(puzzle.target, [sheet], True)
                if not chances.covers(sheet):  # it was judged on a device with more memory
                    chances = puzzle.target = None
            self._judge = puzzle, lambda position, move: Verdict(position, move, solved, chances)
        return self._judge[1]

    def note(self, state: PracticeState) -> bool:
        """Count the first try at the puzzle in hand. False if there is nothing new to count."""
        solved = self.series.puzzle.solved
        if solved is None or len(self.marks) > self.series.at:
            return False
        self.marks += "1" if solved else "0"
        self._remember(state, solved)
        return True

    def _make(self, at: int) -> "Work[Puzzle | None]":
        """None ends the run early."""
        raise NotImplementedError

    def _remember(self, state: PracticeState, solved: bool) -> None:
        raise NotImplementedError


class TodaysFive(Run):
    """Two holds, two boxes and a target, all of Five Dice. The day alone decides them."""

    def __init__(self, context: Context, day: int, marks: str = "", date: str = "") -> None:
        super().__init__(context, tr("Today\u2019s five"), day, RUN_LENGTH, marks)
        self.date = date

    def _make(self, at: int) -> "Work[Puzzle | None]":
        draws = Draws(f"habits of day {self.day}")
        keeps, boxes, targets = [
            draws.shuffled(habits) for habits in (KEEP_HABITS, BOX_HABITS, TARGET_HABITS)
        ]
        habit = (keeps[0], boxes[0], keeps[1], boxes[1], targets[0])[at][0]
        solved = yield from self.context.solved(self.context.built_in("five-dice"))
        draws, puzzle = Draws(f"puzzle {at} of day {self.day}"), None
        while puzzle is None:  # every habit arises in Five Dice
            puzzle = yield from find_drill(habit, solved, draws)
        return puzzle

    def _remember(self, state: PracticeState, solved: bool) -> None:
        stored = state.marks(self.day)  # another tab may have answered first
        self.marks = stored[: len(self.marks)] + self.marks[len(stored) :]
        state.days[str(self.day)] = stored + self.marks[len(stored) :]


class Drill(Run):
    """Of one habit, or of a lesson, whose habits then take turns."""

    def __init__(self, context: Context, day: int, topic: str, rules: Rules, seed: str) -> None:
        lessons = [one for one in LESSONS if topic == one.id or topic in one.habits]
        if not lessons:
            raise InputError(tr("there is no such drill; choose one from the lessons"))
        super().__init__(context, tr("Drill"), day, RUN_LENGTH)
        self.lesson, self.topic = lessons[0], topic
        self._habits = [h for h in habits_under(rules, self.lesson) if topic in (h, self.lesson.id)]
        if not self._habits:
            raise _no_drill_under(rules)
        self.rules, self._draws = rules, Draws(seed)

    @property
    def passes(self) -> bool:
        return self.topic == self.lesson.id and self.marks.count("1") >= TO_PASS

    def _make(self, at: int) -> "Work[Puzzle | None]":
        solved = yield from self.context.solved(self.rules)
        earlier = [_likeness(puzzle) for puzzle in self.series.puzzles.values()]
        repeats = 0
        while self._habits and repeats < _TRIES_FOR_A_NEW_ONE:
            habit = self._habits[(at + repeats) % len(self._habits)]
            puzzle = yield from find_drill(habit, solved, self._draws)
            if puzzle is None:
                self._habits.remove(habit)
            elif _likeness(puzzle) in earlier:
                repeats += 1
            else:
                return puzzle
        if not at:
            raise _no_drill_under(self.rules)
        return None

    def _remember(self, state: PracticeState, solved: bool) -> None:
        state.drills[self.topic] = [self.day, self.marks.count("1"), len(self.marks)]
        if self.passes:
            state.passed.setdefault(self.topic, self.day)


def habits_under(rules: Rules, lesson: Lesson) -> list[str]:
    return [habit for habit in lesson.habits if TEMPTATIONS[habit].arises_under(rules)]


def _no_drill_under(rules: Rules) -> InputError:
    return InputError(
        tr("this seldom or never arises in {rules}; choose another drill", rules=rules.name)
    )


def _likeness(puzzle: Puzzle) -> tuple[list[int], int]:
    return sorted(puzzle.position.dice), puzzle.position.sheet.filled


class OwnMistakes(Run):
    def __init__(self, context: Context, day: int, due: list[StoredMistake]) -> None:
        if not due:
            raise InputError(tr("none of your mistakes is due; play a game, or try a drill"))
        super().__init__(context, tr("Your mistakes"), day, min(len(due), RUN_LENGTH))
        self._due = due
        self._keys: list[str] = []

    def _make(self, at: int) -> "Work[Puzzle | None]":
        while self._due:
            yield tr("Reading your games"), None
            mistake = self._due.pop(0)
            puzzle = mistake.puzzle(self.context)
            if puzzle is not None:
                self._keys.append(mistake.key)
                return puzzle
        if not at:
            raise InputError(tr("the stored mistakes are damaged; try a drill"))
        return None

    def _remember(self, state: PracticeState, solved: bool) -> None:
        state.meet(self._keys[self.series.at], self.day, solved)
