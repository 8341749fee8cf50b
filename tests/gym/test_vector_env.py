import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

import five_dice
from five_dice.gym import FiveDiceVectorEnv, vector_env
from tests.games import small_rules

COUNT = 12


def pair(rules):
    return [
        gymnasium.make_vec("FiveDice-v0", COUNT, mode, rules=rules)
        for mode in ("vector_entry_point", "sync")
    ]


def assert_alike(ours, theirs):
    for mine, other in zip(ours, theirs, strict=True):
        if isinstance(mine, dict):
            assert mine.keys() == other.keys()
            assert [key for key in mine if not np.array_equal(mine[key], other[key])] == []
        else:
            assert data_equivalence(mine, other, exact=True)


@pytest.mark.parametrize("rules", ["five-dice", *map(small_rules, (1, 5, 13, 17, 20, 23))], ids=str)
def test_it_is_step_for_step_the_single_environment(rules, monkeypatch):
    """The agent hunts five alike, to meet jokers; its first game only picks masked actions."""
    monkeypatch.setattr(vector_env, "_FACES_AHEAD", 32)
    (ours, theirs), choices = pair(rules), np.random.default_rng(1)
    assert isinstance(ours, FiveDiceVectorEnv)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    shown = ours.reset(seed=7)
    assert_alike(shown, theirs.reset(seed=7))
    endings = np.zeros(2, int)
    for _ in range(500):
        dice, mask = shown[0]["dice"], shown[0]["action_mask"]
        assert ours.observation_space.contains(shown[0])
        row = {key: array[-1] for key, array in shown[0].items()}
        assert five_dice.position_of(row, rules).sheet.total == shown[-1]["total"][-1]
        commonest = (dice[:, :, None] == dice[:, None]).sum(axis=2).argmax(axis=1)
        keep = (dice == dice[np.arange(COUNT), commonest, None]) @ 2 ** np.arange(5)
        box = 31 + (mask[:, 31:] * choices.random(mask[:, 31:].shape)).argmax(axis=1)
        actions = np.where(mask[:, 0] & (keep < 31), keep, box)
        actions[0], actions[1] = 31, choices.integers(mask.shape[1])
        shown = ours.step(actions)
        assert_alike(shown, theirs.step(actions))
        endings += shown[2].sum(), shown[3].sum()
    assert endings.min() > 5


def test_seeds_and_partial_resets_follow_gymnasium():
    ours, theirs = pair("yatzy")
    some = np.arange(COUNT) % 2 == 0
    for seed, mask in ((list(range(50, 50 + COUNT)), None), (None, None), (3, some), (None, some)):
        shown = [
            env.reset(seed=seed, options=None if mask is None else {"reset_mask": mask})
            for env in (ours, theirs)
        ]
        assert_alike(shown[0][:1], shown[1][:1])
        assert_alike(*(env.step(np.full(COUNT, 3)) for env in (ours, theirs)))


def test_misuse_is_named():
    with pytest.raises(five_dice.InputError, match="whole number"):
        FiveDiceVectorEnv(0)
    env = FiveDiceVectorEnv(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([0, 0])
    env.reset()
    with pytest.raises(five_dice.IllegalMoveError, match="row 1: there is no action -1"):
        env.step([0, -1])
