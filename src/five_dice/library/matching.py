"""Strategies and bots against each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ..core.coach.computer_names import CHAMPION
from ..core.errors import InputError
from ..core.game.match import MOST_SEATS
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..solver.results import Estimate
from ..solver.tables import Tables, Target
from .bot_games import Bot, BotGame
from .rule_sets import DEFAULT, RulesLike, load_rules
from .simulating import STRATEGIES, check_games, check_strategy, seed_or_random

MATCH_STRATEGIES = (*STRATEGIES, CHAMPION)


@dataclass(frozen=True)
class Contender:
    """How one player did. Its `share` of the wins counts a draw of two as half."""

    name: str
    share: float
    share_interval: Estimate
    mean: float


@dataclass(frozen=True)
class MatchSeries:
    """`games` matches, with the `players` in the order in which they were given."""

    seed: int
    games: int
    players: tuple[Contender, ...]
    rules_name: str

    def __repr__(self) -> str:
        shares = ", ".join(f"{player.name} {player.share:.1%}" for player in self.players)
        return f"<MatchSeries of {self.games} matches of {self.rules_name}: {shares}>"


def match(
    players: Sequence[str | Bot],
    games: int = 1000,
    rules: RulesLike = DEFAULT,
    seed: int | None = None,
    target: Target | None = None,
) -> MatchSeries:
    """Play strategies, by name, and bots against each other.

    Each deal is played once for every rotation of the seats, so `games` is rounded up to a
    multiple of the number of players. `target` is for the strategy of that name.
    """
    named, games = check_players(players, target), check_games(games)
    return play_series(Tables(load_rules(rules)), named, games, seed, target)


def check_players(
    players: Sequence[str | Bot], target: Target | None
) -> list[tuple[str, str | Bot]]:
    """Each player with its name."""
    if not isinstance(players, list | tuple) or not 2 <= len(players) <= MOST_SEATS:
        raise InputError(f"a match takes 2 to {MOST_SEATS} players, such as champion and best")
    checked = [p if callable(p) else check_strategy(p, target, MATCH_STRATEGIES) for p in players]
    if target is not None and "target" not in checked:
        raise InputError("only the strategy 'target' plays for a target; add it, or give none")
    return [(p if isinstance(p, str) else getattr(p, "__name__", "bot"), p) for p in checked]


def play_series(
    tables: Tables,
    players: Sequence[tuple[str, str | Bot]],
    games: int,
    seed: int | None,
    target: Target | None,
) -> MatchSeries:
    seed, deals = seed_or_random(seed), -(-games // len(players))
    total = None if target is None else tables.served_total(target)
    import numpy as np

    from ..solver.bot_rotations import BotRotations, Outsider
    from ..solver.rotations import Rotations

    playing: list[str | Outsider] = [
        p if isinstance(p, str) else partial(_bot_game, name, p, tables.rules)
        for name, p in players
    ]
    shares, squares, points = np.zeros((3, len(players)))
    rotations = BotRotations if any(map(callable, playing)) else Rotations
    for totals in rotations(tables, playing, total, seed).play(deals):
        wins = totals == totals.max(axis=2, keepdims=True)
        of_deal = (wins / wins.sum(axis=2, keepdims=True)).mean(axis=1)
        shares += of_deal.sum(axis=0)
        squares += (of_deal**2).sum(axis=0)
        points += totals.mean(axis=1).sum(axis=0)
    intervals = map(partial(_share_interval, deals), shares.tolist(), squares.tolist())
    contenders = [
        Contender(name, interval.value, interval, scored / deals)
        for (name, _), interval, scored in zip(players, intervals, points.tolist(), strict=True)
    ]
    return MatchSeries(seed, deals * len(players), tuple(contenders), tables.rules.name)


def _share_interval(deals: int, shares: float, squares: float) -> Estimate:
    """Over deals, since the matches of one deal are not independent.

    Two won and two lost deals are added, as Agresti and Coull do for a proportion, so that a
    few deals that all end alike do not pass for certainty. They pull towards a half, far from
    a share among many players, so the interval also keeps its margin around the share itself.
    """
    share, padded = shares / deals, (shares + 2) / (deals + 4)
    wide = Estimate.of_mean(padded, ((squares + 2) / (deals + 4) - padded**2) ** 0.5, deals + 4)
    margin = wide.high - padded
    low, high = min(share, padded) - margin, max(share, padded) + margin
    return Estimate(share, max(0.0, low), min(1.0, high))


def _bot_game(
    name: str, bot: Bot, rules: Rules, faces: list[list[list[int]]]
) -> Callable[[tuple[Sheet, ...]], Sheet]:
    return BotGame(name, bot, rules, faces).play_round
