"""Picks the modules that the browser runs: the very files that CPython imports."""

import ast
from collections.abc import Iterable
from pathlib import Path

from . import made

PACKAGE = Path(__file__).parents[1]
WORKER = "coach"


def bundles() -> dict[str, dict[str, str]]:
    """Each `NAME_door.py` is a bundle. The worker's has all that its door may import later."""
    doors = sorted((PACKAGE / "core/app").rglob("*_door.py"))
    found = {door.stem.removesuffix("_door"): _with_imports([door]) for door in doors}
    entries = [PACKAGE / entry for entry in made.WORKER_ENTRIES]
    modules = [entry.with_suffix(".py") for entry in entries]
    modules += [path for entry in entries for path in entry.rglob("*.py")]
    return found | {WORKER: _with_imports(modules)}


def _with_imports(modules: Iterable[Path]) -> dict[str, str]:
    """Sources by path in the package. Its own `__init__` stays behind, as it needs CPython."""
    sources: dict[str, str] = {}
    waiting = list(modules)
    while waiting:
        path = waiting.pop()
        if not path.is_file() or path == PACKAGE / "__init__.py":
            continue
        name = path.relative_to(PACKAGE)
        if name.as_posix() in sources:
            continue
        source = sources[name.as_posix()] = path.read_text("utf-8")
        waiting += [PACKAGE / folder / "__init__.py" for folder in name.parents]
        for node in ast.parse(source).body:
            if isinstance(node, ast.ImportFrom) and node.level:
                module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                waiting += [module.with_suffix(".py"), module / "__init__.py"]
                waiting += [module / f"{alias.name}.py" for alias in node.names]
    return dict(sorted(sources.items()))
