"""Keeps the worker's requests from solving the same thing side by side."""

from ...core.language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    from ...core.coach.work import Work

    _Result = TypeVar("_Result")


class TurnTaking:
    """Lets requests do their work one after another, so that each finds what the last one made."""

    def __init__(self) -> None:
        self._waiting: list[Any] = []
        self._progress: tuple[str, float | None] | None = None

    def in_turn(self, work: "Work[_Result]") -> "Work[_Result]":
        self._waiting.append(work)
        try:
            while True:
                if self._waiting[0] is work:
                    self._progress = next(work)
                yield self._progress or (tr("Loading the solver"), None)
        except StopIteration as ended:
            result: _Result = ended.value
            return result
        finally:
            self._waiting.remove(work)
