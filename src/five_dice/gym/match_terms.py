"""What an agent of a match sees."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ..core.errors import InputError
from ..core.game.outcomes import highest_pays
from ..core.game.position import Position
from ..core.game.rules import Rules
from ..library.arrays.observing import OPEN, observe
from .terms import spaces_of


def match_observation(position: Position) -> dict[str, Any]:
    """A position of a match as `match_env` shows it, so that a policy can play as a bot."""
    if not isinstance(position, Position) or not position.rivals:
        raise InputError("this needs a Position with rivals; for one alone, use observation_of")
    row, rivals = observe(position), position.rivals
    mask = row.pop("action_mask")
    scores = [[OPEN if score is None else score for score in rival.scores] for rival in rivals]
    row["rival_scores"] = np.array(scores, np.int64)
    row["totals"] = np.array([sheet.total for sheet in (position.sheet, *rivals)], np.int64)
    if position.sheet.rules.extra_bonus:
        row["rival_extra_bonuses"] = np.array([rival.extra_bonuses for rival in rivals], np.int64)
    return {"observation": row, "action_mask": mask}


def match_space(rules: Rules, rivals: int) -> spaces.Dict:
    row, pays = dict(spaces_of(rules)[0].spaces), highest_pays(rules)
    mask = row.pop("action_mask")
    highest = sum(pays) + rules.bonus_at(rules.threshold) + len(pays) * rules.extra_bonus
    row["rival_scores"] = spaces.Box(OPEN, np.tile(pays, (rivals, 1)), dtype=np.int64)
    row["totals"] = spaces.Box(0, highest, (rivals + 1,), np.int64)
    if rules.extra_bonus:
        row["rival_extra_bonuses"] = spaces.Box(0, len(pays) - 1, (rivals,), np.int64)
    return spaces.Dict({"observation": spaces.Dict(row), "action_mask": mask})
