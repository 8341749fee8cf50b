"""Fills in the templates. What they say of the rules comes from the rules."""

import functools
from collections.abc import Callable
from pathlib import Path

import jinja2

from ..core.app.progress.history import GAMES_KEPT
from ..core.game.dice import FACES
from ..core.game.outcomes import possible_scores
from ..core.game.position import Position
from ..core.game.sheet import Sheet
from ..core.records.split_games import LARGEST_RECORD, TOO_LARGE
from ..core.text.board_view import describe_levels, describe_sheet
from ..core.text.notation import read_dice, read_move, read_sheet
from ..core.text.phrases import move_text, rolls_text
from ..library.rule_sets import load_rules
from . import icons

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval';"
    " object-src 'none'; base-uri 'none'; form-action 'none'"
)
_PAGES = (
    *("index.html", "help.html", "guide.html", "advisor.html", "progress.html"),
    *("manifest.json", "icon.svg"),
)


def render(app: str, runtime: str, imported: Callable[[str], list[str]]) -> dict[str, bytes]:
    """`app` and `runtime` name folders; `imported` lists what a script needs."""
    values = {"app": app, "runtime": runtime, "imported": imported}
    return {name: _templates().get_template(name).render(values).encode() for name in _PAGES}


@functools.cache
def _templates() -> jinja2.Environment:
    rules = load_rules()

    def name_move(dice: str, sheet: str, move: str) -> str:
        position = Position(read_sheet(rules, sheet), read_dice(dice), 0)
        return move_text(position, read_move(rules, move))

    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        policy=POLICY,
        faces=FACES,
        icon_pips=icons.PIPS,
        accent=icons.ACCENT,
        rules=rules,
        levels=describe_levels(rules.named_levels),
        empty=describe_sheet(Sheet.empty(rules), {}),
        games_kept=GAMES_KEPT,
        largest_record=LARGEST_RECORD,
        too_large=TOO_LARGE,
        possible_scores=lambda box: possible_scores(rules, rules.number_of[box]),
        read_dice=read_dice,
        read_sheet=lambda text: describe_sheet(read_sheet(rules, text), {}),
        rolls_text=rolls_text,
        name_move=name_move,
    )
    return templates
