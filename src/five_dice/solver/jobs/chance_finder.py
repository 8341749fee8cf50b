"""Gets the chances for one game without the table of all targets.

The late rounds are solved from the sheet in hand. The first ones need an *opening*: the chances
of one target for the sheets with few boxes filled. That takes long to make, but is small, and
serves every game.
"""

from ...core.coach.solved import Chances
from ...core.game.match import MOST_SEATS
from ...core.game.rules import Rules
from ...core.game.sheet import Sheet
from ...core.language import tr
from ...core.rulebook.fingerprint import fingerprint
from .chance_table import ChanceTable, Layout
from .planning import make_plan
from .room import fits
from .shapes import ChanceRows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from ...core.coach.work import Work
    from .machine import Machine

    class Openings(Protocol):
        """Where openings are cached."""

        def load(self, name: str, machine: Machine) -> Work[ChanceRows | None]: ...

        def save(self, name: str, rows: ChanceRows, machine: Machine) -> None: ...


OPENING_FORMAT = 2
_QUICK_ROUNDS = 10
_QUICK_ENTRIES = 3000000
_MOST_STATES = 2500000  # for an opening; with more, even measuring the work takes too long
_TABLES_REMEMBERED = 3
_ROWS_REMEMBERED = MOST_SEATS  # the champion reads a table for each sheet, at every move


def opening_rounds(rules: Rules) -> int:
    """How many rounds an opening covers. A forced order is quick from the start."""
    return 0 if rules.forced_order else max(0, len(rules.boxes) - _QUICK_ROUNDS)


def opening_name(rules: Rules, target: int) -> str:
    return f"opening-{fingerprint(rules)[:10]}-{target}-v{OPENING_FORMAT}.bin"


def make_opening(layout: Layout, rules: Rules, target: int) -> "Work[ChanceRows]":
    """`layout` is measured, from the empty sheet."""
    doing = tr("Working out the chances of reaching {target}", target=target)
    return (yield from layout.solve(doing, opening_rounds(rules)))


def _can_measure(layout: Layout, machine: "Machine") -> bool:
    return layout.states <= _MOST_STATES and fits(machine, layout.window_bytes)


class ChanceFinder:
    """Each table gets a machine of its own, so that forgetting the table frees its memory."""

    def __init__(
        self, rules: Rules, new_machine: "Callable[[], Machine]", openings: "Openings"
    ) -> None:
        self._rules, self._new_machine, self._store = rules, new_machine, openings
        self._early = opening_rounds(rules)
        self._late: list[tuple[int, ChanceTable]] = []
        self._too_slow: list[tuple[Sheet, int]] = []
        self._whole_rows: list[ChanceTable] = []
        self._opening: tuple[int, ChanceTable] | None = None
        self.entries_solved = 0  # with as many again as it costs to list the sheets

    def chances(self, target: int, sheets: "Sequence[Sheet]", patient: bool) -> "Work[Chances]":
        early = [sheet for sheet in sheets if sheet.round <= self._early and not sheet.full]
        rest = [sheet for sheet in sheets[len(early) :] if not sheet.full]
        opening = None
        if early:
            opening = yield from self._find_opening(target, patient)
        if opening is None:
            rest = early + rest
        start, late = yield from self._late_table(target, rest, patient, opening is not None)
        boxes = len(self._rules.boxes)
        first = start.round if start else rest[-1].round + 1 if rest else 1
        if opening is not None and (not rest or start is rest[0]):
            first = 1
        whole = first <= (sheets[0].round if sheets else 1)

        def chance(sheet: Sheet) -> float:
            if sheet.full:
                return float(sheet.total >= target)
            in_opening = opening is not None and boxes - sheet.rounds_left <= self._early
            table = opening if in_opening else late
            if table is None:
                raise LookupError(f"no chances were asked for {sheet}")
            return table.chance(sheet, target)

        further = not (whole or patient) and self._can_make_opening()
        return Chances(chance, target, first, further)

    def rows(self, sheet: Sheet) -> "Work[Callable[[Sheet], Sequence[float]]]":
        for table in self._whole_rows:
            if table.holds(sheet):
                return table.row
        layout = self._layout(sheet, None)
        yield from layout.measure()
        table = yield from self._solved(layout, tr("Working out the chances"))
        self._whole_rows = [table] + self._whole_rows[: _ROWS_REMEMBERED - 1]
        return table.row

    def _layout(self, start: Sheet, target: int | None, machine: "Machine | None" = None) -> Layout:
        machine = machine or self._new_machine()
        return Layout(self._rules, make_plan(self._rules, machine), machine, start, target)

    def _solved(self, layout: Layout, doing: str) -> "Work[ChanceTable]":
        self.entries_solved += layout.entries + len(self._rules.boxes) * self._rules.all_boxes
        return layout.table((yield from layout.solve(doing)))

    def _late_table(
        self, target: int, sheets: list[Sheet], patient: bool, after_opening: bool
    ) -> "Work[tuple[Sheet | None, ChanceTable | None]]":
        """The first of these sheets that can be solved from, and its table."""
        for sheet in sheets:
            for its_target, table in self._late:
                if its_target == target and table.holds(sheet, target):
                    return sheet, table
            hurried = not (patient or after_opening)
            if (sheet.round <= self._early and not patient) or (
                hurried and (sheet, target) in self._too_slow
            ):
                continue
            machine = self._new_machine()
            layout = self._layout(sheet, target, machine)
            if not _can_measure(layout, machine):
                continue
            yield from layout.measure()
            if hurried and layout.entries > _QUICK_ENTRIES:
                self._too_slow = [(sheet, target)] + self._too_slow[:_QUICK_ROUNDS]
            elif fits(machine, layout.bytes_needed()):
                doing = tr("Working out the chances of reaching {target}", target=target)
                table = yield from self._solved(layout, doing)
                if layout.entries:
                    self._late = [(target, table)] + self._late[: _TABLES_REMEMBERED - 1]
                return sheet, table
        return None, None

    def _can_make_opening(self) -> bool:
        machine = self._new_machine()
        return _can_measure(self._layout(Sheet.empty(self._rules), 1, machine), machine)

    def _find_opening(self, target: int, patient: bool) -> "Work[ChanceTable | None]":
        known = self._opening
        if known is not None and known[0] == target:
            return known[1]
        machine, name = self._new_machine(), opening_name(self._rules, target)
        layout = self._layout(Sheet.empty(self._rules), target, machine)
        rows = yield from self._store.load(name, machine)
        if rows is None and patient and _can_measure(layout, machine):
            yield from layout.measure()
            if fits(machine, layout.bytes_needed(self._early)):
                self._store.save(
                    name, (yield from make_opening(layout, self._rules, target)), machine
                )
                # Read back into a machine of its own size, so that the large one is freed.
                machine = self._new_machine()
                layout = self._layout(Sheet.empty(self._rules), target, machine)
                rows = yield from self._store.load(name, machine)
        if rows is None:
            return None
        table = layout.table(rows)
        self._opening = target, table
        return table
