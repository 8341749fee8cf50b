"""Names compiled code after all the source that went into it. It needs no Numba."""

import functools
import hashlib
import re
from pathlib import Path

_RELATIVE_IMPORT = re.compile(rb"^from (\.+)([\w.]+) import", re.MULTILINE)


def digest(*modules: Path, also: tuple[Path, ...] = ()) -> str:
    """Changes with the modules and all that they import, constants included, and with `also`."""
    found = list(modules)
    for path in found:
        for dots, name in _RELATIVE_IMPORT.findall(_source(path)):
            imported = path.parents[len(dots) - 1].joinpath(*name.decode().split("."))
            if imported.with_suffix(".py") not in found:
                found.append(imported.with_suffix(".py"))
    return hashlib.sha256(b"".join(map(_source, [*found, *also]))).hexdigest()[:10]


@functools.cache
def _source(path: Path) -> bytes:
    return path.read_bytes()
