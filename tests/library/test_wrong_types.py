import numpy as np
import pytest

import five_dice
from five_dice.gym import FiveDiceVectorEnv, match_env, match_observation

CALLS = {
    "load_rules": lambda _, wrong: five_dice.load_rules(wrong),
    "score dice": lambda _, wrong: five_dice.score(wrong),
    "score box": lambda _, wrong: five_dice.score("11111", wrong),
    "new_game": lambda _, wrong: five_dice.new_game(dice=wrong),
    "new_match": lambda _, wrong: five_dice.new_match(wrong),
    "new_match dice": lambda _, wrong: five_dice.new_match(["Ana"], dice=wrong),
    "match_env": lambda _, wrong: match_env(wrong),
    "match_env seed": lambda _, wrong: match_env().reset(seed=wrong),
    "match_observation": lambda _, wrong: match_observation(wrong),
    "Move keep": lambda _, wrong: five_dice.Move(keep=wrong),
    "Move box": lambda _, wrong: five_dice.Move(box=wrong),
    "rolls_left": lambda strategy, wrong: strategy.advise("11111", wrong),
    "sheet": lambda strategy, wrong: strategy.advise("11111", sheet=wrong),
    "target": lambda strategy, wrong: strategy.win_chance(wrong),
    "rows": lambda strategy, wrong: strategy.action_values(wrong),
    "review": lambda _, wrong: five_dice.review(wrong),
    "observation_of": lambda _, wrong: five_dice.observation_of(wrong),
    "position_of": lambda _, wrong: five_dice.position_of(wrong),
    "seed": lambda _, wrong: FiveDiceVectorEnv(2).reset(seed=wrong),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_wrong_type_is_an_input_error(strategy, name):
    for wrong in ({"base": "yatzy"}, 1.5, object(), [1, "a"], np.ones((5, 5))):
        with pytest.raises(five_dice.InputError):
            CALLS[name](strategy, wrong)
