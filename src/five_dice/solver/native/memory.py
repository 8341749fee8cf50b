"""Refuses a table that would not fit, before any work is done on it."""

import contextlib
from pathlib import Path
from typing import TypeVar

import numpy as np
import psutil
from numpy.typing import NDArray

from ...core.errors import FiveDiceError

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
_ALWAYS_FITS = 50_000_000  # bytes; asking the system would take a share of a small solve's time

_Number = TypeVar("_Number", bound=np.generic)


def available_bytes() -> int:
    available: int = psutil.virtual_memory().available
    for limit in _CONTAINER_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            room = int(Path(limit).read_text()) - psutil.Process().memory_info().rss
            available = min(available, room)
    return available


def zeros(count: int, kind: type[_Number], what: str) -> NDArray[_Number]:
    needed = count * np.dtype(kind).itemsize
    if needed <= _ALWAYS_FITS or needed <= available_bytes():
        with contextlib.suppress(MemoryError):
            return np.zeros(count, kind)
    raise FiveDiceError(
        f"{what} needs {needed / 1e9:.2f} GB of memory,"
        f" and {available_bytes() / 1e9:.2f} GB is free;"
        " close other programs, or use rules with fewer boxes or smaller pays"
    )
