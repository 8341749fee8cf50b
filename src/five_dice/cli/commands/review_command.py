"""five-dice review"""

import shutil
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from ...core.errors import InputError
from ...core.records.split_games import LARGEST_RECORD, TOO_LARGE, Entry, split_entries
from ...core.review.game_review import Decision, Review
from ...core.review.report import EXPLAINED_AT_ONCE, card_lines, decision_line, report
from ...files import read_text
from ...library.reviewing import review_entry
from ...library.rule_sets import load_rules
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
    text = read_text(options.file, LARGEST_RECORD, TOO_LARGE)
    try:
        entry = _choose(split_entries(text), options.game)
        review = review_entry(entry, options.target, rules, lambda r: Tables(r, progress=progress))
    except InputError as error:
        raise InputError(f"{options.file}: {error}") from None
    if options.json:
        show_json(_as_json(review))
    else:
        show(*_as_lines(review, options.all))


def _choose(entries: list[Entry], number: int | None) -> Entry:
    if (number is None and len(entries) > 1) or (number or 1) > len(entries):
        held = "1 game" if len(entries) == 1 else f"{len(entries)} games"
        raise InputError(f"it holds {held}; choose with --game N, from 1 to {len(entries)}")
    return entries[(number or 1) - 1]


def _as_json(review: Review) -> dict[str, object]:
    in_points = review.unit == "points"

    def describe(decision: Decision) -> dict[str, object]:
        position = decision.position
        return {
            "round": position.sheet.round,
            "dice": list(position.dice),
            "rolls_left": position.rolls_left,
            "move": move_as_json(decision.move),
            "best": move_as_json(decision.best),
            "luck": decision.luck,
            "lost": decision.lost,
            "spent": decision.verdict.spent * in_points,
            "mistake": decision.mistake,
            "reason": decision.reason() if decision.mistake else None,
        }

    figures = {
        name: getattr(review, name)
        for name in ("unit", "target", "start", "luck", "lost", "end", "total")
    }
    return figures | {
        "spent": review.spent * in_points,
        "finished": review.sheet.full,
        "decisions": [describe(decision) for decision in review.decisions],
    }


def _as_lines(review: Review, everything: bool) -> list[str]:
    view: dict[str, Any] = report(
        review, len(review.decisions) if everything else EXPLAINED_AT_ONCE
    )
    width = min(100, max(40, shutil.get_terminal_size().columns))

    def wrap(text: str, first: str = "", others: str = "") -> str:
        return textwrap.fill(
            text.replace("\u2212", "-"), width, initial_indent=first, subsequent_indent=others
        )

    def cards(views: list[dict[str, Any]]) -> Iterator[str]:
        for title, *details in map(card_lines, views):
            yield from ("", wrap(title), *(wrap(detail, "  ", "    ") for detail in details))

    lines = [wrap(view["headline"]["text"]), wrap(view["method"]), ""]
    lines += [wrap(line) for line in view["chart"]["text"]]
    heading = f"Mistakes, costliest first. {view['terms']}" if view["cards"] else "No mistakes."
    lines += ["", wrap(heading), *cards(view["cards"])]
    if more := len(view["mistakes"]) - len(view["cards"]):
        lines += ["", f"And {more} smaller. --all lists every decision."]
    if view["spent"]:
        lines += ["", "Points well spent on the target:", *cards(view["spent"])]
    if everything:
        lines += [
            "",
            "All decisions:",
            *(wrap(decision_line(d), "  ", "    ") for d in view["decisions"]),
        ]
    return lines
