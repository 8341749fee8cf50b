"""The list of commands. Each one's module is imported only when it is chosen."""

import argparse
import importlib
from collections.abc import Sequence
from typing import NoReturn

from .. import __version__
from ..core.errors import InputError
from ..core.text.words import nearest, quote

_COMMANDS = {
    "serve": "play in the browser (the default command)",
    "build": "write the game as a static site",
    "play": "play in the terminal, alone or against people and computers",
    "score": "what the dice pay in each box",
    "rules": "list the rule sets, or print one as a file to edit",
    "solve": "the mean under best play, or the best chance of reaching a target",
    "advise": "rank every move in a position",
    "odds": "the exact distribution of the final total",
    "simulate": "play many games by a strategy, or by your own bot",
    "match": "play strategies or bots against each other",
    "review": "split a recorded game into luck and choices",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see '{self.prog} --help')")


def _parser(command: str) -> _Parser:
    parser = _Parser(
        prog="five-dice",
        description="A dice game for the browser and the terminal, and its exact solver.",
        epilog="Without a command it runs 'serve', and takes --port N and --no-open."
        " Each command has its own --help.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"five-dice {__version__}")
    chooser = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, text in _COMMANDS.items():
        own = chooser.add_parser(
            name, help=text, description=text.capitalize() + ".", allow_abbrev=False
        )
        if name == command:
            module = importlib.import_module(f"{__package__}.commands.{name}_command")
            module.add_flags(own)
            own.set_defaults(run=module.run)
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
    return _parser(arguments[0]).parse_args(arguments)
