"""five-dice simulate"""

import contextlib
import csv
import io
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

from ...core.coach.work import finish
from ...core.game.rules import Rules
from ...core.text.phrases import level_label
from ...files import output_file
from ...library.grading import grade_against
from ...library.rule_sets import load_rules
from ...library.simulating import MOST_GAMES, STRATEGIES, check_strategy, simulate
from ...solver.results import Grade, Simulation
from ...solver.tables import Tables
from .. import flags
from ..bots import load_bot
from ..output import columns, progress, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--games", type=flags.whole(1, MOST_GAMES), required=True, metavar="N", help="how many"
    )
    text = f"{', '.join(STRATEGIES)}, or your own module:function (default: best)"
    parser.add_argument("--strategy", default="best", metavar="NAME", help=text)
    flags.add_seed(parser)
    parser.add_argument("--csv", type=flags.path, metavar="FILE", help="write a row for each game")
    flags.add_target(parser)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    bot = load_bot(options.strategy) if ":" in options.strategy else None
    name = options.strategy if bot else check_strategy(options.strategy, options.target)
    with _csv_rows(options.csv, rules) as rows:
        best = Tables(rules, progress=progress)
        targets = finish(best.levels(), progress)
        if options.target is not None:
            targets["target"] = best.served_total(options.target)
        if bot:
            result: Simulation = grade_against(best, bot, options.games, options.seed, rows)
        else:
            result = simulate(best, options.games, name, options.target, options.seed, rows)
    if options.json:
        show_json(_as_json(result, name, targets))
    else:
        show(*_as_lines(result, f"{rules.name}, strategy {name}", targets))


def _as_json(result: Simulation, strategy: str, targets: dict[str, int]) -> dict[str, object]:
    rates = {name: result.win_rate(target) for name, target in targets.items()}
    value: dict[str, object] = {
        "games": result.games,
        "strategy": strategy,
        "seed": result.seed,
        "mean": result.mean,
        "mean_interval": [result.mean_interval.low, result.mean_interval.high],
        "sd": result.sd,
        "win_rates": {
            name: {"target": targets[name], "rate": rate.value, "interval": [rate.low, rate.high]}
            for name, rate in rates.items()
        },
    }
    if isinstance(result, Grade):
        lost = result.points_lost
        value |= {"points_lost": lost.value, "points_lost_interval": [lost.low, lost.high]}
    return value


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


@contextlib.contextmanager
def _csv_rows(
    path: Path | None, rules: Rules
) -> Iterator[Callable[[Iterable[list[int]]], None] | None]:
    if path is None:
        yield None
        return
    with output_file(path) as file, io.TextIOWrapper(file, "utf-8", newline="") as text:
        # Ids start with a letter or digit, so no spreadsheet takes one for a formula.
        writer, numbers = csv.writer(text, lineterminator="\n"), count(1)
        writer.writerow(["game", *(box.id for box in rules.boxes), "bonuses", "total"])
        yield lambda games: writer.writerows(
            [next(numbers), *row[:-1], row[-1] - sum(row[:-1]), row[-1]] for row in games
        )
