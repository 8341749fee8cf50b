"""Joins style sheets with those that they import, so that each is one download."""

import posixpath
import re
from collections.abc import Mapping

_BASE = "styles/base.css"
_IMPORT = re.compile(r'^@import "(.+)";\n', re.MULTILINE)


def page_styles(static: Mapping[str, str], script: str) -> str:
    """The base, then the sheet that is named like the page's script, with or without "-page"."""
    stem = script.removesuffix(".js")
    own = [f"{name}.css" for name in (stem, stem.removesuffix("-page"))]
    return joined(static, [_BASE, *(name for name in own if name in static)])


def joined(static: Mapping[str, str], names: list[str]) -> str:
    seen: set[str] = set()

    def text(name: str) -> str:
        if name in seen:
            return ""
        seen.add(name)
        return _IMPORT.sub(
            lambda found: text(posixpath.normpath(f"{name}/../{found[1]}")), static[name]
        )

    return "".join(map(text, names))
