"""Tables on disk. Any trouble with the cache means only that a table is solved again."""

import contextlib
import os
import time
from collections.abc import Callable
from pathlib import Path

from ...core.game.rules import Rules
from ...core.rulebook.fingerprint import fingerprint
from ...files import PARTIAL_SUFFIX, cache_folder, replacing
from ..reporting import Progress
from .table_file import DamagedTableError, Table

FORMAT = 4
MOST_BYTES = 4_000_000_000
_SUFFIX = ".table"
_ABANDONED_AFTER_SECONDS = 3600
_FILE_OVERHEAD = 1.001  # header and checksums


def table_name(rules: Rules, kind: str) -> str:
    return f"{fingerprint(rules)}-{kind}"


def _path(name: str) -> Path:
    return cache_folder() / f"{name}-v{FORMAT}{_SUFFIX}"


def load(name: str) -> Table | None:
    path = _path(name)
    try:
        table = Table.read(path, path.name)
    except (OSError, DamagedTableError):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)  # marks it as used
    return table


def save(name: str, table: Table) -> None:
    path, size = _path(name), int(table.size * _FILE_OVERHEAD)
    if size > MOST_BYTES:
        return
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        _shrink(path.parent, MOST_BYTES - size)
        with replacing(path) as file:
            table.write(file, path.name)
        _shrink(path.parent, MOST_BYTES)  # another process may have written meanwhile


def cached_file(name: str, make: Callable[[Progress], bytes], progress: Progress) -> bytes:
    """A file of the site that is slow to make, cached like a table."""
    with contextlib.suppress(DamagedTableError):
        if table := load(name):
            return bytes(table.whole("file"))
    data = make(progress)
    save(name, Table({}, {"file": memoryview(data)}))
    return data


def _shrink(folder: Path, most_bytes: int) -> None:
    """Drop the tables used least recently, and what a killed process left half written."""
    tables = []
    for path in folder.iterdir():
        with contextlib.suppress(OSError):
            status = path.stat()
            if path.suffix == _SUFFIX:
                tables.append((status.st_mtime_ns, status.st_size, path))
            elif path.suffix == PARTIAL_SUFFIX:
                if time.time() - status.st_mtime > _ABANDONED_AFTER_SECONDS:
                    path.unlink()
                else:
                    most_bytes -= status.st_size
    held = sum(size for _, size, _ in tables)
    for _, size, path in sorted(tables):
        if held > most_bytes:
            with contextlib.suppress(OSError):
                path.unlink(missing_ok=True)
                held -= size
