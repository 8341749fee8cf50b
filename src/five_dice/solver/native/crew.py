"""Runs calls on all cores, while the calling thread stays free for progress and Ctrl-C."""

import queue
import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from ..kernels.compiling import THREADS

_SECONDS_BETWEEN_REPORTS = 0.1

_Work = TypeVar("_Work")
_Job = TypeVar("_Job")


class Crew(Generic[_Work]):
    """One thread for each core (NUMBA_NUM_THREADS overrides), each with its own `work`.

    `report` is told, now and then, the share that the calls have added to `done`.
    """

    def __init__(self, new_work: Callable[[], _Work], report: Callable[[float], None]) -> None:
        self.works = [new_work() for _ in range(THREADS)]
        self.done = 0.0
        self.stopped = False
        self._report = report

    def run(self, jobs: Iterable[_Job], call: Callable[[_Job, _Work], None]) -> None:
        listed = list(jobs)
        waiting, works = iter(listed), self.works[: len(listed)]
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
            for work in works:
                threading.Thread(target=take_jobs, args=(work,), daemon=True).start()
            running = len(works)
            while running:
                self._report(min(self.done, 1.0))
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
