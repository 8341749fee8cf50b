"""Plays games in batches, each batch in lockstep on one thread."""

from collections import Counter
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from .jobs.planning import make_plan
from .jobs.sampling import new_game_work
from .jobs.shapes import NUMBER, TOTAL, GameWork
from .native.crew import Crew
from .results import Simulation
from .strategies import sampler_for, stream_of
from .tables import Tables

# Gets each game's box scores followed by its total, in the order of the games.
Rows = Callable[[Iterable[list[int]]], None]

_BATCH = 1 << 19
_ROWS_AT_A_TIME = 10_000


def simulate(
    tables: Tables, games: int, strategy: str, target: int | None, seed: int, rows: Rows | None
) -> Simulation:
    machine = tables.machine()
    plan = make_plan(tables.rules, machine)
    sampler = sampler_for(tables, plan, machine, strategy, target, stream_of(seed))
    crew = Crew(lambda: new_game_work(plan, machine), lambda done: tables.progress("Playing", done))
    batch = min(_BATCH, -(-games // len(crew.works)))
    results: dict[int, tuple[NDArray[np.int32], NDArray[np.int16]]] = {}

    def play_batch(first: int, work: GameWork) -> None:
        count = min(batch, games - first)
        scores = np.zeros((count if rows else 0, plan.boxes), np.int16)
        playing = sampler.play(first, count, work, scores)
        try:
            while not crew.stopped:
                share = next(playing)
                crew.done += share * count / games
        except StopIteration as ended:
            in_order = np.zeros(count, np.int32)
            in_order[ended.value[0][:, NUMBER]] = ended.value[0][:, TOTAL]
            results[first] = in_order, scores

    play_batch(games, crew.works[0])  # no games, but it loads the kernels
    counts: Counter[int] = Counter()
    wave = batch * len(crew.works)
    for first in range(0, games, wave):
        results.clear()
        crew.run(range(first, min(games, first + wave), batch), play_batch)
        for _, (totals, scores) in sorted(results.items()):
            counts.update(dict(enumerate(np.bincount(totals).tolist())))
            for at in range(0, len(scores), _ROWS_AT_A_TIME):
                part = slice(at, at + _ROWS_AT_A_TIME)
                if rows:
                    rows(np.column_stack([scores[part], totals[part]]).tolist())
    return Simulation(
        seed,
        {total: count for total, count in sorted(counts.items()) if count},
        total_of=tables.level_total,
    )
