"""Gathers the site's files, all but those that are slow to make.

Scripts, styles and the runtime lie in folders named after their content. So no cache, the
browser's or a host's, can ever mix two releases.
"""

import hashlib
import json
import posixpath
import re
from pathlib import Path

from ..core.errors import FiveDiceError
from ..core.game.rules import Rules
from ..library.rule_sets import BUILT_IN, load_rules
from . import icons, made, pages, python_bundles, style_sheets
from .rule_choices import choice, with_levels

Files = dict[str, bytes]

MADE_FOLDER = "made/"

_HERE = Path(__file__).parent
_WORKER = "service-worker.js"
_FACTS = "device/site-facts.js"
_BLOCK_COMMENT = re.compile(r"^ */\*.*?\*/\n?", re.MULTILINE | re.DOTALL)
_SCRIPT_IMPORT = re.compile(r'^(?:import|import .* from|} from) "(\..+)";', re.MULTILINE)
_START_PYTHON = re.compile(r'startPython\("(\w+)')


def site_files(first_choice: Rules | None = None) -> Files:
    rules = with_levels(first_choice or load_rules())
    runtime = _runtime()
    runtime_folder = "runtime-" + _digest(runtime)
    static = _read_folder(_HERE / "static")
    worker = static.pop("device/" + _WORKER)
    facts = {
        "firstChoice": choice(rules),
        "builtIn": BUILT_IN,
        "made": list(made.made_files()),
        "runtime": runtime_folder,
    }
    static[_FACTS] = _with_facts(static[_FACTS], facts)
    specs = [choice(load_rules(rules_id)) for rules_id in BUILT_IN]
    static |= {f"rules/{each['spec']['id']}.json": json.dumps(each) for each in specs}
    for name, sources in python_bundles.bundles().items():
        given = [each["spec"] for each in specs] if name == python_bundles.WORKER else rules.spec
        static[f"python/{name}.json"] = json.dumps({"rules": json.dumps(given), "sources": sources})

    needs, styles = {}, {}
    for script in pages.scripts().values():
        scripts = _imported(static, script)
        doors = sorted({door for name in scripts for door in _START_PYTHON.findall(static[name])})
        sheet = script.removesuffix(".js") + ".all.css"
        styles[sheet] = style_sheets.page_styles(static, script)
        needs[script] = pages.Needs(sheet, scripts, [f"python/{door}.json" for door in doors])
    styles |= {name: style_sheets.joined(static, [name]) for name in static if ".css" in name}
    app = {name: text.encode() for name, text in (static | styles).items()}

    def assemble(app_folder: str) -> Files:
        return (
            pages.render(rules, app_folder, runtime_folder, needs)
            | {f"{app_folder}/{name}": data for name, data in app.items()}
            | {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
            | icons.draw()
        )

    version = "app-" + _digest(assemble("app") | {_WORKER: worker.encode()})
    files = assemble(version)
    slow = [MADE_FOLDER + name for name in made.made_files()]
    worker = _with_facts(worker, {"version": version, "files": sorted(files), "made": slow})
    return files | {_WORKER: worker.encode()}


def _with_facts(script: str, facts: object) -> str:
    return script.replace('"SITE_FACTS"', json.dumps(json.dumps(facts)))


def _imported(static: dict[str, str], script: str) -> list[str]:
    """The script and all that it imports, to be fetched at once and not level by level."""
    found = [script]
    for name in found:
        imports = _SCRIPT_IMPORT.findall(static[name])
        paths = {posixpath.normpath(f"{name}/../{relative}") for relative in imports}
        found += sorted(paths - set(found))
    return found


def _runtime() -> Files:
    try:
        return {
            "micropython.js": (_HERE / "runtime/micropython.mjs").read_bytes(),  # hosts know .js
            "micropython.wasm": (_HERE / "runtime/micropython.wasm").read_bytes(),
            "LICENSE.txt": (_HERE / "micropython-licence.txt").read_bytes(),
        }
    except FileNotFoundError:
        raise FiveDiceError(
            "the browser's Python runtime is missing; install again, with: pip install ."
        ) from None


def _read_folder(folder: Path) -> dict[str, str]:
    """Without the block comments, which would be a third of the scripts' download."""
    paths = [path for path in folder.rglob("*") if path.suffix in (".js", ".css")]
    return {
        path.relative_to(folder).as_posix(): _BLOCK_COMMENT.sub("", path.read_text("utf-8"))
        for path in paths
    }


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + files[name])
    return digest.hexdigest()[:10]
