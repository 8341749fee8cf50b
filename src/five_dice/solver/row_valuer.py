"""Values rows of positions: sorted by state, so that rows in one state share the work."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.coach.ties import CHANCE_TIE
from ..core.errors import InputError
from ..core.game.outcomes import highest_pays, possible_scores
from .jobs.chance_table import no_rows
from .jobs.planning import make_plan
from .jobs.sampling import new_game_work
from .jobs.shapes import HIGH, KEEP_ACTIONS, ROW, SHEET, STATE, TOTAL, GameWork
from .kernels.arrays import Floats, Ints
from .kernels.row_values import AS_JOKER, HELD_HANDFULS, NO_TARGET, PLAINLY
from .native.crew import Crew
from .tables import Tables

Rows = Mapping[str, NDArray[Any]]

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
        key = places[:, STATE]
        if target is not None:
            key = key.astype(np.int64) << 16 | places[:, TOTAL]
        places = places.take(np.argsort(key), axis=0)
        values = np.empty((len(places), KEEP_ACTIONS + plan.boxes), np.float32)
        aim = (
            (no_rows(machine), NO_TARGET)
            if target is None
            else (self._tables.all_chances(), target)
        )
        given = (plan, self._means, *aim, HELD_HANDFULS, rows["dice"], rows["rolls_left"], values)
        if len(places) < _ROWS_FOR_THREADS:
            machine.call("row_values.value_rows", places, self._new_work(), *given)
        else:
            crew = Crew(lambda: self._new_work(), lambda _done: None)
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
        places = np.empty((len(scores), 4), np.int32)
        given = scores, extras, self._holds, self._plan, places
        bad = self._machine.call("row_values.place_rows", *given)
        if bad >= 0:
            raise BadRowError(bad)
        return places

    def _new_work(self) -> GameWork:
        work = new_game_work(self._plan, self._machine)
        self._machine.call("games.start_games", np.zeros((0, 4), np.int32), work, self._plan)
        return work
