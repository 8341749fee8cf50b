"""Plays the games of `simulate --decisions`, and hands on their decisions batch by batch."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np

from ..library.actions import action_of, observation_of
from ..library.arrays.teaching import Teacher
from ..library.game import Game
from ..solver.results import Simulation
from ..solver.tables import Tables, Target
from .game_files import WriteDecisions, WriteGames

_BOT_GAMES_AT_A_TIME = 200


class Lessons:
    """The best action is that for `target`, or without one for the mean."""

    def __init__(self, tables: Tables, target: Target | None, write: WriteDecisions) -> None:
        self.teacher = Teacher(tables)
        self._tables, self._target, self._write = tables, target, write

    def of_strategy(
        self, name: str, games: int, seed: int, random_moves: float, rows: WriteGames | None
    ) -> Simulation:
        counts: Counter[int] = Counter()
        for batch in self.teacher.batches(games, seed, self._target, random_moves, name):
            self._write(batch.rows)
            counts.update(batch.results[:, -1].tolist())
            if rows:
                rows(batch.results.tolist())
        return Simulation(seed, dict(sorted(counts.items())), total_of=self._tables.level_total)

    def of_bot(self, games: Iterator[Game]) -> Iterator[Game]:
        numbered = enumerate(games, 1)
        while some := list(islice(numbered, _BOT_GAMES_AT_A_TIME)):
            moves = [(number, at, move) for number, game in some for at, move in game.log]
            rows = observation_of(position for _, position, _ in moves)
            rows["game"] = np.array([number for number, _, _ in moves], np.int64)
            rows["played"] = np.array([action_of(move, at) for _, at, move in moves], np.int64)
            self._write(self.teacher.taught(rows, self._target))
            yield from (game for _, game in some)
