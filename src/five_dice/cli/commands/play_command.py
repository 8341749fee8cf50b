"""five-dice play"""

import sys
import threading
from argparse import ArgumentParser, Namespace

from ...core.errors import FiveDiceError
from ...core.game.rules import LEVELS
from ...library.rule_sets import load_rules
from ...library.strategy import Strategy
from .. import flags
from ..output import exit_at_once, progress


def add_flags(parser: ArgumentParser) -> None:
    flags.add_rules(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise FiveDiceError("play needs a terminal; to play in the browser, run: five-dice")
    targets = rules.named_levels
    if len(targets) < len(LEVELS):
        targets = Strategy(rules, progress=progress).levels
        progress.clear()
    from ...terminal.game_screen import TerminalGame

    game = TerminalGame(rules, targets)
    game.run()
    if any(thread.daemon for thread in threading.enumerate()):
        exit_at_once(game.return_code or 0)  # a review is still being solved
    if game.return_code:
        sys.exit(game.return_code)
