"""five-dice advise"""

from argparse import ArgumentParser, Namespace

from ...core.coach.ranking import Advice
from ...core.game.dice import spell
from ...core.text.phrases import move_text, rolls_text
from ...library.asking import as_position
from ...library.rule_sets import load_rules
from ...library.strategy import advise
from ...solver.tables import Tables
from .. import flags
from ..output import chance_text, columns, move_as_json, progress, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    flags.add_dice(parser)
    parser.add_argument(
        "--rolls-left", type=flags.whole(0, 99), metavar="N", help="default: the most allowed"
    )
    flags.add_sheet(parser)
    flags.add_target(parser)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    position = as_position(
        rules, " ".join(options.dice), options.rolls_left, ", ".join(options.sheet)
    )
    tables = Tables(rules, progress=progress)
    target = None if options.target is None else tables.served_total(options.target)
    ranked = advise(tables, position, target)
    if options.json:
        show_json({"moves": [_as_json(advice) for advice in ranked]})
        return
    rows: list[tuple[str, ...]]
    if target is None:
        rows = [("Move", "Expected total", "Loses")]
        rows += [(move_text(position, a), f"{a.value:.3f}", f"{a.loss:.3f}") for a in ranked]
    else:
        rows = [("Move", f"Chance of {target}", "Loses", "Expected total")]
        rows += [
            (
                move_text(position, a),
                chance_text(a.value),
                f"{a.loss:.4%}",
                f"{a.expected_total:.3f}",
            )
            for a in ranked
        ]
    sheet = position.sheet
    title = f"{rules.name}, round {sheet.round}, total {sheet.total}:"
    show(
        f"{title} dice {spell(position.dice)}, {rolls_text(position.rolls_left)}",
        "",
        *columns(rows),
    )


def _as_json(advice: Advice) -> dict[str, object]:
    figures = {"value": advice.value, "loss": advice.loss, "expected_total": advice.expected_total}
    return move_as_json(advice) | figures
