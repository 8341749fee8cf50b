"""Makes the tables that the library keeps on disk."""

import time
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.coach.work import finish
from ...core.game.rules import Rules
from ..jobs.chance_table import Layout
from ..jobs.levels import sampled_levels
from ..jobs.mean_table import solve_means
from ..jobs.planning import make_plan
from ..jobs.shapes import ChanceRows
from ..store.table_file import Table
from .native_machine import NativeMachine


def make_means(rules: Rules, machine: NativeMachine) -> Table:
    started = time.perf_counter()
    plan = make_plan(rules, machine)
    means = finish(solve_means(rules, plan, machine))
    arrays = {"means": means, "first_state": plan.first_state, "bucket_of": plan.bucket_of}
    return _timed_table(arrays, machine, started)


def make_chances(rules: Rules, machine: NativeMachine, rounds: int) -> Table:
    """For every target, in the last so many rounds."""
    started = time.perf_counter()
    plan = make_plan(rules, machine)
    layout = Layout(rules, plan, machine, None, None, max(0, plan.boxes - rounds))
    finish(layout.measure())
    rows = finish(layout.solve(f"Solving {rules.name} for every target"))
    return _timed_table({"bucket_of": plan.bucket_of} | rows._asdict(), machine, started)


def make_levels(rules: Rules, machine: NativeMachine, means: Sequence[float]) -> Table:
    sampling = sampled_levels(make_plan(rules, machine), machine, np.asarray(means))
    return Table(finish(sampling, machine.progress), {})


def rows_of(table: Table) -> ChanceRows:
    first_window, windows, chances = (np.asarray(table.whole(name)) for name in ChanceRows._fields)
    return ChanceRows(first_window, windows.reshape(-1, 3), chances)


def table_of(rows: ChanceRows) -> Table:
    return Table({}, {name: array.reshape(-1).data for name, array in rows._asdict().items()})


def _timed_table(arrays: dict[str, Any], machine: NativeMachine, started: float) -> Table:
    seconds = time.perf_counter() - started - machine.seconds_loading
    return Table({"seconds": seconds}, {name: a.reshape(-1).data for name, a in arrays.items()})
