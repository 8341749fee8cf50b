"""Joins style sheets with those that they import, so that each is one download."""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^@import "(.+)";\n', re.MULTILINE)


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
