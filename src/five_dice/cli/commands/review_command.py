"""five-dice review"""

import shutil
import textwrap
from argparse import ArgumentParser, Namespace

from ...core.errors import InputError
from ...core.game.match import Match
from ...core.records.record import read_record
from ...core.records.split_games import LARGEST_FILE, TOO_LARGE, Entry, split_entries
from ...core.review.game_review import Decision, Review
from ...core.review.report import describe_view, outcome
from ...core.review.review_lines import MOMENTS, step_line, step_lines, sum_lines
from ...core.review.steps import describe_step
from ...files import read_text
from ...library.reviewing import review_record
from ...library.rule_sets import RULE_SETS, load_rules
from ...solver.tables import Tables
from .. import flags
from ..output import move_as_json, progress, show, show_json


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=flags.path, metavar="FILE", help="a game record, one round a line"
    )
    parser.add_argument(
        "--game", type=flags.whole(1, 100000), metavar="N", help="which game, if FILE holds several"
    )
    parser.add_argument("--all", action="store_true", help="list every decision")
    flags.add_target(parser)
    flags.add_rules(parser, default=None)
    flags.add_json(parser)


def run(options: Namespace) -> None:
    rules = None if options.rules is None else load_rules(options.rules)
    text = read_text(options.file, LARGEST_FILE, TOO_LARGE)
    try:
        record = read_record(_choose(split_entries(text), options.game), RULE_SETS, rules)
        reviews = review_record(record, options.target, lambda r: Tables(r, progress=progress))
    except InputError as error:
        raise InputError(f"{options.file}: {error}") from None
    if not options.json:
        parts = ["\n".join(_as_lines(review, options.all)) for review in reviews]
        changes = [] if record.match is None else _changes(record.match)
        show("\n\n".join(["\n".join(changes)] * bool(changes) + parts))
    elif record.match is None:
        show_json(_as_json(reviews[0]))
    else:
        late, gone = record.match.late, record.match.gone
        players = [
            {"name": review.name, "joined": seat in late, "left": seat in gone} | _as_json(review)
            for seat, review in enumerate(reviews)
        ]
        show_json({"unit": "points", "finished": record.match.over, "players": players})


def _changes(match: Match) -> list[str]:
    lines = [f"{match.names[seat]} joined in round {n + 1}." for seat, n in match.late.items()]
    return lines + [
        f"{match.names[seat]} left in round {match.turns[seat].sheet.round}, and has no place."
        for seat in match.gone
    ]


def _choose(entries: list[Entry], number: int | None) -> Entry:
    if (number is None and len(entries) > 1) or (number or 1) > len(entries):
        held = "1 game" if len(entries) == 1 else f"{len(entries)} games"
        raise InputError(f"it holds {held}; choose with --game N, from 1 to {len(entries)}")
    return entries[(number or 1) - 1]


def _as_json(review: Review) -> dict[str, object]:
    in_points = review.unit == "points"

    def describe(decision: Decision) -> dict[str, object]:
        position = decision.position
        in_chance = {} if review.target is None else {"chance_lost": decision.chance_lost}
        return {
            "round": position.sheet.round,
            "dice": list(position.dice),
            "rolls_left": position.rolls_left,
            "move": move_as_json(decision.move),
            "best": move_as_json(decision.best),
            "luck": decision.luck,
            "lost": decision.lost,
            "spent": decision.verdict.spent * in_points,
            **in_chance,
            "mistake": decision.mistake,
            "parts": decision.parts,
            "habit": decision.habit,
            "reason": decision.reason() if decision.mistake else None,
        }

    figures = {
        name: getattr(review, name)
        for name in ("unit", "target", "start", "luck", "lost", "end", "total")
    }
    return figures | {
        "spent": review.spent * in_points,
        "finished": review.sheet.full,
        "first_judged_round": review.first_judged_round,
        "decisions": [describe(decision) for decision in review.decisions],
    }


def _as_lines(review: Review, everything: bool) -> list[str]:
    view = describe_view(review)
    width = min(100, max(40, shutil.get_terminal_size().columns))

    def wrap(text: str, first: str = "", others: str = "") -> str:
        return textwrap.fill(
            text.replace("\u2212", "-"), width, initial_indent=first, subsequent_indent=others
        )

    marked = view["marked"][: None if everything else MOMENTS]
    lines = [outcome(review) if review.name is None else f"{review.name}: {outcome(review)}"]
    lines += [wrap(view["answer"]), "", *(wrap(line, "  ") for line in sum_lines(view))]
    lines += ["", *map(wrap, view["chart"]["text"])]
    lines += ["", *(wrap(text) for text in (view["lesson"]["words"], view["note"]) if text)]
    if marked:
        heading = "Missed chances" if review.in_chance else "Mistakes"
        lines += ["", f"{heading}, costliest first:"]
    for title, *details in (step_lines(describe_step(review, number)) for number in marked):
        lines += ["", wrap(title), *(wrap(detail, "  ", "    ") for detail in details)]
    if more := len(view["marked"]) - len(marked):
        lines += ["", f"And {more} smaller. --all lists every decision."]
    if everything:
        steps = [describe_step(review, number) for number in range(len(review.decisions))]
        lines += ["", "All decisions:", *(wrap(step_line(step), "  ", "    ") for step in steps)]
    return lines
