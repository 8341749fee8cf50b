import copy
import pickle
import random

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import five_dice
from five_dice.gym import FiveDiceEnv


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


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("rules", ["five-dice", "yahtzee", "yatzy"])
def test_gymnasiums_own_checker(rules):
    check_env(gymnasium.make("FiveDice-v0", rules=rules).unwrapped)


def test_the_mask_is_the_legal_moves():
    env = FiveDiceEnv()
    env.action_space.seed(1)
    (_, info), over = env.reset(seed=1), False
    while not over:
        mask, before = info["action_mask"], env.position
        assert mask.sum() == 31 * (before.rolls_left > 0) + len(before.pays())
        if not mask.all():
            assert env.step(mask.argmin())[4]["illegal"]
            assert env.position is before
        _, reward, over, _, info = env.step(env.action_space.sample(mask=mask))
        assert reward == env.position.sheet.total - before.sheet.total


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_the_environment_throws_its_own_dice(clone):
    env = FiveDiceEnv()
    env.reset(seed=1)
    twin = clone(env)
    twin.step(0)
    env.step(0)
    assert env.position == twin.position
    assert len({env.position, twin.position}) == 1


def test_results_know_the_levels_and_travel_between_processes(strategy):
    grade = pickle.loads(
        pickle.dumps(five_dice.grade(lambda at: strategy.advise(at)[0], 5, seed=1))
    )
    assert grade.win_rate("hard") == grade.win_rate(250)
    assert strategy.simulate(100, seed=1).win_rate("easy").value > 0.8
    assert strategy.odds().chance("hard") == pytest.approx(0.478274, abs=1e-5)
