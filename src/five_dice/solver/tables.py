"""The tables of one rule set: loaded or solved when first needed, and read by sheet."""

import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from ..core.coach.ranking import Valuer
from ..core.coach.solved import Chances
from ..core.coach.work import finish
from ..core.game.rules import LEVELS as LEVEL_IDS
from ..core.game.rules import Rules, wins
from ..core.game.sheet import Sheet
from ..core.text.targets import read_target
from .limits import check_target
from .reporting import Progress, quiet
from .store import cache
from .store.table_file import DamagedTableError, Table

if TYPE_CHECKING:
    from ..core.coach.work import Work

MEANS, CHANCES, LEVELS = "means", "chances", "levels"

Target = int | str
_Result = TypeVar("_Result")


class Tables:
    """The library's `core.coach.solved.Solved`. Threads may share it."""

    def __init__(self, rules: Rules, use_cache: bool = True, progress: Progress = quiet) -> None:
        self.rules = rules
        self.progress = progress
        self.use_cache = use_cache
        self.points = Valuer(self.expected_total)
        self._chances: Chances | None = None
        self._tables: dict[str, Table] = {}
        self._making = threading.RLock()
        self.means, self._first_state, self._lane_of = self._read(
            MEANS, lambda table: [table.whole(name) for name in ("means", "first_state", "lane_of")]
        )

    def __reduce__(self) -> tuple[type["Tables"], tuple[Rules, bool]]:
        """Another process loads the tables for itself."""
        return Tables, (self.rules, self.use_cache)

    def table(self, kind: str) -> Table:
        if kind not in self._tables:
            with self._making:
                if kind not in self._tables:
                    cached = cache.load(self.rules, kind) if self.use_cache else None
                    self._tables[kind] = cached or self._make(kind)
        return self._tables[kind]

    def levels(self) -> "Work[dict[str, int]]":
        yield from ()
        named = self.rules.named_levels
        if len(named) == len(LEVEL_IDS):
            return dict(named)
        levels = self.table(LEVELS).facts | named
        for at, level in enumerate(LEVEL_IDS):  # those worked out must not cross those named
            below = [named[other] for other in LEVEL_IDS[: at + 1] if other in named]
            above = [named[other] for other in LEVEL_IDS[at:] if other in named]
            levels[level] = min([max([levels[level], *below]), *above])
        return levels

    def level_total(self, target: Target) -> int:
        """The total that a target, or the name of a level, stands for."""
        target = read_target(target)
        if isinstance(target, str):
            return self.rules.named_levels.get(target) or finish(self.levels())[target]
        return target

    def served_total(self, target: Target) -> int:
        """The same, for a target whose chances are wanted."""
        total = self.level_total(target)
        check_target(self.rules, total)
        return total

    def without_bonus(self, sheet: Sheet) -> float:
        return float(self.means[self._first_state[self.state(sheet)[0]]])

    def chances(
        self, target: int, sheets: Sequence[Sheet], patient: bool = False
    ) -> "Work[Chances]":
        yield from ()
        known = self._chances
        if known is None or known.target != target:
            known = self._chances = Chances(lambda sheet: self.win_chance(sheet, target), target)
        return known

    def chance_rows(self, sheet: Sheet) -> "Work[Callable[[Sheet], Sequence[float]]]":
        yield from ()
        table = self.checked_chances()

        def row(later: Sheet) -> Sequence[float]:
            number, lane = self.state(later)
            width = table.item("widths", number)
            first = table.item("first_chance", number) + lane * width
            return table.whole("chances")[first : first + width]

        return row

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
            from .native.distribution import make_levels

            table = make_levels(self)
        else:
            from .solving import make_chances, make_means

            table = (make_means if kind == MEANS else make_chances)(self.rules, self.progress)
        if self.use_cache:
            cache.save(self.rules, kind, table)
        return table
