"""Turns `static/` and the core into what the pages load."""

import functools
import json
import re
from pathlib import Path

from ..core.app.solo.first_dice import first_dice
from ..core.game.rules import Rules
from ..core.rulebook.playable import playable
from ..library.rule_sets import BUILT_IN, load_rules
from . import python_bundles, style_sheets
from .languages import Language
from .pages import PAGES
from .script_bundles import Scripts
from .solver_files import solver_files

_FACTS = "device/site-facts.js"
_BLOCK_COMMENT = re.compile(r"(?:^ */\*|/\*\* @).*?\*/ ?", re.MULTILINE | re.DOTALL)
_LINE_COMMENT = re.compile(r"^ *(?:// .*)?\n", re.MULTILINE)


def read_static() -> dict[str, str]:
    """Without the comments, which would be a third of the scripts' download."""
    folder = Path(__file__).parent / "static"
    return {
        path.relative_to(folder).as_posix(): _LINE_COMMENT.sub(
            "", _BLOCK_COMMENT.sub("", path.read_text("utf-8"))
        )
        for path in folder.rglob("*")
        if path.suffix in (".js", ".css")
    }


def with_facts(script: str, facts: object) -> str:
    """No "<" is left in them, which could end a script that stands in a page."""
    return script.replace('"SITE_FACTS"', json.dumps(json.dumps(facts)).replace("<", "\\u003c"))


def scripts_of(static: dict[str, str], first_choice: Rules, runtime: str, detector: str) -> Scripts:
    """`runtime` and `detector` name folders."""
    facts = {
        "firstChoice": playable(first_choice),
        "builtIn": BUILT_IN,
        "solver": list(solver_files()),
        "runtime": runtime,
        "detector": detector,
    }
    return Scripts(static | {_FACTS: with_facts(static[_FACTS], facts)})


def in_language(language: Language, pages: dict[str, object]) -> dict[str, bytes]:
    """What only a player of this language downloads: these `pages`, and each set's first dice."""
    files = pages | {f"first-dice/{id_}": _first_dice(id_, language) for id_ in BUILT_IN}
    return {
        f"languages/{language.tag}/{name}.json": json.dumps(
            content, ensure_ascii=False, separators=(",", ":")
        ).encode()
        for name, content in files.items()
    }


@functools.cache
def _first_dice(rules_id: str, language: Language) -> object:
    with language.in_use():
        return first_dice(playable(load_rules(rules_id)))


def gather(static: dict[str, str], scripts: Scripts) -> dict[str, bytes]:
    texts = {name: scripts.bundle(name) for name in scripts.loaded_later()}
    texts |= {page.script: scripts.page_bundle(page.script) for page in PAGES}
    code = "".join(texts.values())
    del texts[PAGES[0].script]  # the front page carries it
    named = [name for name in static if name.endswith(".css") and Path(name).name in code]
    texts |= {name: style_sheets.joined(static, [name]) for name in named}

    texts |= {f"rules/{id_}.json": text for id_, text in python_bundles.built_in()}
    files = {name: text.encode() for name, text in texts.items()}
    return files | {"python/worker.bin": python_bundles.of_worker()}
