import pickle
import random

import numpy as np
import pytest

import five_dice
from tests.games import small_rules


def test_best_play_loses_nothing(strategy):
    grade = five_dice.grade(lambda position: strategy.advise(position)[0], 10, seed=1)
    assert grade.points_lost.high == pytest.approx(0, abs=1e-9)


def test_points_lost_measure_the_gap_to_best_play(strategy):
    choices = random.Random(1)
    grade = five_dice.grade(lambda position: choices.choice(position.moves()), 100, seed=1)
    true_mean = strategy.simulate(100_000, "random", seed=1).mean
    assert grade.mean_interval.low < true_mean < grade.mean_interval.high
    assert grade.points_lost.low < strategy.expected_total - true_mean < grade.points_lost.high


@pytest.mark.parametrize("move", ["ones", "keep none", "nonsense", None])
def test_an_illegal_move_names_the_position(move):
    with pytest.raises(five_dice.IllegalMoveError, match=r"dice( \d){5}, rolls left \d, sheet"):
        five_dice.grade(lambda _: move, 1)


@pytest.mark.parametrize("rules", ["five-dice", "yahtzee", small_rules(13)])
def test_a_policy_over_batches_is_graded_as_the_same_bot_is(rules):
    def bot(position):
        return five_dice.move_of(policy(five_dice.observation_of([position]))[0], position)

    def policy(rows):
        """Keeps the sixes, then takes the last box that it may."""
        keep = (rows["dice"] == 6) @ 2 ** np.arange(5)
        box = rows["action_mask"].shape[1] - 1 - rows["action_mask"][:, ::-1].argmax(axis=1)
        return np.where((rows["rolls_left"] > 0) & (keep < 31), keep, box)

    one, many = (
        five_dice.grade(bot, 30, rules, 4),
        five_dice.grade(policy, 30, rules, 4, batched=True),
    )
    assert one.counts == many.counts
    assert one.points_lost.value == pytest.approx(many.points_lost.value, abs=0.001)


def test_bots_with_one_seed_get_the_same_dice_round_by_round():
    def first_throws(choose):
        seen = []
        five_dice.grade(lambda at: seen.append(at) or choose(at.moves()), 3, seed=8)
        return [position.dice for position in seen if position.rolls_left == 2]

    assert first_throws(lambda moves: moves[0]) == first_throws(lambda moves: moves[-1])


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        (lambda rows: np.full(len(rows["dice"]), 31), "masked action 31 in row 0, at dice"),
        (lambda rows: np.full(len(rows["dice"]), 44), "row 0: there is no action 44"),
        (lambda rows: 0, "expected 3 actions"),
        (lambda rows: np.zeros(3), "whole numbers"),
    ],
)
def test_a_policys_illegal_action_is_named(policy, message):
    with pytest.raises(five_dice.IllegalMoveError, match=message):
        five_dice.grade(policy, 3, batched=True)


def test_a_grade_says_which_rules_were_used():
    for rules, name in (("five-dice", "Five Dice"), ("yahtzee", "Yahtzee")):
        grade = five_dice.grade(lambda at: at.moves()[0], 1, rules)
        assert repr(grade).startswith(f"<Grade of 1 games of {name}: ")


def test_results_know_the_levels_and_travel_between_processes(strategy):
    grade = pickle.loads(
        pickle.dumps(five_dice.grade(lambda at: strategy.advise(at)[0], 5, seed=1))
    )
    assert grade.win_rate("hard") == grade.win_rate(250)
    assert strategy.simulate(100, seed=1).win_rate("easy").value > 0.8
    assert strategy.odds().chance("hard") == pytest.approx(0.478274, abs=1e-5)
