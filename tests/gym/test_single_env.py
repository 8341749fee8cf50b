import copy
import pickle

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from five_dice.gym import FiveDiceEnv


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


def test_an_agent_that_keeps_choosing_masked_actions_is_truncated():
    env = gymnasium.make("FiveDice-v0")
    env.reset(seed=1)
    assert [env.step(31)[3] for _ in range(50)] == [False] * 50  # the first takes Ones
    assert not env.step(0)[3]
    assert [env.step(31)[2:4] for _ in range(50)] == [(False, False)] * 49 + [(False, True)]
    assert (
        env.unwrapped.action_masks().dtype == env.get_wrapper_attr("action_masks")().dtype == "int8"
    )
