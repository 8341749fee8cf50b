"""Today's five are made on each device, and have to come out the same on all."""

import random
from pathlib import Path

import five_dice
from five_dice.core.app.context import Context
from five_dice.core.app.practice.runs import TodaysFive
from five_dice.core.coach.ranking import Valuer
from five_dice.core.coach.solved import Chances
from five_dice.core.coach.work import finish
from five_dice.core.review.habits import habit_of
from five_dice.site.python_bundles import built_in
from five_dice.solver.tables import Tables
from tests.core.app.practice.learner import DAY
from tests.solver.wasm.in_worker import run_in_worker
from tests.workers import new_context


class Jittery(Tables):
    """Every value is off by more than the last digit of the solver's floats."""

    def __init__(self, rules):
        super().__init__(rules)
        self._error = random.Random(0).uniform
        self.points = Valuer(lambda sheet: self.expected_total(sheet) + self._error(-3e-5, 3e-5))

    def chances(self, target, sheets, patient=False):
        exact = yield from super().chances(target, sheets, patient)
        return Chances(lambda s: exact.of_sheet(s) * (1 + self._error(-2e-7, 2e-7)), target)


def posed(context, days):
    for day in days:
        run = TodaysFive(context, day)
        finish(run.made_up_to(4))
        while not run.series.over:
            puzzle = run.series.puzzle
            lesson = puzzle.lesson(finish(run.judge()))
            yield [puzzle.position.text, puzzle.target, str(lesson.best), habit_of(lesson)]
            run.series.advance()


def test_the_worker_poses_what_the_library_would(tmp_path):
    days = list(range(DAY, DAY + 5))
    given = {"built_in": built_in(), "days": days}
    lines = run_in_worker(Path(__file__).with_name("days_in_worker.py"), given, tmp_path)
    assert lines == list(posed(new_context(), days))


def test_rounding_errors_change_no_puzzle():
    rules = five_dice.load_rules()
    jittery = Jittery(rules)

    def solve(_):
        yield from ()
        return jittery

    days = range(DAY, DAY + 60)
    exact = list(posed(new_context(), days))
    assert list(posed(Context(built_in(), solve, None), days)) == exact
    assert len({habit for *_, habit in exact}) == 20
