"""How long work tells of itself."""

from collections.abc import Callable

# Called with what is being done, and the share that is done: None where that is unknown.
Progress = Callable[[str, float | None], None]


def quiet(_doing: str, _done: float | None) -> None:
    """Report nothing."""
