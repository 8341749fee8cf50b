import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import five_dice
from five_dice import IllegalMoveError, InputError
from five_dice.gym import match_env, match_observation
from five_dice.library.rule_sets import RULE_SETS
from tests.games import TINY

SMALL = RULE_SETS.from_text(TINY)


def first_box(position):
    return position.moves()[0]


def play_out(env):
    """Each agent's reward, when all take their last legal action."""
    rewards = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, _ = env.last()
        rewards[agent] += reward
        env.step(None if terminated or truncated else np.flatnonzero(seen["action_mask"])[-1])
    return rewards


# A finished match has no legal action.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, "five-dice"), (12, "yahtzee"), (["casual", None, first_box, None, "champion"], SMALL)],
)
def test_it_passes_pettingzoos_own_tests(players, rules):
    api_test(match_env(players, rules))
    seed_test(lambda: match_env(players, rules))


def test_the_reward_is_the_share_of_the_win():
    env, shares = match_env([None, first_box, None], SMALL), set()
    for seed in range(150):
        env.reset(seed=seed)
        rewards = play_out(env)
        totals = [sheet.total for sheet in env.match.sheets]
        won = [(total == max(totals)) / totals.count(max(totals)) for total in totals]
        assert rewards == {"player_0": won[0], "player_2": won[2]}
        shares |= set(won)
    assert shares >= {0, 0.5, 1}


def test_each_agent_sees_its_rivals_in_turn_and_only_one_may_act():
    env = match_env(3, "yahtzee")
    env.reset(seed=1)
    chance = five_dice.action_of("chance", env.match.position)
    points = sum(env.match.position.dice)
    env.step(chance)
    seen = [env.observe(agent) for agent in env.agents]
    assert [s["observation"]["totals"].tolist().index(points) for s in seen] == [0, 2, 1]
    assert seen[1]["observation"]["rival_scores"][:, chance - 31].tolist() == [-1, points]
    assert [bool(s["action_mask"].any()) for s in seen] == [False, True, False]
    assert all(env.observation_space("player_0").contains(s) for s in seen)
    np.testing.assert_equal(seen[1], match_observation(env.match.position))


def test_the_champion_outplays_eleven_careless_rivals():
    env = match_env([None] * 11 + ["champion"], SMALL)
    env.reset(seed=1)
    play_out(env)
    reviews = five_dice.review_match(env.match.record)
    assert len(reviews) == 12
    assert reviews[-1].lost < min(review.lost for review in reviews[:-1])


def test_a_copy_plays_on_alike_with_dice_of_its_own():
    env = match_env(["club", None], SMALL)
    env.reset(seed=3)
    copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), env]
    for each in copies:
        play_out(each)
    assert len({each.match.record for each in copies}) == 1


def test_masked_actions_change_nothing_and_truncate_in_the_end():
    env = match_env()
    env.reset(seed=1)
    for action in (0, 0):
        env.step(action)
    record = env.match.record
    for _ in range(50):
        assert not any(env.truncations.values())
        env.step(0)
        assert [info["illegal"] for info in env.infos.values()] == [True, False]
    assert env.match.record == record
    assert play_out(env) == {"player_0": 0, "player_1": 0}


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        (1, "2 to 12"),
        (10**12, "2 to 12"),
        ("champion", "2 to 12"),
        ([None, "champ"], "one of: casual, club, strong, champion"),
        (["club", "champion"], "no seat is left for an agent"),
    ],
)
def test_bad_players_are_refused(players, cause):
    with pytest.raises(InputError, match=cause):
        match_env(players)


def test_bad_actions_and_agents_are_refused():
    env = match_env([None, lambda _: "sevens"])
    env.reset(seed=1)
    for action in (None, -1, 44, 1.0, "ones", [1]):
        with pytest.raises(IllegalMoveError, match="they go from 0 to 43"):
            env.step(action)
    with pytest.raises(InputError, match="choose from: player_0"):
        env.observe("player_1")
    with pytest.raises(IllegalMoveError, match="the bot in seat 1 played 'sevens'"):
        env.step(31)
