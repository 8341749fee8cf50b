"""A Gymnasium environment with an action mask. Needs the extra: pip install ".[gym]"."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .core.errors import IllegalMoveError
from .core.game.dice import DICE
from .core.game.outcomes import highest_pays
from .core.game.position import Position
from .library.game import Game
from .library.rule_sets import DEFAULT, RulesLike, load_rules

try:
    import gymnasium
    from gymnasium import spaces
except ImportError:
    raise ImportError("five_dice.gym needs Gymnasium: pip install gymnasium") from None

__all__ = ["FiveDiceEnv"]

_KEEP_ACTIONS = 2**DICE - 1  # keeping all five is not a move

Observation = dict[str, Any]


class FiveDiceEnv(gymnasium.Env[Observation, np.int64]):
    """Actions 0 to 30 throw again, keeping die n if bit n is set; 31 + n takes box n.

    The reward is the points gained. An action that the mask forbids changes nothing, earns
    nothing and sets `info["illegal"]`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012  (Gymnasium's form)

    def __init__(self, rules: RulesLike = DEFAULT, render_mode: str | None = None) -> None:
        self.rules = load_rules(rules)
        self.render_mode = render_mode
        boxes = len(self.rules.boxes)
        self.action_space = spaces.Discrete(_KEEP_ACTIONS + boxes)
        self.observation_space = spaces.Dict(
            {
                "dice": spaces.Box(1, 6, (DICE,), np.int64),
                "rolls_left": spaces.Discrete(self.rules.throws),
                "scores": spaces.Box(-1, np.array(highest_pays(self.rules)), (boxes,), np.int64),
                "action_mask": spaces.MultiBinary(_KEEP_ACTIONS + boxes),
            }
        )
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
        return self._observe(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        before = after = self._started()
        if not self.action_space.contains(action):
            raise IllegalMoveError(f"there is no action {action!r} at {before.position}")
        legal = bool(self.action_masks()[action])
        if legal and action < _KEEP_ACTIONS:
            after = before.throw(tuple(bool(action >> place & 1) for place in range(DICE)))
        elif legal:
            after = before.take(self.rules.boxes[action - _KEEP_ACTIONS].id)
        self._game = after
        observation, info = self._observe(illegal=not legal)
        return observation, float(after.total - before.total), after.over, False, info

    def action_masks(self) -> NDArray[np.int8]:
        position = self.position
        mask = np.zeros(_KEEP_ACTIONS + len(self.rules.boxes), np.int8)
        mask[:_KEEP_ACTIONS] = position.rolls_left > 0
        for number, _ in position.options():
            mask[_KEEP_ACTIONS + number] = 1
        return mask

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
        position = self.position
        scores = [-1 if score is None else score for score in position.sheet.scores]
        observation = {
            "dice": np.array(position.dice, np.int64),
            "rolls_left": np.int64(position.rolls_left),
            "scores": np.array(scores, np.int64),
            "action_mask": self.action_masks(),
        }
        info = {
            "action_mask": self.action_masks(),
            "total": position.sheet.total,
            "illegal": illegal,
        }
        return observation, info


gymnasium.register("FiveDice-v0", entry_point="five_dice.gym:FiveDiceEnv")
