"""five-dice simulate"""

import contextlib
import math
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from pathlib import Path

from ...core.coach.work import finish
from ...core.errors import InputError
from ...core.text.phrases import level_label
from ...core.text.words import quote
from ...library.game import Game
from ...library.grading import bot_games, judged, summed_up
from ...library.rule_sets import load_rules
from ...library.simulating import MOST_GAMES, STRATEGIES, check_strategy, seed_or_random, simulate
from ...solver.results import Estimate, Grade, Simulation
from ...solver.tables import Tables
from .. import flags
from ..bots import load_bot
from ..game_files import WriteGames, decisions_file, games_file, is_npz
from ..output import columns, progress, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=flags.whole(1, MOST_GAMES), required=True, metavar="N", help="how many"
    )
    text = f"{', '.join(STRATEGIES)}, or your own module:function (default: best)"
    parser.add_argument("--strategy", default="best", metavar="NAME", help=text)
    flags.add_seed(parser)
    parser.add_argument("--csv", type=flags.path, metavar="FILE", help="write a row for each game")
    text = "write a row for each decision, with the best action, as .npz or .csv"
    parser.add_argument("--decisions", type=flags.path, metavar="FILE", help=text)
    text = "with --decisions: play this share of the moves, from 0 to 1, at random"
    parser.add_argument("--random-moves", type=_share, default=0.0, metavar="P", help=text)
    flags.add_target(parser)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    bot = load_bot(options.strategy) if ":" in options.strategy else None
    name = options.strategy if bot else check_strategy(options.strategy, options.target)
    if options.random_moves and (bot or not options.decisions):
        raise InputError("--random-moves goes with --decisions, and with a built-in strategy")
    if options.decisions and options.csv and _place(options.decisions) == _place(options.csv):
        raise InputError("--csv and --decisions name the same file; give each its own")
    in_memory = options.decisions and is_npz(options.decisions)
    best, seed = Tables(rules, progress=progress), seed_or_random(options.seed)
    with games_file(options.csv, rules) as rows, contextlib.ExitStack() as files:
        lesson = None
        if options.decisions:
            from ..lessons import Lessons

            write = files.enter_context(decisions_file(options.decisions, rules))
            lesson = Lessons(best, options.target, write)
            if in_memory:
                lesson.teacher.check_room_for(options.games)
        targets = finish(best.levels(), progress)
        if options.target is not None:
            targets["target"] = best.served_total(options.target)
        result: Simulation
        if bot:
            games = bot_games(best, bot, options.games, seed)
            games = _written(lesson.of_bot(games) if lesson else games, rows)
            result = summed_up(best, seed, (judged(best, game) for game in games))
        elif lesson:
            result = lesson.of_strategy(name, options.games, seed, options.random_moves, rows)
        else:
            result = simulate(best, options.games, name, options.target, seed, rows)
    share = options.random_moves
    if options.json:
        figures = {"rules": rules.name} | _as_json(result, name, targets)
        show_json(figures | ({"random_moves": share} if share else {}))
        return
    noise = f" with {100 * share:g}% random moves" if share else ""
    show(*_as_lines(result, f"{rules.name}, strategy {name}{noise}", targets))


def _place(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path))


def _share(text: str) -> float:
    with contextlib.suppress(ValueError):
        share = float(text.strip().removesuffix("%")) / (100 if "%" in text else 1)
        if 0 <= share <= 1:
            return share
    raise ArgumentTypeError(f"{quote(text)} is not a share from 0 to 1, such as 0.1")


def _written(games: Iterator[Game], rows: WriteGames | None) -> Iterator[Game]:
    for game in games:
        if rows:
            rows([[*(score or 0 for score in game.sheet.scores), game.total]])
        yield game


def _as_json(result: Simulation, strategy: str, targets: dict[str, int]) -> dict[str, object]:
    rates = {name: result.win_rate(target) for name, target in targets.items()}
    value: dict[str, object] = {
        "games": result.games,
        "strategy": strategy,
        "seed": result.seed,
        "mean": result.mean,
        "mean_interval": _bounds(result.mean_interval),
        "sd": result.sd,
        "win_rates": {
            name: {"target": targets[name], "rate": rate.value, "interval": _bounds(rate)}
            for name, rate in rates.items()
        },
    }
    if isinstance(result, Grade):
        lost = result.points_lost
        value |= {"points_lost": lost.value, "points_lost_interval": _bounds(lost)}
    return value


def _bounds(estimate: Estimate) -> list[float | None]:
    """JSON has no infinity."""
    return [estimate.low, estimate.high if math.isfinite(estimate.high) else None]


def _as_lines(result: Simulation, title: str, targets: dict[str, int]) -> list[str]:
    figures = [("Mean", result.mean_interval, ".2f")]
    if isinstance(result, Grade):
        figures.append(("Points lost per game", result.points_lost, ".2f"))
    figures += [
        (f"{level_label(name)} {t}", result.win_rate(t), ".2%")
        for name, t in targets.items()
        if name != "target" or list(targets.values()).count(t) == 1
    ]
    rows = [
        (name, f"{e.value:{form}}", f"{e.low:{form}} to {e.high:{form}}")
        for name, e, form in figures
    ]
    if result.games == 1:  # one game says nothing of the spread
        rows = [(name, value, "") for name, value, _ in rows]
    rows.insert(1, ("Standard deviation", f"{result.sd:.2f}", ""))
    games = "1 game" if result.games == 1 else f"{result.games:,} games"
    return [
        f"{title}: {games}, seed {result.seed}",
        "",
        *columns([("", "", "95% interval"), *rows]),
    ]
