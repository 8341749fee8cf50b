"""Writes the scripts' types: an interface for each TypedDict, and the table of requests."""

import ast
import inspect
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import EllipsisType

from five_dice.core.app.worker import REQUESTS

_PACKAGE = Path(__file__).resolve().parents[1] / "src/five_dice"
_OUTPUT = _PACKAGE / "site/static/views.d.ts"
_PLAIN = {"int": "number", "float": "number", "str": "string", "bool": "boolean"}
_PLAIN |= {"Any": "any", "object": "unknown"}


class Views:
    """The types in some Python sources. A view is known by its name alone."""

    def __init__(self, sources: list[str]) -> None:
        self._classes: list[ast.ClassDef] = []
        self._aliases: dict[str, ast.expr] = {}
        for node in (node for source in sources for node in _top_level(ast.parse(source).body)):
            match node:
                case ast.ClassDef():
                    self._classes.append(node)
                case ast.Assign([ast.Name(name)], value) if not name.isupper():
                    self._aliases[name] = value
                case ast.AnnAssign(ast.Name(name), ast.Name("TypeAlias"), ast.expr() as value):
                    self._aliases[name] = value
        self._names = {"TypedDict"}
        while heirs := {view.name for view in self._views()} - self._names:
            self._names |= heirs

    def as_typescript(self) -> str:
        views = sorted(self._views(), key=lambda view: view.name)
        names = [view.name for view in views]
        if twice := sorted({name for name in names if names.count(name) > 1}):
            raise ValueError(f"two views are called {twice[0]}; rename one")
        return "\n".join(map(self._interface, views))

    def requests(self, functions: Mapping[str, Callable[..., object]]) -> str:
        """Each request's fields are its function's parameters, but for the context."""
        lines = ["export interface Requests {"]
        for name, function in functions.items():
            node = ast.parse(inspect.getsource(function)).body[0]
            assert isinstance(node, ast.FunctionDef)
            given = node.args.args[1:]
            needed = len(given) - len(node.args.defaults)
            fields = [
                f"{field.arg}{'?' * (at >= needed)}: {self._type(field.annotation)}"
                for at, field in enumerate(given)
            ]
            fields_type = "{ " + ", ".join(fields) + " }" if fields else "Record<string, never>"
            lines.append(
                f'  "{name}": {{ fields: {fields_type}, answer: {self._type(node.returns)} }};'
            )
        return "\n".join([*lines, "}\n"])

    def _views(self) -> list[ast.ClassDef]:
        return [view for view in self._classes if self._names & set(map(ast.unparse, view.bases))]

    def _interface(self, view: ast.ClassDef) -> str:
        bases = ", ".join(name for name in map(ast.unparse, view.bases) if name != "TypedDict")
        lines = [f"export interface {view.name}{bases and ' extends ' + bases} {{"]
        partial = "total=False" in map(ast.unparse, view.keywords)
        for field in view.body:
            if isinstance(field, ast.AnnAssign):
                name, kind = ast.unparse(field.target), ast.unparse(field.annotation).strip("'")
                optional = kind.startswith("NotRequired[") or (
                    partial and not kind.startswith("Required[")
                )
                try:
                    lines.append(f"  {name}{'?' * optional}: {self._type(field.annotation)};")
                except ValueError as error:
                    raise ValueError(f"{view.name}.{name}: {error}") from None
        return "\n".join([*lines, "}\n"])

    def _type(self, node: ast.expr | None) -> str:
        match node:
            case ast.Constant(None):
                return "null"
            case ast.Constant(str(quoted)):
                return self._type(ast.parse(quoted, mode="eval").body)
            case ast.BinOp(left, ast.BitOr(), right):
                return f"{self._type(left)} | {self._type(right)}"
            case ast.Name(name) if name in _PLAIN or name in self._names:
                return _PLAIN.get(name, name)
            case ast.Name(name) if name in self._aliases:
                return self._type(self._aliases[name])
            case ast.Subscript(ast.Name(name), inner):
                return self._generic(name, inner.elts if isinstance(inner, ast.Tuple) else [inner])
        raise ValueError(f"{node and ast.unparse(node)} has no form in JSON")

    def _generic(self, name: str, items: list[ast.expr]) -> str:
        match name, items:
            case "Literal", _:
                return " | ".join(json.dumps(ast.literal_eval(item)) for item in items)
            case "NotRequired" | "Required" | "Work", [item]:
                return self._type(item)
            case ("list" | "Sequence", [item]) | (
                "tuple",
                [item, ast.Constant(value=EllipsisType())],
            ):
                return f"Array<{self._type(item)}>"
            case "tuple", _:
                return f"[{', '.join(map(self._type, items))}]"
            case "dict" | "Mapping", [_, item]:
                return f"Record<string, {self._type(item)}>"
        raise ValueError(f"{name} has no form in JSON")


def _top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        yield from node.body if isinstance(node, ast.If) else [node]


def main() -> None:
    sources = [path.read_text("utf-8") for path in sorted((_PACKAGE / "core").rglob("*.py"))]
    try:
        views = Views(sources)
        table = {f"{row}.{each.__name__}": each for row in REQUESTS for each in REQUESTS[row]()}
        types = views.as_typescript() + "\n" + views.requests(table)
    except ValueError as error:
        sys.exit(f"Cannot write {_OUTPUT.name}: {error}")
    heading = "// Written by scripts/write_views.py from the core's types.\n\n"
    _OUTPUT.write_text(heading + types, "utf-8")


if __name__ == "__main__":
    main()
