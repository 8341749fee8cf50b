"""five-dice score"""

from argparse import Namespace

from ...library.playing import score
from ...library.rule_sets import load_rules
from ..output import columns, show, show_json


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    pays = score(" ".join(options.dice), rules=rules)
    if options.json:
        show_json(pays)
    else:
        show(*columns([(box.label, pays[box.id]) for box in rules.boxes]))
