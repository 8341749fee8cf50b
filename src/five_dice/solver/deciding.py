"""Every decision of simulated games, a batch of games at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import native  # noqa: F401  (before the kernels, since it says so if Numba is missing)
from .jobs.draw_layout import DRAWS_PER_ROUND
from .jobs.planning import make_plan
from .jobs.sampling import new_game_work
from .jobs.shapes import NUMBER, TOTAL
from .kernels.game_steps import RANDOM_MOVE_DRAWS
from .kernels.replay import NOT_PLAYED, Decisions
from .strategies import sampler_for, stream_of
from .tables import Tables

_BATCH = 20_000


class Played(NamedTuple):
    """Some games: each one's box scores followed by its total, and the rows of their decisions."""

    results: NDArray[np.int64]
    rows: dict[str, NDArray[Any]]


def logged_games(
    tables: Tables, games: int, strategy: str, target: int | None, seed: int, random_moves: float
) -> Iterator[Played]:
    """Without random moves, they are the games that `simulation` plays with this seed."""
    machine, stream = tables.machine(), stream_of(seed)
    plan = make_plan(tables.rules, machine)
    sampler = sampler_for(tables, plan, machine, strategy, target, stream)
    work = new_game_work(plan, machine)._replace(
        random_moves=round(random_moves * RANDOM_MOVE_DRAWS)
    )
    for first in range(0, games, _BATCH):
        tables.progress("Playing", first / games)
        count = min(_BATCH, games - first)
        log = np.full((count, plan.boxes * DRAWS_PER_ROUND // 2), NOT_PLAYED, np.uint16)
        final = np.zeros((count, plan.boxes), np.int16)
        batch = sampler.start(first, count, work._replace(log=log), final)
        for played in range(plan.boxes):
            sum(sampler.play_round(batch, played))
        totals = np.zeros(count, np.int64)
        totals[batch.games[:, NUMBER]] = batch.games[:, TOTAL]

        size = np.count_nonzero(log != NOT_PLAYED)
        widths = {"dice": (5,), "scores": (plan.boxes,)}
        rows = {
            name: np.empty((size, *widths.get(name, ())), np.int64) for name in Decisions._fields
        }
        machine.call("replay.write_decisions", log, final, plan, stream, first, Decisions(**rows))
        yield Played(np.column_stack([final, totals]), rows)
