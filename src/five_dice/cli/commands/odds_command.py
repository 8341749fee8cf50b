"""five-dice odds"""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from ...core.coach.work import finish
from ...core.text.phrases import level_label
from ...library.asking import as_sheet
from ...library.rule_sets import load_rules
from ...solver.tables import Tables
from .. import flags, histogram
from ..output import chance_text, columns, progress, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    flags.add_sheet(parser)
    parser.add_argument(
        "--plot", type=flags.path, metavar="FILE", help="write the histogram as .svg or .png"
    )
    flags.add_target(parser)
    flags.add_rules(parser)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = load_rules(options.rules)
    sheet = as_sheet(rules, ", ".join(options.sheet))
    if options.plot:
        histogram.check_plot_path(options.plot)
    tables = Tables(rules, progress=progress)
    target = None if options.target is None else tables.served_total(options.target)
    odds, levels = tables.odds(sheet, target), finish(tables.levels(), progress)
    title = f"{rules.name}, playing for {'the mean' if target is None else target}"
    if sheet.filled:
        title += f", from a total of {sheet.total}"
    if options.plot:
        histogram.plot(odds, title, target, options.plot)

    if options.json:
        aim = {} if target is None else {"target": target, "win_chance": odds.chance(target)}
        show_json(
            {
                "mean": odds.mean,
                "sd": odds.sd,
                "median": odds.median,
                **aim,
                "levels": {
                    id_: {"target": t, "chance": odds.chance(t)} for id_, t in levels.items()
                },
                "bonus": odds.bonus,
                "boxes": {id_: asdict(box) for id_, box in odds.boxes.items()},
                "distribution": odds.distribution,
            }
        )
        return
    chances = [(f"{level_label(id_)} {total}", odds.chance(total)) for id_, total in levels.items()]
    if target is not None and target not in levels.values():
        chances.append((f"Target {target}", odds.chance(target)))
    if rules.bonus:
        chances.append(("Bonus", odds.bonus))
    boxes = [
        (b.label, f"{odds.boxes[b.id].mean:.3f}", f"{odds.boxes[b.id].zeros:.2%}")
        for b in rules.boxes
    ]
    if rules.extra_bonus:
        rest = odds.mean - sum(box.mean for box in odds.boxes.values())
        if len(rules.steps) > 1:
            boxes.append(("All bonuses", f"{rest:.3f}", ""))
        else:
            boxes.append(("Extra bonuses", f"{abs(rest - rules.bonus * odds.bonus):.3f}", ""))
    show(
        f"{title}: mean {odds.mean:.3f}, sd {odds.sd:.3f}, median {odds.median}",
        "",
        *histogram.lines(odds),
        "",
        *columns([(name, chance_text(chance)) for name, chance in chances]),
        "",
        *columns([("Box", "Mean", "Zeros"), *boxes]),
    )
