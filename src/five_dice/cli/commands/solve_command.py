"""five-dice solve"""

from argparse import Namespace

from ...library.rule_sets import load_rules
from ...library.strategy import Strategy
from ...solver.tables import CHANCES, MEANS
from ..output import chance_text, progress, show, show_json


def run(options: Namespace) -> None:
    strategy = Strategy(load_rules(options.rules), not options.no_cache, progress)
    result: dict[str, object] = {
        "rules": strategy.rules.name,
        "expected_total": strategy.expected_total,
    }
    lines = [f"{strategy.rules.name}: best play averages {strategy.expected_total:.4f}."]
    kind = MEANS
    if options.target is not None:
        kind, target = CHANCES, strategy._total(options.target)
        chance, highest = strategy.win_chance(target), strategy.highest_target
        result |= {"target": target, "win_chance": chance, "highest_target": highest}
        lines.append(f"Playing for {target}, the chance of reaching it is {chance_text(chance)}.")
        lines.append(f"The same table serves every target up to {highest}.")
    table = strategy._tables.table(kind)
    seconds = table.facts["seconds"]
    if options.json:
        show_json(result | {"solve_seconds": seconds, "cached": table.from_cache})
    else:
        show(
            *lines,
            f"{'From the cache; solved' if table.from_cache else 'Solved'} in {seconds:.2f} s.",
        )
