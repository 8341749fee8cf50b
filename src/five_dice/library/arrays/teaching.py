"""The solver as a teacher: values for rows of positions, and the decisions of whole games."""

from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...core.errors import InputError
from ...solver.deciding import Played, logged_games
from ...solver.jobs.room import check_room
from ...solver.jobs.shapes import KEEP_ACTIONS
from ...solver.row_valuer import BadRowError, RowValuer
from ...solver.tables import Tables, Target
from ..simulating import check_games, check_strategy
from .given_rows import POSITION, read_rows, refusal

Decisions = dict[str, NDArray[Any]]

_COLUMNS = (
    *("game", "dice", "rolls_left", "scores", "extra_bonuses"),
    *("action_mask", "action", "value", "played"),
)


class Teacher:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._valuer = tables, RowValuer(tables)

    def action_values(
        self, rows: Mapping[str, ArrayLike], target: Target | None
    ) -> NDArray[np.float32]:
        columns, single = read_rows(self._tables.rules, rows, POSITION, target is not None)
        try:
            values = self._valuer.action_values(columns, self._total(target))
        except BadRowError as error:
            raise refusal(self._tables.rules, columns, error.row) from None
        return values[0] if single else values

    def state_values(self, scores: Any, target: Target | None) -> NDArray[np.float32]:
        rows = scores if hasattr(scores, "keys") and "scores" in scores else {"scores": scores}
        columns, single = read_rows(self._tables.rules, rows, ("scores",), target is not None)
        try:
            given = columns["scores"], columns["extra_bonuses"], self._total(target)
            values = self._valuer.state_values(*given)
        except BadRowError as error:
            raise refusal(self._tables.rules, columns, error.row) from None
        return values[0] if single else values

    def batches(
        self,
        games: int,
        seed: int,
        target: Target | None,
        random_moves: float,
        strategy: str | None = None,
    ) -> Iterator[Played]:
        """Games by a built-in strategy, by default the best for the mean or for the target."""
        if not (isinstance(random_moves, Real) and 0 <= random_moves <= 1):
            raise InputError(f"the share of random moves is from 0 to 1, not {random_moves!r}")
        name = check_strategy(strategy or ("best" if target is None else "target"), target)
        given = check_games(games), name, self._total(target), seed, float(random_moves)
        for results, rows in logged_games(self._tables, *given):
            yield Played(results, self.taught(rows, target))

    def taught(self, rows: Decisions, target: Target | None) -> Decisions:
        """Rows with the action `played`, and now with the best one too."""
        whole = rows | self._valuer.best_actions(rows, self._total(target))
        return {key: whole[key] for key in _COLUMNS}

    def check_room_for(self, games: int) -> None:
        """To hold all their decisions, and a second time while they are joined."""
        rules = self._tables.rules
        boxes = len(rules.boxes)
        in_a_row = 8 * (boxes + 10) + 4 + KEEP_ACTIONS + boxes
        needed = 2 * check_games(games) * boxes * rules.throws * in_a_row
        room = self._tables.machine()
        check_room(room, needed, f"holding {games:,} games", "ask for fewer, or write them as CSV")

    def _total(self, target: Target | None) -> int | None:
        return None if target is None else min(self._tables.served_total(target), 1 << 30)


def joined(batches: Iterable[Decisions]) -> Decisions:
    parts = list(batches)
    if len(parts) == 1:
        return parts[0]
    return {key: np.concatenate([part.pop(key) for part in parts]) for key in _COLUMNS}
