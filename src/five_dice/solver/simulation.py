"""Plays games in batches, each batch in lockstep on one thread."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from .jobs.planning import count_states, make_plan
from .kernels.games import (
    AT_RANDOM,
    FOR_MEAN,
    NUMBER,
    STATE,
    TOTAL,
    Work,
    new_work,
    play_games,
    regroup,
)
from .native.crew import Crew
from .results import Simulation
from .solving import chance_rows

if TYPE_CHECKING:
    from .tables import Tables

# Gets each game's box scores followed by its total, in the order of the games.
Rows = Callable[[Iterable[list[int]]], None]

_BATCH = 1 << 19
_ROWS_AT_A_TIME = 10_000
_DRAWS_PER_GAME = 256
_DRAWS_PER_ROUND = 12


def simulate(
    tables: "Tables", games: int, strategy: str, target: int | None, seed: int, rows: Rows | None
) -> Simulation:
    plan, layers = make_plan(tables.rules)
    means = np.asarray(tables.means)
    if strategy == "greedy":  # nothing after this round counts
        means = np.zeros(len(means), np.float32)
    for_target = strategy == "target" and target is not None
    chances = chance_rows(tables.checked_chances() if for_target else None)
    aim = (
        min(target or 0, 1 << 30) if for_target else AT_RANDOM if strategy == "random" else FOR_MEAN
    )
    stream = np.uint64(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8]))
    crew = Crew(lambda: new_work(plan), tables.progress, "Playing")
    batch = min(_BATCH, -(-games // len(crew.works)))
    results: dict[int, tuple[NDArray[np.int32], NDArray[np.int16]]] = {}

    def play_batch(first: int, work: Work) -> None:
        count = min(batch, games - first)
        now, spare = np.zeros((2, count, 4), np.int32)
        now[:, NUMBER] = np.arange(count, dtype=np.int32)
        now[:, STATE] = plan.lane_of[0, 0]
        scores = np.zeros((count if rows else 0, plan.boxes), np.int16)
        for played, layer in enumerate(layers[:-1]):
            if for_target:
                totals = np.zeros(now[:, TOTAL].max(initial=0) + 1, np.int32)
                regroup(now, spare, TOTAL, 0, totals)
                now, spare = spare, now
            states = np.zeros(count_states(plan, layer).sum(), np.int32)
            regroup(now, spare, STATE, int(plan.first_state[layer[0]]), states)
            now, spare = spare, now
            draw = first * _DRAWS_PER_GAME + played * _DRAWS_PER_ROUND
            play_games(now, work, plan, means, chances, aim, stream, draw, scores)
            crew.done += count / games / plan.boxes
            if crew.stopped:
                return
        in_order = np.zeros(count, np.int32)
        in_order[now[:, NUMBER]] = now[:, TOTAL]
        results[first] = in_order, scores

    crew.warm_up(lambda work: play_batch(games, work))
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
