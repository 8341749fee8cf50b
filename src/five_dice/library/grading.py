"""Grades a bot by its score, and by the points that it loses against best play."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterable

from ..core.errors import FiveDiceError, IllegalMoveError
from ..core.game.position import Move, Position
from ..solver.results import Estimate, Grade
from ..solver.tables import Tables
from .game import Game
from .rule_sets import DEFAULT, RulesLike, load_rules
from .simulating import check_games, seed_or_random

Bot = Callable[[Position], Move | str]


def grade(bot: Bot, games: int = 200, rules: RulesLike = DEFAULT, seed: int | None = None) -> Grade:
    """Play `bot` for so many games. It gets a `Position`, and returns a `Move` or its text.

    The points lost leave out the luck of the dice, so they settle in far fewer games than the
    score does.
    """
    best, games = Tables(load_rules(rules)), check_games(games)
    return grade_against(best, bot, games, seed, None)


def grade_against(
    best: Tables,
    bot: Bot,
    games: int,
    seed: int | None,
    rows: Callable[[Iterable[list[int]]], None] | None,
) -> Grade:
    seed = seed_or_random(seed)
    totals: Counter[int] = Counter()
    lost_sum = lost_squares = 0.0
    for number in range(games):
        best.progress("Playing", number / games)
        game = _play(bot, best, random.Random(f"{seed}/{number}"))
        lost = 0.0
        for position, move in game.log:
            values = best.points.round(position.sheet)
            lost += max(0.0, values.of_position(position) - values.of_move(position, move))
        totals[game.total] += 1
        lost_sum, lost_squares = lost_sum + lost, lost_squares + lost * lost
        if rows:
            rows([[*(score or 0 for score in game.sheet.scores), game.total]])
    mean = lost_sum / games
    sd = math.sqrt(max(0.0, lost_squares - games * mean * mean) / max(1, games - 1))
    counts = dict(sorted(totals.items()))
    return Grade(seed, counts, Estimate.of_mean(mean, sd, games), total_of=best.level_total)


def _play(bot: Bot, best: Tables, dice: random.Random) -> Game:
    game = Game.start(best.rules, lambda: dice.randrange(6) + 1)
    while not game.over:
        move = bot(game.position)
        try:
            game = game.play(move)
        except FiveDiceError as error:
            raise IllegalMoveError(f"the bot played {move!r} at {game.position}: {error}") from None
    return game
