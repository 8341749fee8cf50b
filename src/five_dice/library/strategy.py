"""Best play for one rule set, and the questions that it answers."""

import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..core.coach.ranking import Advice, rank
from ..core.coach.solved import Chances
from ..core.coach.work import finish
from ..core.game.position import Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..solver.limits import highest_target
from ..solver.reporting import Progress, quiet
from ..solver.results import Odds, Simulation
from ..solver.tables import MEANS, Tables, Target
from .asking import SheetLike, as_position, as_sheet
from .playing import Dice
from .rule_sets import DEFAULT, RulesLike, load_rules
from .simulating import seed_or_random, simulate

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .arrays.teaching import Teacher


def solve(rules: RulesLike = DEFAULT, *, cache: bool = True) -> "Strategy":
    """Best play for a rule set. With `cache=False` no table is read from or written to disk."""
    return Strategy(load_rules(rules), cache)


class Strategy:
    """Made by `solve`. Tables beyond the expected totals are solved when first needed."""

    def __init__(self, rules: Rules, cache: bool = True, progress: Progress = quiet) -> None:
        self.rules = rules
        self._tables = Tables(rules, cache, progress)
        self._mean = self._tables.expected_total(Sheet.empty(rules))

    def __reduce__(self) -> tuple[type["Strategy"], tuple[Rules, bool]]:
        """Another process loads the tables for itself."""
        return Strategy, (self.rules, self._tables.use_cache)

    def __repr__(self) -> str:
        return f"<Strategy for {self.rules.name}: {self.expected_total:.2f}>"

    @property
    def expected_total(self) -> float:
        return self._mean

    @property
    def solve_seconds(self) -> float:
        """How long the table of expected totals took to solve, whenever that was."""
        return float(self._tables.table(MEANS).facts["seconds"])

    @property
    def levels(self) -> dict[str, int]:
        """The targets of easy, normal and hard."""
        return finish(self._tables.levels())

    @property
    def highest_target(self) -> int:
        return highest_target(self.rules)

    def win_chance(self, target: Target, sheet: SheetLike = "") -> float:
        """The chance of reaching the target from the sheet, playing for it."""
        start = as_sheet(self.rules, sheet)
        return chances_from(self._tables, start, target).of_sheet(start)

    def advise(
        self,
        dice: Dice | Position,
        rolls_left: int | None = None,
        sheet: SheetLike = "",
        target: Target | None = None,
    ) -> list[Advice]:
        """Every legal move, best first: by expected total, or by chance of reaching a target."""
        position = as_position(self.rules, dice, rolls_left, sheet)
        return advise(self._tables, position, target)

    def odds(self, target: Target | None = None, sheet: SheetLike = "") -> Odds:
        """The exact distribution of the final total, playing for the mean or for a target."""
        total = None if target is None else self._tables.served_total(target)
        return self._tables.odds(as_sheet(self.rules, sheet), total)

    def simulate(
        self,
        games: int,
        strategy: str = "best",
        target: Target | None = None,
        seed: int | None = None,
    ) -> Simulation:
        """Play games by a strategy: best, target, greedy, random, casual, club or strong."""
        return simulate(self._tables, games, strategy, target, seed)

    def action_values(
        self, rows: Mapping[str, Any], target: Target | None = None
    ) -> "NDArray[np.float32]":
        """For each row and action, the points still to come, or the chance of reaching `target`.

        `rows` holds `dice`, `rolls_left`, `scores` and, under rules with them, `extra_bonuses`.
        An illegal action has NaN.
        """
        return self._teacher.action_values(rows, target)

    def state_values(self, scores: Any, target: Target | None = None) -> "NDArray[np.float32]":
        """The same for sheets, before their round's first throw. `scores` may be such rows."""
        return self._teacher.state_values(scores, target)

    def decisions(
        self,
        games: int,
        seed: int | None = None,
        *,
        target: Target | None = None,
        random_moves: float = 0.0,
    ) -> "dict[str, NDArray[Any]]":
        """Every decision of simulated games as rows, with the best `action`, its `value`, the
        action `played` and the `game`. `random_moves` is the share that is played at random."""
        from .arrays.teaching import joined

        self._teacher.check_room_for(games)
        batches = self._teacher.batches(games, seed_or_random(seed), target, random_moves)
        return joined(batch.rows for batch in batches)

    @functools.cached_property
    def _teacher(self) -> "Teacher":
        from .arrays.teaching import Teacher  # it loads NumPy and Numba

        return Teacher(self._tables)


def advise(tables: Tables, position: Position, target: Target | None) -> list[Advice]:
    if target is None:
        return rank(position, tables.points)
    return rank(position, tables.points, chances_from(tables, position.sheet, target))


def chances_from(tables: Tables, sheet: Sheet, target: Target) -> Chances:
    total = tables.served_total(target)
    return tables.covering(sheet, lambda: tables.chances(total, [sheet], patient=True))
