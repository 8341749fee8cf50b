"""Makes the tables, from the full sheet back to the empty one."""

import time

import numpy as np

from ..core.game.rules import Rules
from .jobs.planning import Ints, Plan, count_states, make_plan, most_points, starts
from .kernels.chances import ChanceRows, solve_chances
from .kernels.lanes import LANES
from .kernels.means import solve_means
from .kernels.scratch import new_scratch
from .limits import highest_target
from .native import memory
from .native.crew import Crew
from .reporting import Progress
from .store.table_file import Table

_NO_SHEETS = np.zeros(0, np.int64)


def make_means(rules: Rules, progress: Progress) -> Table:
    started = time.perf_counter()
    plan, layers = make_plan(rules)
    states = [int(count_states(plan, layer).sum()) for layer in layers]
    means = memory.zeros(sum(states) + LANES, np.float32, "the table of expected totals")
    crew = Crew(lambda: new_scratch(plan), progress, f"Solving {rules.name}")
    seconds = time.perf_counter() - started
    crew.warm_up(lambda scratch: solve_means(_NO_SHEETS, scratch, plan, means))

    started = time.perf_counter()
    for filled in reversed(range(plan.boxes)):
        share = states[filled] / sum(states)
        crew.run_sheets(
            layers[filled],
            150,
            share,
            lambda some, scratch: solve_means(some, scratch, plan, means),
        )
    seconds += time.perf_counter() - started
    index = {"first_state": plan.first_state.data, "lane_of": plan.lane_of.ravel().data}
    return Table({"seconds": seconds}, {"means": means.data} | index)


def make_chances(rules: Rules, progress: Progress) -> Table:
    started = time.perf_counter()
    plan, layers = make_plan(rules)
    sheets = np.concatenate(layers)
    widths, settled_widths = _widths(plan, highest_target(rules))
    sizes = count_states(plan, sheets) * widths[sheets]
    first_chance = np.zeros_like(widths)
    first_chance[sheets] = LANES + starts(sizes)
    chances = memory.zeros(int(sizes.sum()) + 2 * LANES, np.float32, "the table of chances")
    rows = ChanceRows(chances, first_chance, widths)
    crew = Crew(lambda: new_scratch(plan), progress, f"Solving {rules.name} for every target")
    seconds = time.perf_counter() - started
    crew.warm_up(lambda scratch: solve_chances(_NO_SHEETS, scratch, plan, rows, settled_widths))

    started = time.perf_counter()
    for layer in reversed(layers[:-1]):
        share = (count_states(plan, layer) * widths[layer]).sum() / len(chances)
        crew.run_sheets(
            layer,
            8,
            share,
            lambda some, scratch: solve_chances(some, scratch, plan, rows, settled_widths),
        )
    seconds += time.perf_counter() - started
    return Table({"seconds": seconds}, {name: array.data for name, array in rows._asdict().items()})


def _widths(plan: Plan, highest: int) -> tuple[Ints, Ints]:
    """By sheet, the most points to come, with the bonus in play and with it settled."""
    every = np.arange(len(plan.first_state))
    open_boxes = ~every & (1 << plan.boxes) - 1
    five_alike_open = open_boxes & plan.five_alike_box != 0
    extra_rounds = np.bitwise_count(open_boxes).astype(np.int64) - five_alike_open
    extras = plan.extra_bonus * extra_rounds * (five_alike_open | (every >> plan.boxes))
    settled = most_points(plan, open_boxes) + extras
    bonus = plan.bonus * (count_states(plan, every) > 1)
    return np.minimum(settled + bonus, highest), np.minimum(settled, highest)


def chance_rows(table: Table | None) -> ChanceRows:
    """A table's arrays for the kernels; empty ones for play without a target."""
    if table is None:
        return ChanceRows(np.zeros(0, np.float32), _NO_SHEETS, _NO_SHEETS)
    return ChanceRows(*[np.asarray(table.whole(name)) for name in ChanceRows._fields])
