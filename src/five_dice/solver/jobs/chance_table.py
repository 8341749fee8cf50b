"""Chances of reaching a target: laid out, solved from the full sheet back, and read.

One layout serves three ends: every need in every state (all targets); every need in the states
that can follow from one sheet; and only the needs that one target can lead to from there.
"""

from ...core.game.rules import Rules, wins
from ...core.game.sheet import Sheet
from ...core.language import tr
from ..limits import highest_target
from .machine import Layers
from .mean_table import state_of
from .planning import new_scratch
from .room import check_room
from .shapes import HIGH, LOW, ROW, ChanceRows, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...core.coach.work import Work
    from .machine import Machine

WHAT = "the table of chances"
_ANY_NEED, _PASSED_ON = 0, -1
_BYTES_PER_WINDOW = 24


class ChanceTable:
    def __init__(
        self,
        bucket_of: "Sequence[int]",
        first_window: "Sequence[int]",
        windows: "Sequence[int]",
        chances: "Sequence[float]",
    ) -> None:
        self._bucket_of, self._first_window = bucket_of, first_window
        self._windows, self._chances = windows, chances

    def chance(self, sheet: Sheet, target: int) -> float:
        if wins(sheet.total, target):
            return 1.0
        at, need, windows = self._window(sheet), target - sheet.total, self._windows
        if need > windows[at + HIGH]:
            return 0.0
        return float(self._chances[windows[at + ROW] + max(0, need - windows[at + LOW])])

    def holds(self, sheet: Sheet, target: int | None = None) -> bool:
        """Whether this sheet, and so all that can follow it, was solved for the target."""
        at, windows = self._window(sheet), self._windows
        if at < 0 or target is None:
            return at >= 0
        return windows[at + LOW] <= target - sheet.total <= windows[at + HIGH]

    def row(self, sheet: Sheet) -> "Sequence[float]":
        """The chances for a need of 1, 2, 3..., in a table that has every need."""
        at = self._window(sheet)
        first = self._windows[at + ROW]
        return self._chances[first : first + self._windows[at + HIGH]]

    def _window(self, sheet: Sheet) -> int:
        number, bucket = state_of(sheet, self._bucket_of)
        first = self._first_window[number]
        return -1 if first < 0 else 3 * (first + bucket)


def no_rows(machine: "Machine") -> ChanceRows:
    """For play without a target."""
    return ChanceRows(machine.zeros("q", 0), machine.zeros("q", 0, 3), machine.zeros("f", 0))


class Layout:
    """Which chances to solve: from `start` or everywhere, and for `target` or for any.

    Listing the sheets is quick. `measure` then finds the `entries`, and `solve` fills them.
    """

    def __init__(
        self,
        rules: Rules,
        plan: Plan,
        machine: "Machine",
        start: Sheet | None,
        target: int | None,
        first_layer: int = 0,
    ) -> None:
        self._rules, self._plan, self._machine = rules, plan, machine
        self._bucket_of = machine.numbers(plan.bucket_of)
        number, self._bucket = (-1, 0) if start is None else state_of(start, self._bucket_of)
        self._need = _ANY_NEED if start is None or target is None else target - start.total
        self._decided = target is not None and self._need < 1
        self._first_window = machine.zeros("q", len(plan.first_state))
        sheets, ends = machine.zeros("q", len(plan.sheets)), machine.zeros("q", plan.boxes + 1)
        self.states = machine.call(
            "windows.list_sheets", plan, number, first_layer, self._first_window, sheets, ends
        )
        cuts = [0] + [machine.numbers(ends)[layer] for layer in range(plan.boxes + 1)]
        layers = [sheets[cuts[n] : cuts[n + 1]] for n in range(plan.boxes + 1)]
        self._layers = [layer for layer in layers if len(layer)]
        first_window = machine.numbers(self._first_window)
        self._cuts = [first_window[machine.numbers(layer)[0]] for layer in self._layers]
        self._cuts.append(self.states)
        self._sizes: list[int] = []

    @property
    def window_bytes(self) -> int:
        return _BYTES_PER_WINDOW * self.states

    @property
    def entries(self) -> int:
        return sum(self._sizes)

    def measure(self) -> "Work[None]":
        plan, machine = self._plan, self._machine
        check_room(machine, self.window_bytes, WHAT)
        self._windows = machine.zeros("q", self.states, 3)
        rows = ChanceRows(self._first_window, self._windows, machine.zeros("f", 0))
        scratch, cap = new_scratch(plan, machine), highest_target(self._rules)
        need = _PASSED_ON if self._decided else min(self._need, 1 << 30)
        for sheets in self._layers:
            given = (sheets, scratch, plan, rows, self._bucket, need, cap)
            self._sizes.append(machine.call("windows.open_windows", *given))
            need = _ANY_NEED if need == _ANY_NEED else _PASSED_ON
            if self._sizes[-1] > 1000000:
                yield tr("Working out the chances"), None

    def bytes_needed(self, stored: int | None = None) -> int:
        return 4 * self._places(stored)[-1]

    def solve(self, doing: str, stored: int | None = None) -> "Work[ChanceRows]":
        """With `stored`, only so many layers after the start stay; the others share two places."""
        plan, machine, places = self._plan, self._machine, self._places(stored)
        check_room(machine, 4 * places[-1], WHAT)
        rows = ChanceRows(self._first_window, self._windows, machine.zeros("f", places[-1]))
        each = []
        for n, sheets in enumerate(self._layers):
            windows = self._windows[self._cuts[n] : self._cuts[n + 1]]
            machine.call("windows.shift_rows", windows, places[n])
            each.append((sheets, self._sizes[n] // machine.lanes + len(sheets)))
        to_solve = Layers(doing, each[:-1][::-1])
        yield from machine.share_out(
            "chances.solve_chances", to_solve, lambda: new_scratch(plan, machine), plan, rows
        )
        if stored is None:
            return rows
        windows = rows.windows[: self._cuts[stored + 1]]
        return ChanceRows(rows.first_window, windows, rows.chances[: places[stored + 1]])

    def table(self, rows: ChanceRows) -> ChanceTable:
        return ChanceTable(self._bucket_of, *[self._machine.numbers(array) for array in rows])

    def _places(self, stored: int | None) -> list[int]:
        """Where each layer's chances start, and then where all end."""
        own = len(self._sizes) if stored is None else stored + 1
        places = [self._machine.lanes]
        for size in self._sizes[:own]:
            places.append(places[-1] + size)
        end, shared = places.pop(), self._sizes[own:]
        even, odd = max(shared[::2] + [0]), max(shared[1::2] + [0])
        places += [end + even * (n % 2) for n in range(len(shared))]
        return places + [end + even + odd + self._machine.lanes]
