"""The lessons against the solver: their figures, their examples and their order."""

import inspect
import re
from collections import Counter

import numpy as np
import pytest

import five_dice
from five_dice.core.coach import lesson_player
from five_dice.core.coach.lesson_player import lesson_move
from five_dice.core.coach.lessons import AVERAGE, BEST_AVERAGE, LESSONS, lesson_of
from five_dice.core.game.position import Position
from five_dice.core.review.habits import HABITS, habit_between
from five_dice.core.text.notation import read_dice, read_move, read_sheet
from tests.folk_player import folk_move
from tests.games import play

FOR_THE_AVERAGE = [lesson for lesson in LESSONS if lesson.example.target is None]


def judged(strategy, choose, games):
    """Each move of these games: its position, the move, the best action and the points lost."""
    log = [step for seed in range(games) for step in play(choose, seed).log]
    values = strategy.action_values(five_dice.observation_of([at for at, _ in log]))
    played = values[np.arange(len(log)), [five_dice.action_of(move, at) for at, move in log]]
    return log, np.nanargmax(values, axis=1), np.nanmax(values, axis=1) - played


def sentences(text):
    return re.split(r"(?<=\.) ", " ".join(text.split()))


def test_every_habit_has_one_lesson_and_one_lesson_is_for_a_target():
    assert sorted(habit for lesson in LESSONS for habit in lesson.habits) == sorted(dict(HABITS))
    assert not {lesson.id for lesson in LESSONS} & set(dict(HABITS))
    assert list(LESSONS[:-1]) == FOR_THE_AVERAGE
    assert all(len(sentences(lesson.rule)) <= 2 for lesson in LESSONS)
    assert lesson_of("from a later release") is None


def test_the_player_quotes_every_printed_line_and_uses_no_other_number():
    printed = [line for lesson in FOR_THE_AVERAGE for line in (lesson.rule, *lesson.details)]
    steps = [step for _, step in inspect.getmembers(lesson_player, inspect.isfunction)]
    quoted = [line for step in steps if step.__doc__ for line in sentences(step.__doc__)]
    assert sorted(quoted) == sorted(sentences(" ".join(printed)))
    source = inspect.getsource(lesson_player)
    beyond_dice = {number for number in re.findall(r"\d[\d.]*\b", source) if float(number) > 6}
    assert beyond_dice == set(re.findall(r"\d\d+", " ".join(printed))) == {"15", "20"}
    assert re.findall(r"from (\S+) import", source) == ["..game.dice", "..game.position"]


def test_following_the_lessons_averages_what_the_page_says(strategy):
    """A move that loses under a point is no mistake, whatever the target."""
    games = 600
    _, _, lost = judged(strategy, lesson_move, games)
    assert strategy.expected_total - lost.sum() / games == pytest.approx(AVERAGE + 0.5, abs=0.8)
    assert (lost >= 0.999).mean() < 0.08
    assert round(strategy.expected_total) == BEST_AVERAGE


def test_the_lessons_go_from_the_costliest_habit_of_folk_advice_down(strategy):
    games, margin = 500, 1  # in points a game, of a sample so small
    log, best, lost = judged(strategy, folk_move, games)
    costs = Counter()
    for at in np.nonzero(lost >= 1)[0]:
        position, move = log[at]
        best_move = five_dice.move_of(int(best[at]), position)
        costs[habit_between(position, move, best_move)] += lost[at] / games
    costliest = [max(costs[habit] for habit in lesson.habits) for lesson in FOR_THE_AVERAGE]
    assert costliest == pytest.approx(sorted(costliest, reverse=True), abs=margin)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
def test_an_example_shows_the_one_best_move_and_what_the_other_costs(strategy, lesson):
    example, rules = lesson.example, strategy.rules
    at = Position(read_sheet(rules, example.sheet), read_dice(example.dice), example.rolls_left)
    best, other = read_move(rules, example.best), read_move(rules, example.other)
    ranked = strategy.advise(at, target=example.target)
    unit = 1 if example.target is None else 100
    assert ranked[0] == best
    assert unit * ranked[1].loss >= 1
    assert round(unit * ranked[ranked.index(other)].loss) == example.cost
    if example.target is None:
        assert lesson_move(at) == best
        assert habit_between(at, other, best) in lesson.habits
    else:
        assert strategy.advise(at)[0] == other


def test_no_lesson_repeats_the_common_advice_that_is_wrong():
    def move(dice, rolls_left):
        empty = read_sheet(five_dice.load_rules(), "")
        return str(lesson_move(Position(empty, read_dice(dice), rolls_left)))

    assert (move("12344", 2), move("12344", 1)) == ("keep 4 4", "keep 1 2 3 4")
    assert move("35566", 0) == "chance"
