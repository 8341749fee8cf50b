"""Turns `static/` and the core into what the pages load."""

import base64
import json
import re
from pathlib import Path

from ..core.game.rules import Rules
from ..core.rulebook.playable import playable
from ..library.rule_sets import BUILT_IN, load_rules
from . import bytecode, pages, python_bundles, style_sheets
from .first_choice import completed
from .script_bundles import Scripts
from .solver_files import solver_files

_FACTS = "device/site-facts.js"
_BLOCK_COMMENT = re.compile(r"(?:^ */\*|/\*\* @).*?\*/ ?", re.MULTILINE | re.DOTALL)
_LINE_COMMENT = re.compile(r"^ *(?:// .*)?\n", re.MULTILINE)
_START_PYTHON = re.compile(r'startPython\("(\w+)')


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
    return script.replace('"SITE_FACTS"', json.dumps(json.dumps(facts)))


def gather(
    static: dict[str, str], first_choice: Rules, runtime_folder: str
) -> tuple[dict[str, bytes], dict[str, pages.Needs]]:
    """The folder's files, and what each page carries in itself."""
    facts = {
        "firstChoice": playable(first_choice),
        "builtIn": BUILT_IN,
        "solver": list(solver_files()),
        "runtime": runtime_folder,
    }
    scripts = Scripts(static | {_FACTS: with_facts(static[_FACTS], facts)})
    entries = pages.scripts()
    texts = {name: scripts.bundle(name) for name in {*entries.values(), *scripts.loaded_later()}}
    code = "".join(texts.values())
    named = [name for name in static if name.endswith(".css") and Path(name).name in code]
    texts |= {name: style_sheets.joined(static, [name]) for name in named}

    built_in = {rules_id: playable(completed(load_rules(rules_id))) for rules_id in BUILT_IN}
    texts |= {f"rules/{name}.json": json.dumps(rules) for name, rules in built_in.items()}
    specs = json.dumps([rules["spec"] for rules in built_in.values()])
    python = {
        name: bytecode.packed(sources, rules=specs if name == python_bundles.WORKER else "")
        for name, sources in python_bundles.bundles().items()
    }

    needs = {}
    for page, script in entries.items():
        doors = sorted(_START_PYTHON.findall(texts[script]))
        carried = {door: base64.b64encode(python[door]).decode() for door in doors}
        needs[page] = pages.Needs(style_sheets.page_styles(static, script), carried)
    later = "".join(texts[name] for name in scripts.loaded_later())
    files = {f"python/{door}.bin": python[door] for door in _START_PYTHON.findall(later)}
    return files | {name: text.encode() for name, text in texts.items()}, needs
