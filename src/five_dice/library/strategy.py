"""Best play for one rule set, and the questions that it answers."""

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
from .simulating import simulate


def solve(rules: RulesLike = DEFAULT, *, cache: bool = True) -> "Strategy":
    """Best play for a rule set. With `cache=False` no table is read from or written to disk."""
    return Strategy(load_rules(rules), cache)


class Strategy:
    """Made by `solve`. Tables beyond the expected totals are solved when first needed."""

    def __init__(self, rules: Rules, cache: bool = True, progress: Progress = quiet) -> None:
        self.rules = rules
        self._tables = Tables(rules, cache, progress)
        self._mean = self._tables.expected_total(Sheet.empty(rules))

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
        """Play games by one of the strategies best, target, greedy and random."""
        return simulate(self._tables, games, strategy, target, seed)


def advise(tables: Tables, position: Position, target: Target | None) -> list[Advice]:
    if target is None:
        return rank(position, tables.points)
    return rank(position, tables.points, chances_from(tables, position.sheet, target))


def chances_from(tables: Tables, sheet: Sheet, target: Target) -> Chances:
    total = tables.served_total(target)
    chances = finish(tables.chances(total, [sheet], patient=True))
    if not chances.covers(sheet):
        tables.all_chances()  # which refuses, with the size
        chances = finish(tables.chances(total, [sheet]))
    return chances
