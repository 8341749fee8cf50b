"""five-dice score"""

from argparse import ArgumentParser, Namespace

from ...library.playing import score
from ...library.rule_sets import load_rules
from .. import flags
from ..output import columns, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    flags.add_dice(parser)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    pays = score(" ".join(options.dice), rules=rules)
    if options.json:
        show_json(pays)
    else:
        show(*columns([(box.label, pays[box.id]) for box in rules.boxes]))
