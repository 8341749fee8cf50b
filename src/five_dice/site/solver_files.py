"""The solver's files in the site, which are slow to make: its kernels, and three openings."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..core.coach.work import finish
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..library.rule_sets import load_rules
from ..solver.jobs.chance_finder import make_opening, opening_name
from ..solver.jobs.chance_table import Layout
from ..solver.jobs.planning import make_plan
from ..solver.reporting import Progress
from ..solver.store import cache
from ..solver.wasm.page_module import make_module, module_name

Make = Callable[[Progress], bytes]


def solver_files() -> dict[str, Make]:
    """The most needed first. A name is known beforehand, and changes with the content."""
    rules = load_rules()
    makers: dict[str, Make] = {module_name(): make_module}
    for level in ("normal", "hard", "easy"):
        target = rules.named_levels[level]
        makers[opening_name(rules, target)] = partial(_opening, rules, target)
    return {name: partial(cache.cached_file, name, make) for name, make in makers.items()}


def _opening(rules: Rules, target: int, progress: Progress) -> bytes:
    """In the form that `solver.wasm.page_openings` reads."""
    import numpy as np  # here, because `serve` needs only the names to start

    from ..solver.native.native_machine import NativeMachine

    machine = NativeMachine(progress)
    layout = Layout(rules, make_plan(rules, machine), machine, Sheet.empty(rules), target)
    finish(layout.measure())
    rows = finish(make_opening(layout, rules, target))
    arrays: list[Any] = [np.array([len(array) for array in rows], np.int64), *rows]
    return b"".join(array.astype(array.dtype.newbyteorder("<")).tobytes() for array in arrays)
