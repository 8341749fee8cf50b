"""five-dice solve"""

from argparse import ArgumentParser, Namespace

from ...core.game.sheet import Sheet
from ...library.rule_sets import load_rules
from ...solver.limits import highest_target
from ...solver.tables import CHANCES, MEANS, Tables
from .. import flags
from ..output import chance_text, progress, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--no-cache", action="store_true", help="solve afresh, and leave the cache alone"
    )
    flags.add_target(parser)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    tables, empty = Tables(rules, not options.no_cache, progress), Sheet.empty(rules)
    mean = tables.expected_total(empty)
    result: dict[str, object] = {
        "rules": rules.name,
        "expected_total": mean,
    }
    lines = [f"{rules.name}: best play averages {mean:.4f}."]
    kind = MEANS
    if options.target is not None:
        kind, target = CHANCES, tables.served_total(options.target)
        chance, highest = tables.win_chance(empty, target), highest_target(rules)
        result |= {"target": target, "win_chance": chance, "highest_target": highest}
        lines.append(f"Playing for {target}, the chance of reaching it is {chance_text(chance)}.")
        lines.append(f"The same table serves every target up to {highest}.")
    table = tables.table(kind)
    seconds = table.facts["seconds"]
    if options.json:
        show_json(result | {"solve_seconds": seconds, "cached": table.from_cache})
    else:
        show(
            *lines,
            f"{'From the cache; solved' if table.from_cache else 'Solved'} in {seconds:.2f} s.",
        )
