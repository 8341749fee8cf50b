"""Picks the modules that the browser runs, from the very files that CPython imports."""

import ast
import functools
import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.app.screen import Screen
from ..core.rulebook.playable import playable
from ..library.rule_sets import BUILT_IN, load_rules
from . import bytecode

PACKAGE = Path(__file__).parents[1]
WORKER = "five_dice.solver.wasm.page_solver"


def of_screen(screen: type[Screen]) -> bytes:
    """Its `connect` is that of `core.app.screen`, for this screen."""
    imports = f"from {Screen.__module__} import connect as _connect\n"
    imports += f"from {screen.__module__} import {screen.__name__} as _Screen\n"
    return _bundle(screen.__module__, imports, "_Screen, BUILT_IN")


def of_worker() -> bytes:
    return _bundle(WORKER, f"from {WORKER} import connect as _connect\n", "BUILT_IN")


@functools.cache
def built_in() -> list[tuple[str, str]]:
    """Each set as JSON, which is parsed only if it is used."""
    return [(id_, json.dumps(playable(load_rules(id_)))) for id_ in BUILT_IN]


def sources(module: str) -> dict[str, str]:
    """The module and all that it imports, at once or later."""
    return _with_imports([PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py")])


@functools.cache
def _bundle(module: str, imports: str, given: str) -> bytes:
    main = f"BUILT_IN = {built_in()!r}\n{imports}"
    main += "from five_dice.core.language import use as use_language\n"
    main += f"def connect(*from_script):\n    return _connect({given}, *from_script)\n"
    return bytecode.packed(sources(module), main)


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
