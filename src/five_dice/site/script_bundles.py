"""Joins a script with all that it imports, so that it is one download.

Each module becomes a function that runs once in a page, whichever bundles bring it. So a part
that is loaded later shares its modules with the page. This reads what Prettier writes, and only
named imports and exported functions, classes and constants. A module's top level cannot await.
"""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import (?:({[^}]*}) from )?"(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function\*? |const |class )(\w+)", re.MULTILINE)
_OTHER_FORM = re.compile(r"^import .*;|^export .*", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\(\s*"(\.[^"]+)",?\s*\)')
_REGISTRY = "const $modules = (globalThis.fiveDiceModules ??= {});\n"
_TRANSLATOR = "language/page.js"


class Scripts:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` go by path, and have no comments."""
        self._sources = sources

    def loaded_later(self) -> set[str]:
        """The workers, and all that `import()` asks for."""
        return {name for name in self._sources if name.endswith("-worker.js")} | {
            _resolve(name, path)
            for name, source in self._sources.items()
            for path in _LATER_IMPORT.findall(source)
        }

    def modules(self, entry: str, importers: tuple[str, ...] = ()) -> list[str]:
        """The entry last, and each module after those that it imports."""
        if entry in importers:
            raise ValueError(f"these import in a circle: {', '.join(importers)}")
        if entry not in self._sources:
            raise ValueError(f"{entry} does not exist; see {', '.join(importers) or 'import()'}")
        needed = [
            module
            for _, path in _IMPORT.findall(self._sources[entry])
            for module in self.modules(_resolve(entry, path), (*importers, entry))
        ]
        return [*dict.fromkeys(needed), entry]

    def bundle(self, entry: str, root: str = "") -> str:
        """A module, to be served at the entry's own path. With the `root` that holds the paths, it
        is a classic script for a page to carry, since a module would run only after a paint.
        """
        script = _REGISTRY + self._joined(self.modules(entry), entry, root)
        if root:
            return f'"use strict";\n{{\n{script}}}\n'
        exports = ", ".join(self._exports(entry))
        return script + (f'export const {{ {exports} }} = $modules["{entry}"];\n' * bool(exports))

    def page_bundle(self, entry: str, root: str = "") -> str:
        """Likewise, for a page's own script, which runs once the page is in its language."""
        first = self.modules(_TRANSLATOR)
        rest = [name for name in self.modules(entry) if name not in first]
        return (
            f'"use strict";\n(async () => {{\n{_REGISTRY}{self._joined(first, entry, root)}'
            f'await $modules["{_TRANSLATOR}"].translatePage();\n'
            f"{self._joined(rest, entry, root)}}})();\n"
        )

    def _joined(self, names: list[str], entry: str, root: str) -> str:
        parts = []
        for name in names:
            body = self._body(name, root, "" if root else posixpath.dirname(entry))
            exports = ", ".join(self._exports(name))
            own = f'$modules["{name}"] ??= (() => {{\n{body}return {{ {exports} }};\n}})();\n'
            parts.append(body if name == entry and not exports else own)
        return "".join(parts)

    def _exports(self, name: str) -> list[str]:
        return [export for _, export in _EXPORT.findall(self._sources[name])]

    def _body(self, name: str, root: str, folder: str) -> str:
        """The module as plain statements, for a bundle that lies in `folder`."""

        def from_folder(path: str) -> str:
            return '"./' + posixpath.relpath(posixpath.join("/", root, path), f"/{folder}") + '"'

        def take(found: re.Match[str]) -> str:
            names, source = (found[1] or "{}").replace(" as ", ": "), _resolve(name, found[2])
            if unknown := set(re.findall(r"[{,]\s*(\w+)", names)) - set(self._exports(source)):
                raise ValueError(f"{name}: {source} does not export {min(unknown)}")
            return f'const {names} = $modules["{source}"];\n'

        body = _EXPORT.sub(r"\1\2", _IMPORT.sub(take, self._sources[name]))
        if other := _OTHER_FORM.search(body):
            raise ValueError(f"{name}: this form cannot be bundled: {other[0]}")
        body = _LATER_IMPORT.sub(lambda at: f"import({from_folder(_resolve(name, at[1]))})", body)
        base = "document.baseURI" if root else "import.meta.url"
        return body.replace("import.meta.url", f"new URL({from_folder(name)}, {base}).href")


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(f"{importer}/../{path}")
