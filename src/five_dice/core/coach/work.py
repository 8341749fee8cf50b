"""Long work is a generator, so that a page can show its progress, and stop it, between steps.

It yields what is being done and the share that is done (None where that is unknown), and
returns its result: `solved = yield from context.solved(rules)`.
"""

from ..errors import FiveDiceError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeAlias, TypeVar

    _Result = TypeVar("_Result")
    Work: TypeAlias = Generator[tuple[str, float | None], None, _Result]
    Progress: TypeAlias = Callable[[str, float | None], None]


def quiet(_doing: str, _done: float | None) -> None:
    """Report nothing."""


def arrived(promised: "Any", doing: str) -> "Work[Any]":
    """What the browser has promised, once it is there."""
    while not promised.settled:
        yield doing, None
    if promised.trouble:
        raise FiveDiceError(promised.trouble)
    return promised.value


def finish(work: "Work[_Result]", progress: "Progress" = quiet) -> "_Result":
    """Do all of the work now."""
    while True:
        try:
            progress(*next(work))
        except StopIteration as ended:
            result: _Result = ended.value
            return result
