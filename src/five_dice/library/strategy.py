"""Best play for one rule set, and the questions that it answers."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from numbers import Integral

from ..core.coach.ranking import Advice, Valuer, rank
from ..core.errors import InputError
from ..core.game.position import Position
from ..core.game.rules import LEVELS, Rules
from ..core.game.sheet import Sheet
from ..core.rulebook.fingerprint import fingerprint
from ..core.text.notation import read_dice, read_sheet
from ..core.text.words import nearest, quote
from ..solver import tables
from ..solver.reporting import Progress, quiet
from ..solver.results import Odds, Simulation
from ..solver.targets import check_target, highest_target
from .playing import Dice
from .rule_sets import DEFAULT, RulesLike, load_rules

SheetLike = str | Mapping[str, int | None] | Sheet | None
Target = int | str

STRATEGIES = ("best", "target", "greedy", "random")
MOST_GAMES = 10**12


def solve(rules: RulesLike = DEFAULT, *, cache: bool = True) -> "Strategy":
    """Best play for a rule set. With `cache=False` no table is read from or written to disk."""
    return Strategy(load_rules(rules), cache)


class Strategy:
    """Made by `solve`. Tables beyond the expected totals are solved when first needed."""

    def __init__(self, rules: Rules, cache: bool = True, progress: Progress = quiet) -> None:
        self.rules = rules
        self._tables = tables.Tables(rules, cache, progress)
        self._points = Valuer(self._tables.expected_total)
        self._chance: tuple[int, Valuer] | None = None

    def __reduce__(self) -> tuple[type["Strategy"], tuple[Rules, bool]]:
        """Another process loads the tables for itself."""
        return Strategy, (self.rules, self._tables.use_cache)

    def __repr__(self) -> str:
        return f"<Strategy for {self.rules.name}: {self.expected_total:.2f}>"

    @property
    def expected_total(self) -> float:
        return self._tables.expected_total(Sheet.empty(self.rules))

    @property
    def solve_seconds(self) -> float:
        """How long the table of expected totals took to solve, whenever that was."""
        return float(self._tables.table(tables.MEANS).facts["seconds"])

    @property
    def levels(self) -> dict[str, int]:
        """The targets of easy, normal and hard."""
        named = self.rules.named_levels
        if len(named) == len(LEVELS):
            return dict(named)
        levels = self._tables.table(tables.LEVELS).facts | named
        for at, level in enumerate(LEVELS):  # those worked out must not cross those named
            below = [named[other] for other in LEVELS[: at + 1] if other in named]
            above = [named[other] for other in LEVELS[at:] if other in named]
            levels[level] = min([max([levels[level], *below]), *above])
        return levels

    @property
    def highest_target(self) -> int:
        return highest_target(self.rules)

    def win_chance(self, target: Target, sheet: SheetLike = "") -> float:
        """The chance of reaching the target from the sheet, playing for it."""
        return self._tables.win_chance(as_sheet(self.rules, sheet), self._total(target))

    def advise(
        self,
        dice: Dice | Position,
        rolls_left: int | None = None,
        sheet: SheetLike = "",
        target: Target | None = None,
    ) -> list[Advice]:
        """Every legal move, best first: by expected total, or by chance of reaching a target."""
        position = as_position(self.rules, dice, rolls_left, sheet)
        return rank(position, self._points, None if target is None else self._chances(target))

    def odds(self, target: Target | None = None, sheet: SheetLike = "") -> Odds:
        """The exact distribution of the final total, playing for the mean or for a target."""
        start = as_sheet(self.rules, sheet)
        total = None if target is None else self._total(target)
        self._tables.progress("Loading the solver", 0.0)
        from ..solver.distribution import exact_odds

        return replace(exact_odds(self._tables, start, total), _total=self._level_total)

    def simulate(
        self,
        games: int,
        strategy: str = "best",
        target: Target | None = None,
        seed: int | None = None,
    ) -> Simulation:
        """Play games by one of the strategies best, target, greedy and random."""
        return self._simulate(games, strategy, target, seed, None)

    def _simulate(
        self,
        games: int,
        strategy: str,
        target: Target | None,
        seed: int | None,
        rows: Callable[[Iterable[list[int]]], None] | None,
    ) -> Simulation:
        games = check_games(games)
        strategy = check_strategy(strategy, target)
        total = self._total(target) if strategy == "target" and target is not None else None
        self._tables.progress("Loading the solver", 0.0)
        from ..solver.simulation import simulate

        played = simulate(self._tables, games, strategy, total, seed_or_random(seed), rows)
        return replace(played, _total=self._level_total)

    def _level_total(self, target: Target) -> int:
        target = read_target(target)
        if isinstance(target, str):
            return self.rules.named_levels.get(target) or self.levels[target]
        return target

    def _total(self, target: Target) -> int:
        """A target that the table of chances serves."""
        total = self._level_total(target)
        check_target(self.rules, total)
        return total

    def _chances(self, target: Target) -> Valuer:
        total = self._total(target)
        if self._chance is None or self._chance[0] != total:
            self._chance = total, Valuer(lambda sheet: self._tables.win_chance(sheet, total))
        return self._chance[1]


def read_target(target: Target) -> Target:
    """A whole number, or the id of a level."""
    text = str(target).strip().lower()
    if text.isdecimal() and len(text) < 10:
        return int(text)
    if text not in LEVELS:
        raise InputError(f"a target is a total, or easy, normal or hard, not {quote(str(target))}")
    return text


def check_strategy(strategy: str, target: Target | None) -> str:
    name = str(strategy).strip().lower()
    if name not in STRATEGIES:
        raise InputError(
            f"there is no strategy {quote(name)}; the nearest is {nearest(name, STRATEGIES)}"
            f" (choose from: {', '.join(STRATEGIES)}; for a bot, give the command"
            " module:function, or call five_dice.grade)"
        )
    if name == "target" and target is None:
        raise InputError("the strategy 'target' needs a target, such as --target hard")
    return name


def check_games(games: object) -> int:
    if not isinstance(games, Integral) or not 1 <= int(games) <= MOST_GAMES:
        raise InputError(f"the number of games is a whole number from 1 to {MOST_GAMES:,}")
    return int(games)


def seed_or_random(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else seed


def as_sheet(rules: Rules, sheet: SheetLike) -> Sheet:
    if isinstance(sheet, Sheet):
        if sheet.rules is not rules and fingerprint(sheet.rules) != fingerprint(rules):
            raise InputError(
                f"the sheet is for {sheet.rules.name}; solve those rules, not {rules.name}"
            )
        return sheet
    if not isinstance(sheet, str):
        entries = (sheet or {}).items()
        sheet = ", ".join(f"{box}={points}" for box, points in entries if points is not None)
    return read_sheet(rules, sheet)


def as_position(
    rules: Rules, dice: Dice | Position, rolls_left: int | None, sheet: SheetLike
) -> Position:
    if isinstance(dice, Position):
        if rolls_left is not None or sheet:
            raise InputError("a Position has its own rolls left and sheet; give it alone")
        rolls_left, sheet, dice = dice.rolls_left, dice.sheet, dice.dice
    most = rules.throws - 1
    rolls_left = most if rolls_left is None else rolls_left
    if rolls_left not in range(rules.throws):
        raise InputError(f"rolls left must be from 0 to {most} in {rules.name}, not {rolls_left!r}")
    position = Position(as_sheet(rules, sheet), read_dice(dice), int(rolls_left))
    if position.sheet.full:
        last = rules.boxes[-1].label
        raise InputError(f"all boxes are full, {last} too, so no move is left; leave one open")
    return position
