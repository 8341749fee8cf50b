"""Gathers the site's files, all but the table, which is slow to make.

Scripts, styles and the runtime lie in folders named after their content. So no cache, the
browser's or a host's, can ever mix two releases.
"""

import ast
import hashlib
import json
import posixpath
import re
from pathlib import Path

from ..core.errors import FiveDiceError
from ..library.rule_sets import BUILT_IN, load_rules
from . import coach_table, icons, pages

Files = dict[str, bytes]

_HERE = Path(__file__).parent
_CORE = _HERE.parent / "core"
_WORKER = "service-worker.js"
_BLOCK_COMMENT = re.compile(r"^ */\*.*?\*/\n?", re.MULTILINE | re.DOTALL)
_SCRIPT_IMPORT = re.compile(r'^(?:import .*|}) from "(\..+)";', re.MULTILINE)


def site_files() -> Files:
    runtime = _runtime()
    runtime_folder = "runtime-" + _digest(runtime)
    app = _read_folder(_HERE / "static")
    worker = app.pop("device/" + _WORKER)
    shared = {"rules": json.dumps(load_rules().spec)}
    app["python/game.json"] = _json(shared | {"sources": core_sources("app/game_door")})
    everything = {
        path.relative_to(_CORE).as_posix(): path.read_text("utf-8") for path in _CORE.rglob("*.py")
    }
    specs = json.dumps([load_rules(rules_id).spec for rules_id in BUILT_IN])
    app["python/coach.json"] = _json(
        {"rules": specs, "sources": everything, "table": coach_table.name()}
    )
    app["python/runtime.js"] = app["python/runtime.js"].replace(
        b"RUNTIME_FOLDER", runtime_folder.encode()
    )

    def assemble(app_folder: str) -> Files:
        return (
            pages.render(app_folder, runtime_folder, lambda script: _imported(app, script))
            | {f"{app_folder}/{name}": data for name, data in app.items()}
            | {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
            | icons.draw()
        )

    version = "app-" + _digest(assemble("app") | {_WORKER: worker})
    files = assemble(version)
    listing = json.dumps(sorted(files)).encode()
    worker = worker.replace(b'["SITE_FILES"]', listing).replace(b"SITE_VERSION", version.encode())
    return files | {_WORKER: worker}


def core_sources(entry: str) -> dict[str, str]:
    """The very files that CPython imports: this module, and those that it needs to load."""
    sources: dict[str, str] = {}
    waiting = [_CORE / f"{entry}.py"]
    while waiting:
        path = waiting.pop()
        if not (path.is_file() and path.is_relative_to(_CORE)):
            continue
        name = path.relative_to(_CORE).as_posix()
        if name in sources:
            continue
        sources[name] = path.read_text("utf-8")
        waiting += [folder / "__init__.py" for folder in path.parents]
        for node in ast.parse(sources[name]).body:
            if isinstance(node, ast.ImportFrom) and node.level:
                module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                waiting.append(module.with_suffix(".py"))
                waiting += [module / f"{alias.name}.py" for alias in node.names]
    return sources


def _imported(app: Files, script: str) -> list[str]:
    """The script and all that it imports, to be fetched at once and not level by level."""
    found = [script]
    for name in found:
        imports = _SCRIPT_IMPORT.findall(app[name].decode())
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


def _read_folder(folder: Path) -> Files:
    """Without the block comments, which would be a third of the scripts' download."""
    paths = [path for path in folder.rglob("*") if path.suffix in (".js", ".css")]
    return {
        path.relative_to(folder).as_posix(): _BLOCK_COMMENT.sub(
            "", path.read_text("utf-8")
        ).encode()
        for path in paths
    }


def _json(value: object) -> bytes:
    return json.dumps(value, sort_keys=True).encode()


def _digest(files: Files) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + files[name])
    return digest.hexdigest()[:10]
