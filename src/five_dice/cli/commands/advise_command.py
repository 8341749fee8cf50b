"""five-dice advise"""

from argparse import Namespace

from ...core.coach.ranking import Advice
from ...core.game.dice import spell
from ...core.text.phrases import move_text, rolls_text
from ...library.rule_sets import load_rules
from ...library.strategy import Strategy, as_position
from ..output import chance_text, columns, move_as_json, progress, show, show_json


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    position = as_position(
        rules, " ".join(options.dice), options.rolls_left, ", ".join(options.sheet)
    )
    strategy = Strategy(rules, progress=progress)
    target = None if options.target is None else strategy._total(options.target)
    ranked = strategy.advise(position, target=target)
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
