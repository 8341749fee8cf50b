"""The built-in strategies, as samplers that the kernels drive, and the dice that they get."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.coach.champion import champion_rounds
from ..core.coach.computer_names import CHAMPION
from ..core.coach.slips import SLIPS, breaks_hand, holds_enough, keeps_for
from ..core.game.dice import DICE
from ..core.game.lattice import ROLLS
from ..core.game.outcomes import once_per_rules
from ..core.game.position import Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from .jobs.chance_table import no_rows
from .jobs.draw_layout import DRAWS_PER_GAME, DRAWS_PER_ROUND
from .jobs.sampling import Batch, Sampler
from .jobs.shapes import AT_RANDOM, HIGH, KEEPS, Plan
from .kernels.arrays import Ints
from .kernels.contest import new_contest
from .kernels.plane import HANDFUL, NODE
from .kernels.slipping import SlipTables
from .native.native_machine import NativeMachine
from .tables import Tables

_NO_CONTEST = new_contest(np.zeros((0, 0, 3), np.int64), 0)
_NO_BOXES = np.zeros((0, 0), np.int64)
_NO_SLIPS = SlipTables(0.0, 0.0, 0.0, _NO_BOXES, _NO_BOXES, np.zeros((0, 0), np.bool_))

Faces = list[list[list[int]]]


def sampler_for(
    tables: Tables,
    plan: Plan,
    machine: NativeMachine,
    strategy: str,
    target: int | None,
    stream: int,
) -> Sampler:
    means = np.asarray(tables.mean_table.means)
    if strategy in SLIPS or strategy == CHAMPION:
        return Computer(tables, plan, machine, strategy, stream)
    if strategy == "greedy":  # nothing after this round counts
        return Sampler(plan, machine, np.zeros(len(means), np.float32), stream)
    if strategy == "random":
        return Sampler(plan, machine, means, stream, AT_RANDOM)
    if strategy == "target" and target is not None:
        return Sampler(plan, machine, means, stream, min(target, 1 << 30), tables.all_chances())
    return Sampler(plan, machine, means, stream)


class Computer(Sampler):
    def __init__(
        self, tables: Tables, plan: Plan, machine: NativeMachine, name: str, stream: int
    ) -> None:
        self._means, self._stream = np.asarray(tables.mean_table.means), stream
        super().__init__(plan, machine, self._means, stream)
        self._rows, self._slips, self._rounds_to_win = no_rows(machine), _NO_SLIPS, 0
        if name == CHAMPION:
            self._rounds_to_win = champion_rounds(tables.rules)
            self._rows = tables.last_chances(self._rounds_to_win)
        else:
            slips = SLIPS[name]
            costliest = slips.costliest(tables.rules, tables.points)
            self._slips = SlipTables(slips.second, slips.third, costliest, *_keeps(tables.rules))
        self._most_to_come = int(self._rows.windows[:, HIGH].max(initial=0))

    def plays_to_win(self, played: int) -> bool:
        """Whether, in a match, the round after so many needs the rivals' standings."""
        return self._plan.boxes - played <= self._rounds_to_win

    def play_one(
        self, batch: Batch, number: int, played: int, rivals: Sequence[tuple[int, int, int]]
    ) -> None:
        """One game's round. The batch's games are in the order of their numbers."""
        if batch.rivals is None:
            batch.rivals = np.zeros((batch.count, len(rivals), 3), np.int64)
        batch.rivals[number] = rivals
        draw = batch.first * DRAWS_PER_GAME + played * DRAWS_PER_ROUND
        self._play_some(batch.games[number : number + 1], batch, played, draw)

    def _play_some(self, games: Any, batch: Batch, played: int, draw: int) -> None:
        to_win = batch.rivals is not None and self.plays_to_win(played)
        contest = new_contest(batch.rivals, self._most_to_come) if to_win else _NO_CONTEST
        given = self._means, self._rows, self._slips, contest, self._stream, draw, batch.scores
        self._machine.call("computer_games.play_computers", games, batch.work, self._plan, *given)


@once_per_rules
def _keeps(rules: Rules) -> tuple[Ints, Ints, NDArray[np.bool_]]:
    """Which keeps are plausible, as `SlipTables` holds it."""
    played_for = np.zeros((len(ROLLS), KEEPS), np.int64)
    breaks = np.zeros_like(played_for)
    for place, roll in enumerate(ROLLS):
        position = Position(Sheet.empty(rules), roll, 1)
        for number in range(len(rules.boxes)):
            for keep in keeps_for(rules, number, position):
                played_for[place, NODE[keep]] |= 1 << number
            for keep in position.keeps():
                if breaks_hand(rules, number, roll, keep):
                    breaks[place, NODE[keep]] |= 1 << number
    keeps = HANDFUL[:KEEPS]
    enough = np.array([[holds_enough(k, best) for best in [*keeps, None]] for k in keeps])
    return played_for, breaks, enough


def stream_of(seed: int | str) -> int:
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8], signed=True)


def draws_of(machine: NativeMachine, stream: int, game: int, below: int) -> Ints:
    """All that a game may draw: by round and rolls left, for the dice and for the move."""
    draws = np.zeros((DRAWS_PER_GAME // DRAWS_PER_ROUND, DRAWS_PER_ROUND // 2, 2), np.int64)
    machine.call("draws.list_draws", stream, game * DRAWS_PER_GAME, below, draws.reshape(-1))
    return draws


def faces_of_games(machine: NativeMachine, stream: int, first: int, count: int) -> NDArray[np.int8]:
    """By game, round and rolls left, five faces; a throw takes the first of them."""
    drawn = np.array(
        [draws_of(machine, stream, first + n, 6**DICE)[:, :, :1] for n in range(count)], np.int16
    )
    return (drawn // 6 ** np.arange(DICE, dtype=np.int16)[::-1] % 6 + 1).astype(np.int8)


def faces_of(machine: NativeMachine, stream: int, game: int) -> Faces:
    faces: Faces = faces_of_games(machine, stream, game, 1)[0].tolist()
    return faces
