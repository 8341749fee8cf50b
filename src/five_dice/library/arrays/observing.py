"""Positions in the environment's array form."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...core.errors import InputError
from ...core.game.position import Position
from ...solver.jobs.shapes import KEEP_ACTIONS

OPEN = -1


def action_mask(position: Position) -> NDArray[np.int8]:
    mask = np.zeros(KEEP_ACTIONS + len(position.sheet.scores), np.int8)
    mask[:KEEP_ACTIONS] = position.rolls_left > 0
    for number, _ in position.options():
        mask[KEEP_ACTIONS + number] = 1
    return mask


def observe(position: Position) -> dict[str, Any]:
    sheet = position.sheet
    scores = [OPEN if score is None else score for score in sheet.scores]
    return {
        "dice": np.array(position.dice, np.int64),
        "rolls_left": np.int64(position.rolls_left),
        "scores": np.array(scores, np.int64),
        "action_mask": action_mask(position),
    } | ({"extra_bonuses": np.int64(sheet.extra_bonuses)} if sheet.rules.extra_bonus else {})


def observe_all(positions: list[Position]) -> dict[str, Any]:
    if not positions or not all(isinstance(position, Position) for position in positions):
        raise InputError("an observation is made of a Position, and rows of one or more")
    if len({len(position.sheet.scores) for position in positions}) > 1:
        raise InputError("these positions are of different rules; make rows for each rule set")
    each = [observe(at) | {"extra_bonuses": np.int64(at.sheet.extra_bonuses)} for at in positions]
    return {key: np.stack([one[key] for one in each]) for key in each[0]}
