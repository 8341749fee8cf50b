import pytest

import five_dice
from five_dice.core.app.practice.drills import find_drill
from five_dice.core.app.practice.quick_player import play_round
from five_dice.core.app.practice.seeded_draws import Draws
from five_dice.core.app.practice.temptations import TEMPTATIONS
from five_dice.core.coach.lesson_player import lesson_move
from five_dice.core.coach.work import finish
from five_dice.core.game.sheet import Sheet
from five_dice.core.review.habits import HABITS, TARGET_HABITS, habit_between, habit_of
from five_dice.core.review.verdict import Verdict
from five_dice.solver.tables import Tables
from tests.games import small_rules


@pytest.fixture(scope="module")
def tables():
    return Tables(five_dice.load_rules())


def lure_judged(puzzle, tables):
    sheet, target = puzzle.position.sheet, puzzle.target
    chances = None if target is None else finish(tables.chances(target, [sheet]))
    return Verdict(puzzle.position, puzzle.lure, tables, chances)


@pytest.mark.parametrize("habit", dict(HABITS))
def test_a_drill_tempts_to_its_habit_and_has_one_clearly_best_move(tables, strategy, habit):
    puzzles = [finish(find_drill(habit, tables, Draws(str(seed)))) for seed in range(10)]
    assert len({puzzle.position for puzzle in puzzles}) == 10
    for puzzle in puzzles:
        assert (puzzle.target is not None) == (habit in dict(TARGET_HABITS))
        assert five_dice.read_position(puzzle.position.text) == puzzle.position
        best, runner_up = strategy.advise(puzzle.position, target=puzzle.target)[:2]
        assert puzzle.target is not None or lesson_move(puzzle.position) == best
        assert runner_up.loss >= (1 if puzzle.target is None else 0.01)
        assert habit_of(lure_judged(puzzle, tables)) == habit


def test_the_sheets_come_from_decent_play(tables):
    totals, draws = [], Draws("games")
    for _ in range(200):
        sheet = Sheet.empty(tables.rules)
        while not sheet.full:
            sheet = play_round(sheet, tables.points, draws)
        totals.append(sheet.total)
    assert 218 < sum(totals) / 200 < 240


@pytest.mark.parametrize("rules", ["yahtzee", "yatzy-forced", 1, 3, 4])
def test_other_rules_get_the_drills_that_arise_under_them(rules):
    rules = five_dice.load_rules(rules) if isinstance(rules, str) else small_rules(rules)
    tables, found = Tables(rules), 0
    for habit in ("chance-too-early", "wrong-box-given-up", "stray-die", "run-chased"):
        if TEMPTATIONS[habit].arises_under(rules):
            puzzle = finish(find_drill(habit, tables, Draws(habit)))
            found += puzzle is not None
            if puzzle is not None:
                best = lure_judged(puzzle, tables).best
                assert habit_between(puzzle.position, puzzle.lure, best) == habit
    assert found


def test_draws_are_even():
    draws = Draws("even")
    faces = [draws.die() for _ in range(6000)]
    assert all(900 < faces.count(face) < 1100 for face in range(1, 7))
    assert len({tuple(draws.shuffled([1, 2, 3])) for _ in range(100)}) == 6
