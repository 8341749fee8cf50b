"""Runs a command or one of `jobs.py` in a process of its own, and times it."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

_JOBS = str(Path(__file__).with_name("jobs.py"))
_MAX_RSS_PER_MB = 1e6 if sys.platform == "darwin" else 1e6 / 1024


class Timing(NamedTuple):
    wall: float
    cpu: float
    figure: float
    megabytes: float


def run(*arguments: str, **environment: str) -> tuple[bytes, float, float]:
    """Python's output, wall time and peak memory."""
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | environment,
    ) as process:
        output = process.stdout.read() if process.stdout else b""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: python {' '.join(arguments)}")
    return output, time.perf_counter() - started, usage.ru_maxrss / _MAX_RSS_PER_MB


def job(name: str, rules: str, runs: int, **environment: str) -> Timing:
    output, _, megabytes = run(_JOBS, name, rules, str(runs), **environment)
    wall, cpu, figure = json.loads(output)
    return Timing(wall, cpu, figure, megabytes)
