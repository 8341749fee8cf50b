"""What both environments agree on."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ..core.game.dice import DICE
from ..core.game.outcomes import highest_pays
from ..core.game.rules import Rules
from ..library.arrays.observing import OPEN
from ..solver.jobs.shapes import KEEP_ACTIONS

MOST_MASKED_IN_A_ROW = 50  # then the game is truncated, since such an agent would never end it


def spaces_of(rules: Rules) -> "tuple[spaces.Dict, spaces.Discrete[np.int64]]":
    """Of observations, and of actions."""
    boxes = len(rules.boxes)
    observed: dict[str, spaces.Space[Any]] = {
        "dice": spaces.Box(1, 6, (DICE,), np.int64),
        "rolls_left": spaces.Discrete(rules.throws),
        "scores": spaces.Box(OPEN, np.array(highest_pays(rules)), (boxes,), np.int64),
        "action_mask": spaces.MultiBinary(KEEP_ACTIONS + boxes),
    }
    if rules.extra_bonus:
        observed["extra_bonuses"] = spaces.Discrete(boxes)
    return spaces.Dict(observed), spaces.Discrete(KEEP_ACTIONS + boxes)
