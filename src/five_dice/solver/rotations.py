"""Plays matches in batches: each deal once for every rotation of the seats.

A deal gives each seat its own dice, so every player meets all of its luck.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..core.game.sheet import Sheet
from .jobs.mean_table import state_of
from .jobs.planning import make_plan
from .jobs.sampling import new_game_work
from .jobs.shapes import NUMBER, SHEET, GameWork
from .kernels.arrays import Ints
from .native.crew import Crew
from .strategies import Faces, faces_of, sampler_for, stream_of
from .tables import Tables

# A player that no kernel plays. It takes a game's dice, and gives its sheet after each round.
Outsider = Callable[[Faces], list[Sheet]]

_BATCH = 1 << 15
_BATCH_WITH_OUTSIDERS = 1 << 9


class Rotations:
    """A game's *standing* is its sheet, its state and its total."""

    def __init__(
        self, tables: Tables, players: Sequence[str | Outsider], target: int | None, seed: int
    ) -> None:
        self._tables, self._seats = tables, len(players)
        self._machine = machine = tables.machine()
        self._plan = plan = make_plan(tables.rules, machine)
        self._streams = [stream_of(f"{seed}/{seat}") for seat in range(self._seats)]
        self._outsiders = {at: player for at, player in enumerate(players) if callable(player)}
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
        # By first deal, player and seat: each game's standing after each round.
        self._played_outside: dict[tuple[int, int, int], Ints] = {}

    def play(self, deals: int) -> Iterator[Ints]:
        """The final totals, some deals at a time: by deal, rotation and player."""
        crew, seats = self._crew, range(self._seats)
        size = min(
            _BATCH_WITH_OUTSIDERS if self._outsiders else _BATCH, -(-deals // len(crew.works))
        )
        results: dict[int, Ints] = {}

        def batch_at(first: int) -> range:
            return range(first, min(deals, first + size))

        def play_batch(first: int, works: list[GameWork]) -> None:
            share = 0.0 if self._outsiders else len(batch_at(first)) / deals / self._seats
            totals = [self._rotation(batch_at(first), by, works, share) for by in seats]
            results[first] = np.stack(totals, axis=1)

        play_batch(deals, crew.works[0])  # no deals, but it loads the kernels
        for wave in range(0, deals, size * len(crew.works)):
            firsts = range(wave, deals, size)[: len(crew.works)]
            self._played_outside = {
                (first, player, seat): self._play_outside(batch_at(first), player, seat, deals)
                for first in firsts
                for player in self._outsiders
                for seat in seats
            }
            crew.run(firsts, play_batch)
            yield from map(results.pop, firsts)

    def _rotation(self, deals: range, by: int, works: list[GameWork], share: float) -> Ints:
        seated = [(seat + by) % self._seats for seat in range(self._seats)]
        no_scores = np.zeros((0, self._plan.boxes), np.int16)
        batches = {
            seat: self._samplers[player, seat].start(
                deals.start, len(deals), works[seat], no_scores
            )
            for seat, player in enumerate(seated)
            if player not in self._outsiders
        }
        standings = np.zeros((len(deals), self._seats, 3), np.int64)
        standings[:] = self._standing(Sheet.empty(self._tables.rules))
        for played in range(self._plan.boxes):
            for seat, player in enumerate(seated):
                if seat in batches and not self._crew.stopped:
                    batch = batches[seat]
                    batch.rivals = np.ascontiguousarray(np.delete(standings, seat, axis=1))
                    done = sum(self._samplers[player, seat].play_round(batch, played))
                    self._crew.done += done * share / self._seats
                    standings[batch.games[:, NUMBER], seat] = batch.games[:, SHEET:]
                elif deals and seat not in batches:
                    standings[:, seat] = self._played_outside[deals.start, player, seat][:, played]
        return standings[:, np.argsort(seated), -1]

    def _play_outside(self, deals: range, player: int, seat: int, all_deals: int) -> Ints:
        """On the calling thread, and game by game, since a bot may remember its game so far."""
        games = []
        for deal in deals:
            sheets = self._outsiders[player](faces_of(self._machine, self._streams[seat], deal))
            games.append([self._standing(sheet) for sheet in sheets])
            self._crew.done += 1 / all_deals / self._seats / len(self._outsiders)
            self._tables.progress("Playing", min(self._crew.done, 1.0))
        return np.array(games, np.int64)

    def _standing(self, sheet: Sheet) -> tuple[int, int, int]:
        number, bucket = state_of(sheet, self._tables.mean_table.bucket_of)
        return number, int(self._plan.first_state[number]) + bucket, sheet.total
