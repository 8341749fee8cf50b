"""Plays matches in batches: each deal once for every rotation of the seats.

A deal gives each seat its own dice, so every player meets all of its luck.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ..core.game.sheet import Sheet
from .jobs.mean_table import state_of
from .jobs.planning import make_plan
from .jobs.sampling import new_game_work
from .jobs.shapes import NUMBER, SHEET, GameWork
from .kernels.arrays import Ints
from .native.crew import Crew
from .strategies import Computer, sampler_for, stream_of
from .tables import Tables

_BATCH = 1 << 15


class Rotations:
    """For built-in strategies. A game's *standing* is its sheet, its state and its total."""

    def __init__(
        self, tables: Tables, players: Sequence[object], target: int | None, seed: int
    ) -> None:
        self._tables, self._seats = tables, len(players)
        self._machine = machine = tables.machine()
        self._plan = plan = make_plan(tables.rules, machine)
        self._streams = [stream_of(f"{seed}/{seat}") for seat in range(self._seats)]
        self._samplers = {
            (player, seat): sampler_for(tables, plan, machine, name, target, stream)
            for player, name in enumerate(players)
            if isinstance(name, str)
            for seat, stream in enumerate(self._streams)
        }
        self._crew = Crew(
            lambda: [new_game_work(plan, machine) for _ in players],
            lambda done: tables.progress("Playing", done),
        )

    def play(self, deals: int) -> Iterator[Ints]:
        """The final totals, some deals at a time: by deal, rotation and player."""
        crew, seats = self._crew, range(self._seats)
        size = min(_BATCH, -(-deals // len(crew.works)))
        results: dict[int, Ints] = {}

        def play_batch(first: int, works: list[GameWork]) -> None:
            batch = range(first, min(deals, first + size))
            share = len(batch) / deals / self._seats
            results[first] = np.stack([self._rotation(batch, by, works, share) for by in seats], 1)

        play_batch(deals, crew.works[0])  # no deals, but it loads the kernels
        for wave in range(0, deals, size * len(crew.works)):
            firsts = range(wave, deals, size)[: len(crew.works)]
            crew.run(firsts, play_batch)
            yield from map(results.pop, firsts)

    def _rotation(self, deals: range, by: int, works: list[GameWork], share: float) -> Ints:
        samplers = [self._samplers[player, seat] for seat, player in enumerate(self._seated(by))]
        no_scores = np.zeros((0, self._plan.boxes), np.int16)
        batches = [
            sampler.start(deals.start, len(deals), work, no_scores)
            for sampler, work in zip(samplers, works, strict=True)
        ]
        standings = np.zeros((len(deals), self._seats, 3), np.int64)
        standings[:] = self._standing(Sheet.empty(self._tables.rules))
        for played in range(self._plan.boxes):
            for seat, (sampler, batch) in enumerate(zip(samplers, batches, strict=True)):
                if self._crew.stopped:
                    break
                if isinstance(sampler, Computer) and sampler.plays_to_win(played):
                    batch.rivals = np.ascontiguousarray(np.delete(standings, seat, axis=1))
                self._crew.done += sum(sampler.play_round(batch, played)) * share / self._seats
                batch.rivals = None
                standings[batch.games[:, NUMBER], seat] = batch.games[:, SHEET:]
        return np.roll(standings[:, :, -1], by, axis=1)

    def _seated(self, by: int) -> list[int]:
        """The player in each seat."""
        return [(seat + by) % self._seats for seat in range(self._seats)]

    def _standing(self, sheet: Sheet) -> tuple[int, int, int]:
        number, bucket = state_of(sheet, self._tables.mean_table.bucket_of)
        return number, int(self._plan.first_state[number]) + bucket, sheet.total
