"""Many games at a time, in arrays."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ..core.errors import InputError
from ..core.game.dice import DICE
from ..library.arrays.many_games import Flags, ManyGames
from ..library.rule_sets import DEFAULT, RulesLike, load_rules
from .terms import MOST_MASKED_IN_A_ROW, spaces_of

Arrays = dict[str, Any]

_MOST_GAMES = 1_000_000
_FACES_AHEAD = 1024


class FiveDiceVectorEnv(VectorEnv[Arrays, NDArray[np.int64], NDArray[Any]]):
    """Step for step the same as `SyncVectorEnv` over `FiveDiceEnv`, seeds included.

    A game that has ended is dealt anew by the next step, which ignores its action.
    """

    metadata = {  # noqa: RUF012  (Gymnasium's form)
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self, num_envs: int = 1, rules: RulesLike = DEFAULT, render_mode: str | None = None
    ) -> None:
        if not isinstance(num_envs, int | np.integer) or not 1 <= num_envs <= _MOST_GAMES:
            raise InputError(f"the number of games is a whole number from 1 to {_MOST_GAMES:,}")
        self.num_envs, self.rules, self.render_mode = int(num_envs), load_rules(rules), render_mode
        self.single_observation_space, self.single_action_space = spaces_of(self.rules)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._games = ManyGames(self.rules, self.num_envs)
        self._dice = _DiceSources(self.num_envs)
        self._masked_in_a_row = np.zeros(self.num_envs, np.int64)
        self._ended: Flags | None = None

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Arrays, dict[str, Any]]:
        """A whole `seed` gives game n the seed + n. `options["reset_mask"]` picks the games."""
        every = np.ones(self.num_envs, bool)
        if not isinstance(options, Mapping | None):
            raise InputError('options are a mapping, like {"reset_mask": [True, False]}')
        which = np.asarray((options or {}).get("reset_mask", every))
        if which.shape != every.shape or which.dtype != bool:
            raise InputError(f"reset_mask must be {self.num_envs} booleans")
        if self._ended is None and not which.all():
            raise gymnasium.error.ResetNeeded("call reset() for all games first")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else seed
        listed = isinstance(seeds, Sequence | np.ndarray) and len(seeds) == self.num_envs
        if not (listed and all(isinstance(one, int | np.integer | None) for one in seeds)):
            raise InputError(f"give one whole number as the seed, or a list of {self.num_envs}")
        for number in np.flatnonzero(which).tolist():
            self._dice.seed(number, seeds[number])
        self._ended = ~which if self._ended is None else self._ended & ~which
        self._masked_in_a_row[which] = 0
        self._games.start(which)
        return self._throw(~every)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[Arrays, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        ended, games = self._ended, self._games
        if ended is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        before = games.total.copy()
        illegal = ~(games.play(games.checked(actions, self.num_envs)) | ended)
        rewards = np.subtract(games.total, before, dtype=np.float64)
        if ended.any():
            games.start(ended)
            rewards[ended] = 0
        self._masked_in_a_row = (self._masked_in_a_row + 1) * illegal
        terminated, truncated = games.over, self._masked_in_a_row >= MOST_MASKED_IN_A_ROW
        self._ended = terminated | truncated
        observation, info = self._throw(illegal)
        return observation, rewards, terminated, truncated, info

    def action_masks(self) -> NDArray[np.int8]:
        return self._games.mask.copy()

    def render(self) -> Any:
        shown = (str(self._games.position(number)) for number in range(self.num_envs))
        return tuple(shown) if self.render_mode == "ansi" else None

    def _throw(self, illegal: Flags) -> tuple[Arrays, dict[str, Any]]:
        games = self._games
        games.throw(self._dice.draw(games.to_throw))
        info = {
            "action_mask": self.action_masks(),
            "total": games.total.copy(),
            "extra_bonuses": games.extra_bonuses.copy(),
            "illegal": illegal,
        }
        # Gymnasium marks which games have each key.
        return games.observation(), info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}


class _DiceSources:
    """Each game has a generator of its own, whose faces are drawn ahead, many at a time."""

    def __init__(self, count: int) -> None:
        self._generators: dict[int, np.random.Generator] = {}
        self._faces = np.zeros((count, _FACES_AHEAD), np.int8)
        self._starts = np.arange(count) * _FACES_AHEAD
        self._used = np.zeros(count, np.int64)

    def seed(self, number: int, seed: int | None) -> None:
        if seed is not None or number not in self._generators:
            self._generators[number] = seeding.np_random(None if seed is None else int(seed))[0]
            self._used[number] = _FACES_AHEAD

    def draw(self, places: Flags) -> NDArray[np.int8]:
        for number in np.flatnonzero(self._used > _FACES_AHEAD - DICE).tolist():
            faces, used = self._faces[number], self._used[number]
            faces[:-used] = faces[used:]
            faces[-used:] = self._generators[number].integers(1, 7, used)
            self._used[number] = 0
        counts = places.view(np.int8) @ np.ones(DICE, np.int8)
        ends = np.cumsum(counts, dtype=np.int64)
        firsts = np.repeat(self._starts + self._used - (ends - counts), counts)
        self._used += counts
        drawn: NDArray[np.int8] = self._faces.take(firsts + np.arange(ends[-1]))
        return drawn
