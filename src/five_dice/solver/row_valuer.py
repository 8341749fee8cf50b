"""Values rows of positions: sorted by state, so that rows in one state share the work."""

import threading
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.coach.ties import CHANCE_TIE
from ..core.errors import InputError
from ..core.game.dice import DICE
from ..core.game.outcomes import highest_pays, possible_scores
from .jobs.chance_table import no_rows
from .jobs.planning import make_plan, most_endings
from .jobs.shapes import ENDING_COLUMNS, HIGH, KEEP_ACTIONS, KEEPS, NODES, ROW, SHEET, STATE, TOTAL
from .kernels.arrays import Floats, Ints
from .kernels.row_values import (
    AS_JOKER,
    HELD_HANDFULS,
    LEFT,
    NO_TARGET,
    PLAINLY,
    THROWN,
    Aim,
    RowWork,
    slots_of,
)
from .native.crew import Crew
from .tables import Tables

Rows = Mapping[str, NDArray[Any]]

_BASE_SIX = 6 ** np.arange(DICE)[::-1]
_ROWS_FOR_THREADS = 4000
_ROWS_AT_A_TIME = 100_000
_ROUNDING = 0.00003  # in points: two ways of adding up one value may differ by so much


class BadRowError(InputError):
    def __init__(self, row: int) -> None:
        super().__init__(f"row {row} cannot occur")
        self.row = row


class RowValuer:
    """Its arrays are contiguous int64, and dice and rolls left are in range."""

    def __init__(self, tables: Tables) -> None:
        rules, self._tables = tables.rules, tables
        self._machine = tables.machine()
        self._plan = make_plan(rules, self._machine)
        self._means = np.asarray(tables.mean_table.means)
        self._slots, self._no_rows = slots_of(self._plan), no_rows(self._machine)
        self._of_thread = threading.local()
        # By box, and by points + 1, so that an open box comes first.
        self._holds = np.zeros((len(rules.boxes), max(highest_pays(rules)) + 2), np.uint8)
        for number, holds in enumerate(self._holds):
            holds[np.add(possible_scores(rules, number, rules.joker != "none"), 1)] = AS_JOKER
            holds[np.add([-1, *possible_scores(rules, number)], 1)] = PLAINLY

    def state_values(self, scores: Ints, extras: Ints, target: int | None) -> Floats:
        places = self._places(scores, extras)
        if target is None:
            means: Floats = self._means[places[:, STATE]]
            return means
        rows, sheets = self._tables.all_chances(), places[:, SHEET]
        buckets = places[:, STATE] - self._plan.first_state[sheets]
        windows, need = rows.windows[rows.first_window[sheets] + buckets], target - places[:, TOTAL]
        chances = rows.chances[windows[:, ROW] + np.clip(need, 1, windows[:, HIGH] + 1) - 1]
        return np.select([need < 1, need > windows[:, HIGH]], [1, 0], chances).astype(np.float32)

    def action_values(self, rows: Rows, target: int | None) -> Floats:
        plan, machine = self._plan, self._machine
        places = self._places(rows["scores"], rows["extra_bonuses"])
        places[:, THROWN] = rows["dice"] @ _BASE_SIX - _BASE_SIX.sum()
        places[:, LEFT] = rows["rolls_left"]
        key = places[:, STATE]
        if target is not None:
            key = key.astype(np.int64) << 16 | places[:, TOTAL]
        places = places.take(np.argsort(key), axis=0)
        values = np.empty((len(places), KEEP_ACTIONS + plan.boxes), np.float32)
        if target is None:
            aim = Aim(NO_TARGET, self._means, self._no_rows)
        else:
            aim = Aim(target, self._means, self._tables.all_chances())
        given = plan, self._slots, aim, HELD_HANDFULS, values
        if len(places) < _ROWS_FOR_THREADS:
            machine.call("row_values.value_rows", places, self._own_work(), *given)
        else:
            crew = Crew(self._new_work, lambda _done: None)
            pieces = len(places) // _ROWS_AT_A_TIME
            machine.run_sheets(crew, "row_values.value_rows", places, pieces, 1, *given)
        return values if target is None else np.minimum(values, 1, out=values)

    def best_actions(self, rows: Rows, target: int | None) -> dict[str, NDArray[Any]]:
        """`action`, `value` and `action_mask`. Among equals, the action `played` is the best."""
        means = self.action_values(rows, None)
        values = means if target is None else self.action_values(rows, target)
        ties = np.array([_ROUNDING if target is None else CHANCE_TIE, _ROUNDING], np.float32)
        action, value = np.empty(len(means), np.int64), np.empty(len(means), np.float32)
        mask = np.empty(means.shape, np.int8)
        given = values, means, ties, rows["played"], action, value, mask
        self._machine.call("row_values.pick_best", *given)
        return {"action_mask": mask, "action": action, "value": value}

    def _places(self, scores: Ints, extras: Ints) -> NDArray[np.int32]:
        places = np.empty((len(scores), LEFT + 1), np.int32)
        given = scores, extras, self._holds, self._plan, places
        bad = self._machine.call("row_values.place_rows", *given)
        if bad >= 0:
            raise BadRowError(bad)
        return places

    def _own_work(self) -> RowWork:
        """Kept for each thread, so that a small call need not make it."""
        if not hasattr(self._of_thread, "work"):
            self._of_thread.work = self._new_work()
        work: RowWork = self._of_thread.work
        return work

    def _new_work(self) -> RowWork:
        plan, machine = self._plan, self._machine
        keeps = np.full((plan.throws, KEEPS * machine.lanes), np.nan, np.float32)
        return RowWork(
            endings=np.empty((most_endings(plan), ENDING_COLUMNS), np.int64),
            worths=machine.zeros("f", most_endings(plan) * machine.lanes),
            plane=machine.zeros("f", NODES * machine.lanes),
            keeps=keeps,
        )
