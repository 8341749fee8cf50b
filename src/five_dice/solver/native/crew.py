"""Runs kernels on all cores, while the calling thread stays free for progress and Ctrl-C."""

import queue
import threading
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

import numba
from numba.core import event

from ..jobs.planning import Ints
from ..reporting import Progress

COMPILING = "Compiling the solver for this computer (once after installing)"
_SECONDS_BETWEEN_REPORTS = 0.1

_Work = TypeVar("_Work")
_Job = TypeVar("_Job")


class _CompileListener(event.Listener):  # type: ignore[misc]
    def __init__(self) -> None:
        self.compiling = False

    def on_start(self, _event: Any) -> None:
        self.compiling = True

    def on_end(self, _event: Any) -> None:
        """Numba requires this method."""


class Crew(Generic[_Work]):
    """One thread for each core (NUMBA_NUM_THREADS overrides), each with its own `work`."""

    def __init__(self, new_work: Callable[[], _Work], progress: Progress, doing: str) -> None:
        self.works = [new_work() for _ in range(numba.config.NUMBA_NUM_THREADS)]
        self.done = 0.0
        self.stopped = False
        self._progress = progress
        self._doing = doing

    def warm_up(self, call: Callable[[_Work], None]) -> None:
        """Load or compile the kernels by a call with nothing to do, outside any timing."""
        listener = _CompileListener()

        def report() -> None:
            if listener.compiling:
                self._progress(COMPILING, None)

        with event.install_listener("numba:compile", listener):
            self._run([None], lambda _, work: call(work), report)

    def run(self, jobs: Iterable[_Job], call: Callable[[_Job, _Work], None]) -> None:
        self._run(jobs, call, lambda: self._progress(self._doing, min(self.done, 1.0)))

    def run_sheets(
        self, sheets: Ints, at_a_time: int, share: float, call: Callable[[Ints, _Work], None]
    ) -> None:
        """Split the sheets into jobs of like cost. They are `share` of the whole task."""
        pieces = min(
            len(sheets), len(self.works) * -(-len(sheets) // (at_a_time * len(self.works)))
        )

        def do(piece: int, work: _Work) -> None:
            call(sheets[piece::pieces].copy(), work)
            self.done += share / pieces

        self.run(range(pieces), do)

    def _run(
        self, jobs: Iterable[_Job], call: Callable[[_Job, _Work], None], report: Callable[[], None]
    ) -> None:
        waiting = iter(list(jobs))
        endings: queue.SimpleQueue[BaseException | None] = queue.SimpleQueue()

        def take_jobs(work: _Work) -> None:
            try:
                for job in waiting:
                    if not self.stopped:
                        call(job, work)
                endings.put(None)
            except BaseException as error:
                endings.put(error)

        try:
            for work in self.works:
                threading.Thread(target=take_jobs, args=(work,), daemon=True).start()
            running = len(self.works)
            while running:
                report()
                try:
                    error = endings.get(timeout=_SECONDS_BETWEEN_REPORTS)
                except queue.Empty:
                    continue
                if error:
                    raise error
                running -= 1
        except BaseException:
            self.stopped = True
            raise
