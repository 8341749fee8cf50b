"""One game at a time."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..core.errors import IllegalMoveError
from ..core.game.position import Position
from ..library.actions import places_held
from ..library.arrays.observing import action_mask, observe
from ..library.game import Game
from ..library.rule_sets import DEFAULT, RulesLike, load_rules
from ..solver.jobs.shapes import KEEP_ACTIONS
from .terms import MOST_MASKED_IN_A_ROW, spaces_of

Observation = dict[str, Any]


class FiveDiceEnv(gymnasium.Env[Observation, np.int64]):
    """Actions 0 to 30 throw again, keeping die n if bit n is set; 31 + n takes box n.

    The reward is the points gained. An action that the mask forbids changes nothing, earns
    nothing and sets `info["illegal"]`; fifty in a row truncate the game.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012  (Gymnasium's form)

    def __init__(self, rules: RulesLike = DEFAULT, render_mode: str | None = None) -> None:
        self.rules = load_rules(rules)
        self.render_mode = render_mode
        self.observation_space, self.action_space = spaces_of(self.rules)
        self._masked_in_a_row = 0
        self._game: Game | None = None

    @property
    def position(self) -> Position:
        """The position as the rest of the library knows it, for `Strategy.advise`."""
        return self._started().position

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed, options=options)
        self._game = Game.start(self.rules, self._die)
        self._masked_in_a_row = 0
        return self._observe(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        before = after = self._started()
        if not self.action_space.contains(action):
            raise IllegalMoveError(f"there is no action {action!r} at {before.position}")
        legal = bool(self.action_masks()[int(action)])
        if legal and action < KEEP_ACTIONS:
            after = before.throw(places_held(int(action)))
        elif legal:
            after = before.take(self.rules.boxes[action - KEEP_ACTIONS].id)
        self._game = after
        observation, info = self._observe(illegal=not legal)
        self._masked_in_a_row = 0 if legal else self._masked_in_a_row + 1
        truncated = self._masked_in_a_row >= MOST_MASKED_IN_A_ROW and not after.over
        return observation, float(after.total - before.total), after.over, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        return action_mask(self.position)

    def render(self) -> Any:
        return str(self.position) if self.render_mode == "ansi" else None

    def _die(self) -> int:
        """A method, so that a copy of the environment throws its own dice."""
        return int(self.np_random.integers(1, 7))

    def _started(self) -> Game:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._game

    def _observe(self, illegal: bool) -> tuple[Observation, dict[str, Any]]:
        observation, sheet = observe(self.position), self.position.sheet
        info = {
            "action_mask": observation["action_mask"].copy(),
            "total": sheet.total,
            "extra_bonuses": sheet.extra_bonuses,
            "illegal": illegal,
        }
        return observation, info
