"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from .. import __version__
from ..core.errors import InputError
from ..core.text.words import nearest, quote
from ..library.rule_sets import DEFAULT
from ..library.strategy import MOST_GAMES, read_target

DEFAULT_PORT = 5555
_COMMANDS = {
    "serve": "play in the browser (the default command)",
    "build": "write the game as a static site",
    "play": "play in the terminal",
    "score": "what the dice pay in each box",
    "rules": "list the rule sets, or print one as a file to edit",
    "solve": "the mean under best play, or the best chance of reaching a target",
    "advise": "rank every move in a position",
    "odds": "the exact distribution of the final total",
    "simulate": "play many games by a strategy, or by your own bot",
    "review": "split a recorded game into luck and choices",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see '{self.prog} --help')")


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            number = float(text) if "e" in text.lower() else int(text.replace(",", "_"))
        except ValueError:
            number = low - 1
        if not (low <= number <= high and number == int(number)):
            raise argparse.ArgumentTypeError(
                f"{quote(text)} is not a whole number from {low} to {high}"
            )
        return int(number)

    return read


def _path(text: str) -> Path:
    if text in ("", "-"):
        raise argparse.ArgumentTypeError(f"{quote(text)} names nothing; give a path")
    return Path(text).expanduser()


def _target(text: str) -> int | str:
    try:
        return read_target(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parser() -> _Parser:
    parser = _Parser(
        prog="five-dice",
        description="A dice game for the browser and the terminal, and its exact solver.",
        epilog="Without a command it runs 'serve', and takes --port N and --no-open."
        " Each command has its own --help.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"five-dice {__version__}")
    chooser = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands = {
        name: chooser.add_parser(
            name, help=text, description=text.capitalize() + ".", allow_abbrev=False
        )
        for name, text in _COMMANDS.items()
    }

    def add(names: str, *flags: str, **settings: object) -> None:
        for name in names.split():
            commands[name].add_argument(*flags, **settings)  # type: ignore[arg-type]

    port_help = f"default {DEFAULT_PORT}; the best score belongs to the address"
    add("serve", "--port", type=_whole(0, 65535), default=DEFAULT_PORT, metavar="N", help=port_help)
    add("serve", "--no-open", action="store_true", help="do not open the browser")
    add("build", "folder", type=_path, metavar="DIR", help="a new folder, or one built before")
    add(
        "score advise", "dice", nargs="+", metavar="DICE", help="five dice, like 55521 or 5 5 5 2 1"
    )
    add("rules", "name", nargs="?", metavar="ID", help="the rule set, or rule file, to print")
    add("review", "file", type=_path, metavar="FILE", help="a game record, one round a line")
    add(
        "review",
        "--game",
        type=_whole(1, 100000),
        metavar="N",
        help="which game, if FILE holds several",
    )
    add("review", "--all", action="store_true", help="list every decision")
    add("solve", "--no-cache", action="store_true", help="solve afresh, and leave the cache alone")
    add("advise", "--rolls-left", type=_whole(0, 99), metavar="N", help="default: the most allowed")
    sheet_help = 'the filled boxes, like "ones=3, full house=25, extra bonuses=1"'
    add("advise odds", "--sheet", action="append", default=[], help=sheet_help)
    add("odds", "--plot", type=_path, metavar="FILE", help="write the histogram as .svg or .png")
    add(
        "simulate",
        "--games",
        type=_whole(1, MOST_GAMES),
        required=True,
        metavar="N",
        help="how many",
    )
    strategy_help = "best (the default), target, greedy, random, or your own module:function"
    add("simulate", "--strategy", default="best", metavar="NAME", help=strategy_help)
    seed_help = "the same seed gives the same games"
    add("simulate", "--seed", type=_whole(-(2**64), 2**64), metavar="S", help=seed_help)
    add("simulate", "--csv", type=_path, metavar="FILE", help="write a row for each game")
    target_help = "a total, or easy, normal or hard"
    add(
        "solve advise odds simulate review", "--target", type=_target, metavar="N", help=target_help
    )
    rules_help = "a rule set from 'five-dice rules', or a TOML file"
    add(
        "play score solve advise odds simulate",
        "--rules",
        default=DEFAULT,
        metavar="ID|FILE",
        help=rules_help,
    )
    add("rules review", "--rules", metavar="ID|FILE", help=rules_help)
    add("score solve advise odds simulate review", "--json", action="store_true", help="print JSON")
    return parser


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    first = arguments[0] if arguments else ""
    if not arguments or first.split("=")[0] in ("--port", "--no-open"):
        arguments = ["serve", *(word for word in arguments if word != "serve")]
    elif first.lower() in _COMMANDS:
        arguments = [first.lower(), *arguments[1:]]
    elif not first.startswith("-"):
        guess = "score" if first[:1].isdigit() else nearest(first, _COMMANDS)
        raise InputError(f"there is no command {quote(first)}; the nearest is {guess} (see --help)")
    elif first not in ("-h", "--help", "--version"):
        raise InputError(
            f"{quote(first)} goes after a command, as in 'five-dice solve --json' (see --help)"
        )
    return _parser().parse_args(arguments)
