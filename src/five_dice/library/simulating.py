"""Sampled games, by the built-in strategies."""

import os
from collections.abc import Callable, Iterable
from numbers import Integral, Real

from ..core.coach.computer_names import CHAMPION
from ..core.errors import InputError
from ..core.text.words import nearest, quote
from ..solver.results import Simulation
from ..solver.tables import Tables, Target

STRATEGIES = ("best", "target", "greedy", "random", "casual", "club", "strong")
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


def check_strategy(
    strategy: str, target: Target | None, known: tuple[str, ...] = STRATEGIES
) -> str:
    name = str(strategy).strip().lower()
    if name == CHAMPION and name not in known:
        raise InputError(
            "champion plays to beat its rivals, and alone is the same as best;"
            " try: five-dice match champion best --games 10000"
        )
    if name not in known:
        raise InputError(
            f"there is no strategy {quote(name)}; the nearest is {nearest(name, known)}"
            f" (choose from: {', '.join(known)}; for a bot, give the command"
            " module:function, or give five_dice.grade or five_dice.match the function)"
        )
    if name == "target" and target is None:
        raise InputError("the strategy 'target' needs a target, such as --target hard")
    return name


def check_games(games: object) -> int:
    if not isinstance(games, Integral) or not 1 <= int(games) <= MOST_GAMES:
        raise InputError(f"the number of games is a whole number from 1 to {MOST_GAMES:,}")
    return int(games)


def seed_or_random(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(4))
    # Dice are drawn from the seed's text, which for a generator would be the same every time.
    if not isinstance(seed, Real | str | bytes | tuple):
        raise InputError(f"a seed is a whole number, not a {type(seed).__name__}")
    return seed
