"""The worker's `core.coach.solved.Solved`. It runs on MicroPython; `solver-host.js` is its host."""

from ...core.app.context import Context
from ...core.app.worker import Worker
from ...core.coach.ranking import Valuer
from ...core.coach.solved import Chances
from ...core.coach.work import arrived
from ...core.game.rules import LEVELS, Rules
from ...core.game.sheet import Sheet
from ...core.language import tr
from ...core.rulebook.fingerprint import fingerprint
from ..jobs.chance_finder import ChanceFinder
from ..jobs.levels import sampled_levels, with_named
from ..jobs.mean_table import MeanTable, solve_means
from ..jobs.planning import make_plan
from .chance_cache import recalled, remember
from .page_openings import PageOpenings
from .turn_taking import TurnTaking
from .wasm_machine import WasmMachine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ...core.coach.work import Work
    from ..jobs.machine import Machine

_RULE_SETS_REMEMBERED = 3


def connect(built_in: "Sequence[tuple[str, str]]", host: "Any", storage: "Any") -> Worker:
    return Worker(Context(built_in, PageSolver(host).solved, storage))


class PageSolver:
    """Solves rule sets, and remembers the last few by how they play."""

    def __init__(self, host: "Any") -> None:
        self._host = host
        self._queue = TurnTaking()
        self._known: list[tuple[Rules, str, _Solution]] = []

    def solved(self, rules: Rules) -> "Work[PageSolved]":
        for known, _, solution in self._known:
            if known is rules:
                return solution.under(rules)
        return (yield from self._queue.in_turn(self._solve(rules)))

    def _solve(self, rules: Rules) -> "Work[PageSolved]":
        name = fingerprint(rules)
        alike = [solution for _, known, solution in self._known if known == name]
        if not alike:
            yield from arrived(self._host.kernels(), tr("Loading the solver"))
            solution = _Solution(rules, self._host)
            yield from solution.solve()
            alike.append(solution)
        others = [known for known in self._known if known[0] is not rules]
        self._known = [(rules, name, alike[0])] + others[: _RULE_SETS_REMEMBERED - 1]
        return alike[0].under(rules)


class _Solution:
    """What rule sets that play alike have in common."""

    def __init__(self, rules: Rules, host: "Any") -> None:
        self._rules, self.host = rules, host
        self._machine = self._new_machine()
        self._plan = make_plan(rules, self._machine)
        self._levels: dict[str, int] = {}
        self._finder: ChanceFinder | None = None
        self._last: PageSolved | None = None
        self.queue = TurnTaking()

    def solve(self) -> "Work[None]":
        plan, numbers = self._plan, self._machine.numbers
        self._means = yield from solve_means(self._rules, plan, self._machine)
        self.table = MeanTable(
            numbers(self._means), numbers(plan.first_state), numbers(plan.bucket_of)
        )

    def under(self, rules: Rules) -> "PageSolved":
        if self._last is None or self._last.rules is not rules:
            self._last = PageSolved(rules, self)
        return self._last

    def levels(self) -> "Work[dict[str, int]]":
        if not self._levels:
            self._levels = yield from sampled_levels(self._plan, self._machine, self._means)
        return self._levels

    def finder(self) -> "ChanceFinder":
        if self._finder is None:
            self._finder = ChanceFinder(self._rules, self._new_machine, PageOpenings(self.host))
        return self._finder

    def _new_machine(self) -> "Machine":
        return WasmMachine(self.host.newMemory())


class PageSolved:
    def __init__(self, rules: Rules, solution: _Solution) -> None:
        self.rules = rules
        self.points = Valuer(solution.table.expected_total)
        self._solution = solution

    def without_bonus(self, sheet: Sheet) -> float:
        return self._solution.table.without_bonus(sheet)

    def levels(self) -> "Work[dict[str, int]]":
        named = self.rules.named_levels
        if len(named) == len(LEVELS):
            return {level: named[level] for level in LEVELS}
        return with_named((yield from self._solution.levels()), self.rules)

    def chances(
        self, target: int, sheets: "Sequence[Sheet]", patient: bool = False
    ) -> "Work[Chances]":
        solution, whole_game = self._solution, len(sheets) == len(self.rules.boxes)
        chances = (yield from recalled(solution.host, target, sheets)) if whole_game else None
        if chances is None:
            chances = yield from solution.queue.in_turn(
                solution.finder().chances(target, sheets, patient)
            )
            if whole_game and chances.first_round == 1:
                remember(solution.host, chances, sheets)
        return chances

    def chance_rows(self, sheet: Sheet) -> "Work[Callable[[Sheet], Sequence[float]]]":
        return self._solution.queue.in_turn(self._solution.finder().rows(sheet))
