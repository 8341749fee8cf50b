"""A match, in which the agents move one at a time."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from gymnasium.utils import seeding
from pettingzoo import AECEnv

from ..core.coach.computer_names import COMPUTERS
from ..core.coach.computers import choose
from ..core.coach.work import finish
from ..core.errors import FiveDiceError, IllegalMoveError, InputError
from ..core.game.match import MOST_SEATS
from ..core.game.position import Move, Position
from ..core.game.rules import Rules
from ..library.actions import places_held
from ..library.arrays.observing import action_mask
from ..library.bot_games import Bot
from ..library.game import Match
from ..solver.jobs.shapes import KEEP_ACTIONS
from ..solver.tables import Tables
from .match_terms import match_observation, match_space
from .terms import MOST_MASKED_IN_A_ROW, spaces_of


class MatchEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """Computers and bots are no agents: they move within `reset` and `step`.

    The only reward comes at the end, and is the agent's share of the win.
    """

    metadata = {  # noqa: RUF012  (PettingZoo's form)
        "name": "five_dice_match_v0",
        "render_modes": ["ansi"],
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int | Sequence[str | Bot | None], rules: Rules, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise InputError(f'render_mode is "ansi" or None, not {render_mode!r}')
        self._players, self.rules, self.render_mode = _checked(players), rules, render_mode
        self._names = tuple(f"player_{seat}" for seat in range(len(self._players)))
        agents = [name for name, p in zip(self._names, self._players, strict=True) if p is None]
        self.possible_agents = agents
        self.observation_spaces = {a: match_space(rules, len(self._names) - 1) for a in agents}
        self.action_spaces = {agent: spaces_of(rules)[1] for agent in agents}
        self._random = seeding.np_random()[0]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[self._names[self._seat_of(agent)]]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[self._names[self._seat_of(agent)]]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            if not isinstance(seed, int | np.integer) or seed < 0:
                raise InputError(f"a seed is a whole number from 0, not {seed!r}")
            self._random = seeding.np_random(int(seed))[0]
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._move_on(Match.start(self.rules, self._names, self._die), masked_in_a_row=0)

    def observe(self, agent: str) -> dict[str, Any]:
        """An agent that must wait sees the dice on the table, with no roll left and no action."""
        seat, match = self._seat_of(agent), self.match
        if seat == match.seat:
            return match_observation(match.position)
        own, *rivals = match.sheets[seat:] + match.sheets[:seat]
        seen = match_observation(Position(own, match.position.dice, 0, tuple(rivals)))
        seen["action_mask"][:] = 0
        return seen

    def step(self, action: Any) -> None:
        agent, match = self.agent_selection, self.match
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if getattr(action, "ndim", None) == 0:  # as NumPy and PyTorch give one number
            action = action.item()
        mask = action_mask(match.position)
        if not isinstance(action, int) or not 0 <= action < len(mask):
            last = len(mask) - 1
            raise IllegalMoveError(f"there is no action {action!r}; they go from 0 to {last}")
        if not mask[int(action)]:
            self._move_on(match, self._masked_in_a_row + 1)
        elif action < KEEP_ACTIONS:
            self._move_on(match.throw(places_held(action)), 0)
        else:
            self._move_on(match.play(Move(box=self.rules.boxes[action - KEEP_ACTIONS].id)), 0)

    def render(self) -> str | None:
        return f"{self.match}\n{self.match.position}" if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open, but PettingZoo asks for this beside `render`."""

    def _move_on(self, match: Match, masked_in_a_row: int) -> None:
        """To the next agent's move, or to the end."""
        while not match.over and (player := self._players[match.seat]) is not None:
            match = self._after_move_of(player, match)
        self.match, self._masked_in_a_row = match, masked_in_a_row
        self.agent_selection = self.agents[0] if match.over else self._names[match.seat]
        totals = {name: sheet.total for name, sheet in zip(self._names, match.sheets, strict=True)}
        highest = max(totals.values())
        winners = [name for name in totals if match.over and totals[name] == highest]
        self.rewards = {a: 1 / len(winners) if a in winners else 0.0 for a in self.agents}
        self.terminations = dict.fromkeys(self.agents, match.over)
        self.truncations = dict.fromkeys(self.agents, masked_in_a_row >= MOST_MASKED_IN_A_ROW)
        at_fault = self.agent_selection if masked_in_a_row else None
        self.infos = {a: {"total": totals[a], "illegal": a == at_fault} for a in self.agents}
        self._accumulate_rewards()

    def _after_move_of(self, player: str | Bot, match: Match) -> Match:
        at = match.position
        if isinstance(player, str):
            draw = self._random.random
            return match.play(finish(choose(player, at, at.rivals, self._tables, draw)))
        answer = player(at)
        try:
            return match.play(answer)
        except FiveDiceError as error:
            cause = f"the bot in seat {match.seat} played {answer!r} at {at}: {error}"
            raise IllegalMoveError(cause) from None

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            agents = ", ".join(self.possible_agents)
            raise InputError(f"there is no agent {agent!r}; choose from: {agents}")
        return self._names.index(agent)

    def _die(self) -> int:
        """A method, so that a copy of the environment throws its own dice."""
        return int(self._random.integers(1, 7))

    @cached_property
    def _tables(self) -> Tables:
        return Tables(self.rules)

    def __getstate__(self) -> dict[str, Any]:
        """A copy opens the tables anew, since they hold locks and mapped files."""
        return {key: value for key, value in vars(self).items() if key != "_tables"}


def _checked(players: int | Sequence[str | Bot | None]) -> tuple[str | Bot | None, ...]:
    if isinstance(players, int | np.integer) and players <= MOST_SEATS:
        players = [None] * int(players)
    if not isinstance(players, list | tuple) or not 2 <= len(players) <= MOST_SEATS:
        raise InputError(
            f'players is a number from 2 to {MOST_SEATS}, or as many seats, like [None, "champion"]'
        )
    for player in players:
        known = player in COMPUTERS if isinstance(player, str) else callable(player)
        if player is not None and not known:
            raise InputError(
                f"{player!r} cannot take a seat; give None for an agent, a bot's function,"
                f" or one of: {', '.join(COMPUTERS)}"
            )
    if None not in players:
        raise InputError("no seat is left for an agent; give None for one, or use five_dice.match")
    return tuple(players)
