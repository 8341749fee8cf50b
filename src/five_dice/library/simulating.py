"""Sampled games, by the built-in strategies."""

import os
from collections.abc import Callable, Iterable
from numbers import Integral

from ..core.errors import InputError
from ..core.text.words import nearest, quote
from ..solver.results import Simulation
from ..solver.tables import Tables, Target

STRATEGIES = ("best", "target", "greedy", "random")
MOST_GAMES = 10**12


def simulate(
    tables: Tables,
    games: int,
    strategy: str,
    target: Target | None,
    seed: int | None,
    rows: Callable[[Iterable[list[int]]], None] | None = None,
) -> Simulation:
    games = check_games(games)
    strategy = check_strategy(strategy, target)
    total = tables.served_total(target) if strategy == "target" and target is not None else None
    tables.progress("Loading the solver", 0.0)
    from ..solver import simulation

    return simulation.simulate(tables, games, strategy, total, seed_or_random(seed), rows)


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
