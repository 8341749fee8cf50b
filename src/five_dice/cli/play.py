"""five-dice play"""

import sys
from argparse import Namespace

from ..core.errors import FiveDiceError
from ..core.rules import LEVELS
from ..rulebook import load_rules
from ..solver.strategy import Strategy
from .output import progress


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise FiveDiceError("play needs a terminal; to play in the browser, run: five-dice")
    targets = rules.named_levels
    if len(targets) < len(LEVELS):
        targets = Strategy(rules, progress=progress).levels
        progress.clear()
    from ..terminal.app import TerminalGame

    TerminalGame(rules, targets).run()
