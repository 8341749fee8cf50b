"""The `Machine` of this computer: NumPy's arrays, and kernels on every core."""

import functools
import importlib
import math
import threading
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ..jobs.machine import Layers
from ..jobs.room import TooLargeError
from ..kernels.compiling import LANES, compile_for
from ..reporting import Progress, quiet
from .crew import Crew
from .memory import available_bytes

if TYPE_CHECKING:
    from ...core.coach.work import Work

COMPILING = "Compiling the solver for this computer (once after installing)"
_CACHE_LINE = 64
_VECTORS_AT_A_TIME = 4000
_PIECES_FOR_A_THREAD = 4  # their costs differ, and no thread should end up waiting long


@functools.cache
def kernel_named(name: str) -> Any:
    module, function = name.split(".")
    return getattr(importlib.import_module(f"..kernels.{module}", __package__), function)


class NativeMachine:
    lanes = LANES

    def __init__(self, progress: Progress = quiet) -> None:
        self.progress = progress
        self.seconds_loading = 0.0

    def room(self) -> int:
        return available_bytes()

    def zeros(self, kind: str, *shape: int) -> Any:
        """No vector straddles two cache lines."""
        item = np.dtype(np.int64 if kind == "q" else kind)
        size = math.prod(shape) * item.itemsize
        try:
            padded = np.zeros(size + _CACHE_LINE, np.uint8)
        except MemoryError:
            raise TooLargeError(f"the system refused {size / 1e9:.2f} GB of memory") from None
        start = -padded.ctypes.data % _CACHE_LINE
        return padded[start : start + size].view(item).reshape(shape)

    def filled(self, kind: str, numbers: list[int], *shape: int) -> Any:
        items = np.array(numbers, np.int64 if kind == "q" else kind)
        return items.reshape(len(numbers) // math.prod(shape), *shape)

    def numbers(self, array: Any) -> Sequence[Any]:
        return memoryview(array.reshape(-1))

    def call(self, kernel: str, *arguments: Any) -> int:
        result: int = self.loaded(kernel, *arguments)(*arguments)
        return result

    def loaded(self, name: str, *arguments: Any) -> Any:
        """The kernel, loaded or compiled for such arguments, outside any timing."""
        started, kernel = time.perf_counter(), kernel_named(name)
        if not kernel.overloads:
            compiling = threading.Event()

            def report(_done: float) -> None:
                if compiling.is_set():
                    self.progress(COMPILING, None)

            Crew(lambda: None, report).run(
                [kernel], lambda each, _: compile_for(each, arguments, compiling.set)
            )
            self.seconds_loading += time.perf_counter() - started
        return kernel

    def share_out(
        self, kernel: str, layers: Layers, new_scratch: Callable[[], Any], *arguments: Any
    ) -> "Work[None]":
        """The calling thread reports the progress itself, so there is nothing to yield."""
        yield from ()
        crew = Crew(new_scratch, lambda done: self.progress(layers.doing, done))
        for sheets, cost in layers.each:
            pieces = -(-cost // _VECTORS_AT_A_TIME)
            self.run_sheets(crew, kernel, sheets, pieces, cost / layers.cost, *arguments)

    def run_sheets(
        self, crew: Crew[Any], kernel: str, sheets: Any, pieces: int, share: float, *arguments: Any
    ) -> None:
        """Split the sheets, which are `share` of the crew's task, into at least so many jobs."""
        solve, threads = self.loaded(kernel, sheets, crew.works[0], *arguments), len(crew.works)
        pieces = min(len(sheets), max(pieces, _PIECES_FOR_A_THREAD * threads))

        def do(piece: int, work: Any) -> None:
            first, end = (len(sheets) * n // pieces for n in (piece, piece + 1))
            solve(sheets[first:end], work, *arguments)
            crew.done += share / pieces

        crew.run(range(pieces), do)
