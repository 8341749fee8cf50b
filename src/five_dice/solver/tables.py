"""The solver as the library and the commands see it: one rule set, solved as far as is asked."""

import functools
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from ..core.coach.ranking import Valuer
from ..core.coach.solved import Chances
from ..core.coach.work import finish
from ..core.game.rules import LEVELS as LEVEL_IDS
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.text.targets import read_target
from .jobs.chance_finder import ChanceFinder, opening_rounds
from .jobs.chance_table import ChanceTable
from .jobs.levels import with_named
from .jobs.mean_table import MeanTable
from .jobs.room import TooLargeError
from .jobs.shapes import ChanceRows
from .limits import check_target
from .reporting import Progress, quiet
from .results import Odds
from .store.table_file import DamagedTableError, Table
from .store.table_set import TableSet

if TYPE_CHECKING:
    from ..core.coach.work import Work
    from .native.native_machine import NativeMachine

MEANS, CHANCES, LEVELS = "means", "chances", "sampled-levels"
_LAST = "last-"
# Once single games have cost so many entries for each state, all targets at once are cheaper.
_ENTRIES_BEFORE_SOLVING_ALL = 60

Target = int | str


class Tables:
    """The library's `core.coach.solved.Solved`. Threads may share it.

    NumPy and Numba are loaded only when something has to be made.
    """

    def __init__(self, rules: Rules, use_cache: bool = True, progress: Progress = quiet) -> None:
        self.rules = rules
        self.progress = progress
        self.use_cache = use_cache
        self.points = Valuer(self.expected_total)
        self._set = TableSet(rules, use_cache, self._make)
        self._finder = ChanceFinder(rules, self.machine, _Openings(self._set))
        self._finding = threading.Lock()
        self._all_fit = True
        self._last_chances: Chances | None = None

    def __reduce__(self) -> tuple[type["Tables"], tuple[Rules, bool]]:
        """Another process loads the tables for itself."""
        return Tables, (self.rules, self.use_cache)

    def machine(self) -> "NativeMachine":
        self.progress("Loading the solver", 0.0)
        from .native.native_machine import NativeMachine

        return NativeMachine(self.progress)

    def table(self, kind: str) -> Table:
        return self._set.get(kind)

    @functools.cached_property
    def mean_table(self) -> MeanTable:
        names = ("means", "first_state", "bucket_of")
        return self._set.read(MEANS, lambda table: MeanTable(*map(table.whole, names)))

    def expected_total(self, sheet: Sheet) -> float:
        return self.mean_table.expected_total(sheet)

    def without_bonus(self, sheet: Sheet) -> float:
        return self.mean_table.without_bonus(sheet)

    def levels(self) -> "Work[dict[str, int]]":
        yield from ()
        named = self.rules.named_levels
        if len(named) == len(LEVEL_IDS):
            return {level: named[level] for level in LEVEL_IDS}
        return with_named(self.table(LEVELS).facts, self.rules)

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

    def win_chance(self, sheet: Sheet, target: int) -> float:
        """From the table of all targets."""
        if sheet.total >= target:
            return 1.0
        return self._set.read(CHANCES, lambda table: _readable(table).chance(sheet, target))

    def all_chances(self) -> ChanceRows:
        """The table of all targets, for kernels."""
        from .native.making import rows_of

        return self._set.read(CHANCES, rows_of)

    def last_chances(self, rounds: int) -> ChanceRows:
        """The same, but it need only hold the sheets with so many open boxes or fewer."""
        from .native.making import rows_of

        return self._set.read(CHANCES if self._set.find(CHANCES) else f"{_LAST}{rounds}", rows_of)

    def chances(
        self, target: int, sheets: Sequence[Sheet], patient: bool = False
    ) -> "Work[Chances]":
        yield from ()
        is_early = bool(sheets) and sheets[0].round <= opening_rounds(self.rules)
        if not self._has_all_targets(wanted=patient and is_early):
            with self._finding:
                return finish(self._finder.chances(target, sheets, patient), self.progress)
        known = self._last_chances
        if known is None or known.target != target:
            known = Chances(lambda sheet: self.win_chance(sheet, target), target)
            self._last_chances = known
        return known

    def covering(self, sheet: Sheet, find: "Callable[[], Work[Chances]]") -> Chances:
        """Chances that reach back to this sheet, or a refusal with the memory that they need."""
        chances = finish(find(), self.progress)
        if not chances.covers(sheet):
            self.table(CHANCES)
            chances = finish(find(), self.progress)
        return chances

    def chance_rows(self, sheet: Sheet) -> "Work[Callable[[Sheet], Sequence[float]]]":
        yield from ()
        if self._has_all_targets(wanted=False):
            return lambda later: self._set.read(CHANCES, lambda t: _readable(t).row(later))
        with self._finding:
            return finish(self._finder.rows(sheet), self.progress)

    def odds(self, start: Sheet, target: int | None) -> Odds:
        machine = self.machine()
        import numpy as np

        from .native.distribution import Distribution

        distribution = Distribution(start, machine)
        distribution.check_room()
        rows = None if target is None else self.all_chances()
        return distribution.odds(np.asarray(self.mean_table.means), target, rows, self.level_total)

    def _has_all_targets(self, wanted: bool) -> bool:
        """The table of all targets is made when it is wanted or has come to pay, if it fits."""
        if self._set.find(CHANCES):
            return True
        spent = self._finder.entries_solved
        pays = spent > 0 and spent > _ENTRIES_BEFORE_SOLVING_ALL * len(self.mean_table.means)
        if self._all_fit and (wanted or pays):
            try:
                return bool(self.table(CHANCES))
            except TooLargeError:
                self._all_fit = False
        return False

    def _make(self, kind: str) -> Table:
        machine = self.machine()
        from .native.making import make_chances, make_levels, make_means

        if kind == LEVELS:
            return make_levels(self.rules, machine, self.mean_table.means)
        if kind == MEANS:
            return make_means(self.rules, machine)
        rounds = len(self.rules.boxes) if kind == CHANCES else int(kind.removeprefix(_LAST))
        return make_chances(self.rules, machine, rounds)


def _readable(table: Table) -> ChanceTable:
    return ChanceTable(*map(table.items, ("bucket_of", *ChanceRows._fields)))


class _Openings:
    """Openings among the tables, for rules whose table of all targets does not fit."""

    def __init__(self, tables: TableSet) -> None:
        self._set = tables

    def load(self, name: str, machine: Any) -> "Work[ChanceRows | None]":
        yield from ()
        from .native.making import rows_of

        table = self._set.find(name)
        try:
            return rows_of(table) if table else None
        except DamagedTableError:
            return None

    def save(self, name: str, rows: ChanceRows, machine: Any) -> None:
        from .native.making import table_of

        self._set.put(
            name, table_of(ChanceRows(rows.first_window, rows.windows.copy(), rows.chances.copy()))
        )
