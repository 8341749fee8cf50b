"""Picks the modules that the browser runs, from the very files that CPython imports."""

import ast
import functools
from collections.abc import Iterable, Iterator
from pathlib import Path

WORKER_ENTRIES = ("core", "solver/wasm/page_solver")

PACKAGE = Path(__file__).parents[1]
WORKER = "coach"


def bundles() -> dict[str, dict[str, str]]:
    """Each `NAME_door.py` is a bundle. The worker's has all that its door may import later."""
    doors = sorted((PACKAGE / "core/app").rglob("*_door.py"))
    found = {door.stem.removesuffix("_door"): _with_imports([door]) for door in doors}
    entries = [PACKAGE / entry for entry in WORKER_ENTRIES]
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
        for node in _relative_imports(_parse(source)):
            module = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            waiting += [module.with_suffix(".py"), module / "__init__.py"]
            waiting += [module / f"{alias.name}.py" for alias in node.names]
    return {name: sources[name] for name in sorted(sources) if _has_code(sources[name])}


def _relative_imports(body: list[ast.stmt]) -> Iterator[ast.ImportFrom]:
    """Those inside functions too, but not those for the type checker."""
    for node in body:
        if isinstance(node, ast.ImportFrom) and node.level:
            yield node
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            for block in ("body", "orelse", "handlers"):
                yield from _relative_imports(getattr(node, block, []))


def _has_code(source: str) -> bool:
    """A folder is a package even without its `__init__`."""
    return not all(isinstance(node, ast.Expr) for node in _parse(source))


@functools.cache
def _parse(source: str) -> list[ast.stmt]:
    return ast.parse(source).body
