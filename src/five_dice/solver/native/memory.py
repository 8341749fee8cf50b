"""How much memory this process may still take."""

import contextlib
from pathlib import Path

import psutil

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def available_bytes() -> int:
    available: int = psutil.virtual_memory().available
    for limit in _CONTAINER_LIMITS:
        with contextlib.suppress(OSError, ValueError):
            room = int(Path(limit).read_text()) - psutil.Process().memory_info().rss
            available = min(available, room)
    if hasattr(psutil, "RLIMIT_AS"):  # as `ulimit -v` sets it
        process = psutil.Process()
        most = process.rlimit(psutil.RLIMIT_AS)[0]
        if most != psutil.RLIM_INFINITY:
            available = min(available, most - process.memory_info().vms)
    return available
