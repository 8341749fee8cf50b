"""five-dice play"""

import sys
import threading
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from ...core.app.model.seats import Seat, read_line_up
from ...core.coach.computer_names import COMPUTERS
from ...core.coach.work import finish
from ...core.errors import FiveDiceError
from ...core.game.match import MOST_SEATS
from ...core.game.rules import Rules
from ...library.rule_sets import load_rules
from ...solver.tables import Tables
from .. import flags
from ..output import exit_at_once, progress

if TYPE_CHECKING:
    from ...terminal.play_screen import TerminalApp


def add_flags(parser: ArgumentParser) -> None:
    computers = ", ".join(COMPUTERS)
    text = f'up to {MOST_SEATS} players, like "Ana, Ben, champion"; the computers are {computers}'
    parser.add_argument("--players", nargs="+", metavar="NAMES", help=text)
    flags.add_rules(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    seats = None if options.players is None else _seats(options.players)
    # Textual draws on standard error.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise FiveDiceError("play needs a terminal; to play in the browser, run: five-dice")
    game = _solo(rules) if seats is None else _match(rules, seats)
    game.run()
    if any(thread.daemon for thread in threading.enumerate()):
        exit_at_once(game.return_code or 0)  # something is still being solved
    if game.return_code:
        sys.exit(game.return_code)


def _seats(words: list[str]) -> tuple[Seat, ...]:
    """Without quotes, the shell splits the line-up: its commas, if any, still part the names."""
    return read_line_up((" " if any("," in word for word in words) else ",").join(words))


def _solo(rules: Rules) -> "TerminalApp":
    targets = finish(Tables(rules, progress=progress).levels(), progress)
    progress.clear()
    from ...terminal.game_screen import TerminalGame

    return TerminalGame(rules, targets)


def _match(rules: Rules, seats: tuple[Seat, ...]) -> "TerminalApp":
    from ...terminal.match_screen import TerminalMatch

    return TerminalMatch(rules, seats)
