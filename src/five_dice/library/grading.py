"""Grades a bot by its score, and by the points that it loses against best play."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, overload

from ..core.errors import InputError
from ..solver.results import Estimate, Grade
from ..solver.tables import Tables
from .bot_games import Bot, play_bot
from .game import Game
from .rule_sets import DEFAULT, RulesLike, load_rules
from .simulating import check_games, seed_or_random

Policy = Callable[[dict[str, Any]], Any]


@overload
def grade(bot: Bot, games: int = ..., rules: RulesLike = ..., seed: int | None = ...) -> Grade: ...
@overload
def grade(
    bot: Policy,
    games: int = ...,
    rules: RulesLike = ...,
    seed: int | None = ...,
    *,
    batched: Literal[True],
) -> Grade: ...
def grade(
    bot: Any,
    games: int = 200,
    rules: RulesLike = DEFAULT,
    seed: int | None = None,
    *,
    batched: bool = False,
) -> Grade:
    """Play `bot` for so many games. It gets a `Position`, and returns a `Move` or its text.
    If `batched`, it gets rows of observations, and returns an action for each.

    With one seed, all bots get the same dice, round by round. The points lost leave out the luck
    of the dice, so they settle in far fewer games than the score does.
    """
    if not callable(bot):
        raise InputError("a bot is a function; for a built-in strategy, use Strategy.simulate")
    best, games, seed = Tables(load_rules(rules)), check_games(games), seed_or_random(seed)
    if batched:
        from .arrays.policy_games import policy_games

        return summed_up(best, seed, policy_games(best, bot, games, seed))
    return summed_up(best, seed, (judged(best, game) for game in bot_games(best, bot, games, seed)))


def bot_games(best: Tables, bot: Bot, games: int, seed: int) -> Iterator[Game]:
    machine = best.machine()
    from ..solver.strategies import faces_of, stream_of

    for number in range(games):
        best.progress("Playing", number / games)
        yield play_bot("the bot", bot, best.rules, faces_of(machine, stream_of(seed), number))


def judged(best: Tables, game: Game) -> tuple[int, float]:
    """The game's total, and the points that its moves lost."""
    lost = 0.0
    for position, move in game.log:
        values = best.points.round(position.sheet)
        lost += max(0.0, values.of_position(position) - values.of_move(position, move))
    return game.total, lost


def summed_up(best: Tables, seed: int, games: Iterable[tuple[int, float]]) -> Grade:
    totals: Counter[int] = Counter()
    lost_sum = lost_squares = 0.0
    for total, lost in games:
        totals[total] += 1
        lost_sum, lost_squares = lost_sum + lost, lost_squares + lost * lost
    count = totals.total()
    mean = lost_sum / count
    sd = math.sqrt(max(0.0, lost_squares - count * mean * mean) / max(1, count - 1))
    points_lost = Estimate.of_mean(mean, sd, count)
    counts = dict(sorted(totals.items()))
    return Grade(seed, counts, points_lost, best.rules.name, total_of=best.level_total)
