"""five-dice rules"""

import io
import sys
from argparse import ArgumentParser, Namespace

from ...core.errors import InputError
from ...core.game.rules import Rules
from ...core.rulebook.write_rules import write_spec
from ...library.rule_sets import BUILT_IN, load_rules
from .. import flags
from ..output import columns, show


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="ID", help="the rule set, or rule file, to print"
    )
    flags.add_rules(parser, default=None)


def run(options: Namespace) -> None:
    if options.name and options.rules:
        raise InputError("name the rule set once: as ID, or with --rules")
    if options.name or options.rules:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # as TOML requires
        show(write_spec(load_rules(options.name or options.rules).spec, comments=True).rstrip())
        return
    rows = [(rules.id, rules.name, _summary(rules)) for rules in map(load_rules, BUILT_IN)]
    show(
        *columns(rows, 3),
        "",
        "To make your own: five-dice rules ID > house.toml, then --rules house.toml",
    )


def _summary(rules: Rules) -> str:
    parts = [f"{len(rules.boxes)} boxes", f"bonus {rules.bonus}" if rules.bonus else "no bonus"]
    if rules.forced_order:
        parts.append("forced order")
    if rules.extra_bonus:
        parts.append(f"extra {rules.extra_bonus}")
    if rules.joker != "none":
        parts.append(f"{rules.joker} joker")
    return ", ".join(parts)
