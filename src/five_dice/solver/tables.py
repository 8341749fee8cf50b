"""The tables of one rule set: loaded or solved when first needed, and read by sheet."""

from collections.abc import Callable
from typing import TypeVar

from ..core.game.rules import Rules, wins
from ..core.game.sheet import Sheet
from .reporting import Progress
from .store import cache
from .store.table_file import DamagedTableError, Table

MEANS, CHANCES, LEVELS = "means", "chances", "levels"

_Result = TypeVar("_Result")


class Tables:
    def __init__(self, rules: Rules, use_cache: bool, progress: Progress) -> None:
        self.rules = rules
        self.progress = progress
        self.use_cache = use_cache
        self._tables: dict[str, Table] = {}
        self.means, self._first_state, self._lane_of = self._read(
            MEANS, lambda table: [table.whole(name) for name in ("means", "first_state", "lane_of")]
        )

    def table(self, kind: str) -> Table:
        if kind not in self._tables:
            cached = cache.load(self.rules, kind) if self.use_cache else None
            self._tables[kind] = cached or self._make(kind)
        return self._tables[kind]

    def checked_chances(self) -> Table:
        self._read(
            CHANCES, lambda t: [t.whole(name) for name in ("chances", "first_chance", "widths")]
        )
        return self.table(CHANCES)

    def state(self, sheet: Sheet) -> tuple[int, int]:
        """The sheet and the lane, as `plan` defines them."""
        rules = self.rules
        upper = min(sheet.upper_total, rules.threshold)
        lane = self._lane_of[(sheet.filled & rules.upper_boxes) * (rules.threshold + 1) + upper]
        return sheet.filled | sheet.earns_extra << len(rules.boxes), lane

    def expected_total(self, sheet: Sheet) -> float:
        number, lane = self.state(sheet)
        return sheet.total + float(self.means[self._first_state[number] + lane])

    def win_chance(self, sheet: Sheet, target: int) -> float:
        if wins(sheet.total, target):
            return 1.0
        (number, lane), need = self.state(sheet), target - sheet.total

        def look_up(table: Table) -> float:
            width = table.item("widths", number)
            row = table.item("first_chance", number) + lane * width
            return table.item("chances", row + need - 1) if need <= width else 0.0

        return self._read(CHANCES, look_up)

    def _read(self, kind: str, read: Callable[[Table], _Result]) -> _Result:
        try:
            return read(self.table(kind))
        except DamagedTableError:
            del self._tables[kind]
        self._tables[kind] = self._make(kind)
        return read(self._tables[kind])

    def _make(self, kind: str) -> Table:
        self.progress("Loading the solver", 0.0)
        if kind == LEVELS:
            from .distribution import make_levels

            table = make_levels(self)
        else:
            from .solving import make_chances, make_means

            table = (make_means if kind == MEANS else make_chances)(self.rules, self.progress)
        if self.use_cache:
            cache.save(self.rules, kind, table)
        return table
