"""The exact distribution of the final total, carried forward from a sheet to the end."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from ...core.game.sheet import Sheet
from ..jobs.planning import Doubles, Ints, Plan, count_states, make_plan, most_points, starts
from ..kernels.carry import NO_TARGET, Slots, Work, carry_forward, new_work
from ..results import BoxOdds, Odds
from ..solving import chance_rows
from ..store.table_file import Table
from . import memory
from .crew import Crew

if TYPE_CHECKING:
    from ..tables import Tables

LEVEL_SHARES = {"easy": 0.97, "normal": 0.80, "hard": 0.48}


def exact_odds(tables: "Tables", start: Sheet, target: int | None) -> Odds:
    rules = tables.rules
    rows = chance_rows(None if target is None else tables.checked_chances())
    plan, layers = make_plan(rules)
    layers = [
        layer[layer & start.filled == start.filled] for layer in layers[-start.rounds_left - 1 :]
    ]
    slots, sizes = _lay_out(plan, layers)
    now, later = memory.zeros(2 * max(sizes), np.float64, "the distribution").reshape(2, -1)
    sheet, lane = tables.state(start)
    before_lane = slots.upper_room[sheet] + lane * slots.lower_room[sheet] - start.upper_total
    now[slots.first[sheet] + (before_lane if lane else 0) + start.total] = 1.0

    def carry(now: Doubles, later: Doubles, sheets: Ints, work: Work) -> None:
        aim = NO_TARGET if target is None else min(target, 1 << 30)
        carry_forward(sheets, work, plan, np.asarray(tables.means), rows, aim, slots, now, later)

    crew = Crew(lambda: new_work(plan), tables.progress, "Working out the distribution")
    crew.warm_up(partial(carry, now, later, layers[0][:0]))
    for layer, size in zip(layers[:-1], sizes, strict=False):
        for group in _groups_without_common_next_sheet(plan, layer):
            share = size / sum(sizes) * len(group) / len(layer)
            crew.run_sheets(group, 100 if target is None else 4, share, partial(carry, now, later))
        now, later = later, now

    totals = np.zeros(max(sizes))
    for full in layers[-1]:
        width = slots.lower_room[full] + slots.upper_room[full]
        totals[:width] += now[slots.first[full] :][:width]
    points, zeros, bonus = np.sum([work.tally for work in crew.works], axis=0).T.round(12).tolist()
    boxes = {
        box.id: BoxOdds(points[n], zeros[n]) if score is None else BoxOdds(score, float(score == 0))
        for n, (box, score) in enumerate(zip(rules.boxes, start.scores, strict=True))
    }
    distribution = {int(total): float(totals[total]) for total in np.flatnonzero(totals)}
    return Odds(
        distribution, min(1.0, sum(bonus) + start.bonus_earned), boxes, total_of=tables.level_total
    )


def make_levels(tables: "Tables") -> Table:
    """The totals that play for the mean reaches in the levels' shares of games, to ten."""
    odds = exact_odds(tables, Sheet.empty(tables.rules), None)
    reached = {
        level: max(total for total in odds.distribution if odds.chance(total) >= share)
        for level, share in LEVEL_SHARES.items()
    }
    return Table({level: (total + 5) // 10 * 10 for level, total in reached.items()}, {})


def _lay_out(plan: Plan, layers: list[Ints]) -> tuple[Slots, list[int]]:
    every = np.arange(len(plan.first_state))
    filled = every & (1 << plan.boxes) - 1
    extras = (every >> plan.boxes) * (np.bitwise_count(filled).astype(np.int64) - 1)
    lower_room = most_points(plan, filled & ~plan.upper_boxes) + extras * plan.extra_bonus + 1
    upper_room = most_points(plan, filled & plan.upper_boxes) + plan.bonus
    first, sizes = np.zeros_like(every), []
    for layer in layers:
        room = upper_room[layer] + count_states(plan, layer) * lower_room[layer]
        first[layer] = starts(room)
        sizes.append(int(room.sum()))
    return Slots(first, lower_room, upper_room), sizes


def _groups_without_common_next_sheet(plan: Plan, layer: Ints) -> list[Ints]:
    """Two sheets with a common next sheet differ by a swap of two boxes, so their box
    numbers add up differently, modulo the number of boxes. Within a group, threads never meet."""
    sums = np.sum([(layer >> box & 1) * box for box in range(plan.boxes)], axis=0) % plan.boxes
    return [layer[sums == group] for group in np.unique(sums)]
