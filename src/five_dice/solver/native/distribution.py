"""The exact distribution of the final total, carried forward from a sheet to the end."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ...core.game.sheet import Sheet
from ..jobs.chance_table import no_rows
from ..jobs.mean_table import state_of
from ..jobs.planning import layers_of, make_plan, most_endings, new_scratch, new_values
from ..jobs.room import check_room
from ..jobs.shapes import KEEPS, ChanceRows, Plan
from ..kernels.arrays import Ints
from ..kernels.carry import NO_TARGET, Slots, Work
from ..results import BoxOdds, Odds
from .crew import Crew
from .native_machine import NativeMachine

_DOING = "Working out the distribution"


class Distribution:
    """Laid out when made, so that its size is known before any table is solved for it."""

    def __init__(self, start: Sheet, machine: NativeMachine) -> None:
        self._start, self._machine = start, machine
        self._plan = plan = make_plan(start.rules, machine)
        layers = [sheets for sheets, _, _ in layers_of(plan, machine)[-start.rounds_left - 1 :]]
        self._layers = [layer[layer & start.filled == start.filled] for layer in layers]
        self._slots, self._sizes = _lay_out(plan, self._layers)
        self.bytes_needed = 2 * 8 * max(self._sizes)

    def check_room(self) -> None:
        check_room(self._machine, self.bytes_needed, "the distribution")

    def odds(
        self,
        means: Any,
        target: int | None = None,
        rows: ChanceRows | None = None,
        total_of: Callable[[int | str], int] = int,
    ) -> Odds:
        plan, machine, slots, start = self._plan, self._machine, self._slots, self._start
        self.check_room()
        now, later = machine.zeros("d", 2, max(self._sizes))
        sheet, bucket = state_of(start, machine.numbers(plan.bucket_of))
        before_bucket = slots.upper_room[sheet] + bucket * slots.lower_room[sheet]
        known = int(plan.upper_of[sheet & plan.upper_boxes, bucket]) + start.bonus_points
        now[slots.first[sheet] + (before_bucket - known if bucket else 0) + start.total] = 1.0

        aim = NO_TARGET if target is None else min(target, 1 << 30)
        given = (plan, means, rows or no_rows(machine), aim, slots)
        crew = Crew(lambda: _new_work(plan, machine), lambda done: machine.progress(_DOING, done))
        for layer, size in zip(self._layers[:-1], self._sizes, strict=False):
            for group in _groups_without_common_next_sheet(plan, layer):
                share = size / sum(self._sizes) * len(group) / len(layer)
                pieces = -(-len(group) // (100 if target is None else 4))
                machine.run_sheets(
                    crew, "carry.carry_forward", group, pieces, share, *given, now, later
                )
            now, later = later, now

        totals = np.zeros(max(self._sizes))
        for full in self._layers[-1]:
            width = slots.lower_room[full] + slots.upper_room[full]
            totals[:width] += now[slots.first[full] :][:width]
        tally = np.sum([work.tally for work in crew.works], axis=0)
        points, zeros, bonus = tally.T.round(12).tolist()
        boxes = {
            box.id: BoxOdds(points[n], zeros[n])
            if score is None
            else BoxOdds(score, float(score == 0))
            for n, (box, score) in enumerate(zip(start.rules.boxes, start.scores, strict=True))
        }
        distribution = {int(total): float(totals[total]) for total in np.flatnonzero(totals)}
        bonus_chance = min(1.0, sum(bonus) + start.bonus_earned)
        return Odds(distribution, bonus_chance, boxes, total_of=total_of)


def _new_work(plan: Plan, machine: NativeMachine) -> Work:
    rows = most_endings(plan)
    return Work(
        scratch=new_scratch(plan, machine),
        mean_values=new_values(plan, machine),
        chance_values=new_values(plan, machine),
        plain_order=machine.zeros("q", plan.throws, rows + KEEPS),
        order_by_mean=machine.zeros("q", plan.throws, rows + KEEPS),
        mean_shares=machine.zeros("f", rows * machine.lanes),
        chance_shares=machine.zeros("f", rows * machine.lanes),
        tally=machine.zeros("d", plan.boxes, 3),
    )


def _lay_out(plan: Plan, layers: list[Ints]) -> tuple[Slots, list[int]]:
    every = np.arange(len(plan.first_state))
    filled = every & (1 << plan.boxes) - 1
    extras = (every >> plan.boxes) * (np.bitwise_count(filled).astype(np.int64) - 1)
    lower_room = _most_points(plan, filled & ~plan.upper_boxes) + extras * plan.extra_bonus + 1
    lowest = np.take_along_axis(plan.upper_of, plan.bucket_of, 1)
    spread = ((np.arange(plan.threshold + 1) - lowest) * (plan.bucket_of > 0)).max(axis=1)
    lower_room += spread[filled & plan.upper_boxes]
    upper_room = _most_points(plan, filled & plan.upper_boxes) + plan.bonus_at[-1]
    first, sizes = np.zeros_like(every), []
    for layer in layers:
        room = upper_room[layer] + plan.bucket_counts[layer & plan.upper_boxes] * lower_room[layer]
        first[layer] = np.cumsum(room) - room
        sizes.append(int(room.sum()))
    return Slots(first, lower_room, upper_room), sizes


def _most_points(plan: Plan, masks: Ints) -> Ints:
    total = np.zeros_like(masks)
    for box, points in enumerate(plan.highest_pay):
        total += (masks >> box & 1) * points
    return total


def _groups_without_common_next_sheet(plan: Plan, layer: Ints) -> list[Ints]:
    """Two sheets with a common next sheet differ by a swap of two boxes, so their box
    numbers add up differently, modulo the number of boxes. Within a group, threads never meet."""
    sums = np.sum([(layer >> box & 1) * box for box in range(plan.boxes)], axis=0) % plan.boxes
    return [layer[sums == group] for group in np.unique(sums)]
