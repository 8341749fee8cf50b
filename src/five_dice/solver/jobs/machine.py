"""What a job needs from the place where kernels run: this computer, or WebAssembly."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from ...core.coach.work import Work

    class Machine(Protocol):
        """An array's `kind` is its letter in `struct`. A kernel is named "module.function"."""

        lanes: int  # of a vector

        def room(self) -> int:
            """How many more bytes may be asked for."""

        def zeros(self, kind: str, *shape: int) -> Any:
            """An array. It can be measured by `len`, cut by a slice, and given to kernels."""

        def filled(self, kind: str, numbers: list[int], *shape: int) -> Any:
            """An array of these numbers. Its first dimension is what `shape` leaves over."""

        def numbers(self, array: Any) -> Sequence[Any]:
            """The array's items in one row, to be read."""

        def call(self, kernel: str, *arguments: Any) -> int: ...

        def share_out(
            self, kernel: str, layers: "Layers", new_scratch: Callable[[], Any], *arguments: Any
        ) -> Work[None]:
            """Call `kernel(some sheets, scratch, *arguments)` for all sheets, layer by layer."""


class Layers:
    """Sheets to solve. `each` lists a layer's sheets and its cost, in vectors to be solved."""

    def __init__(self, doing: str, each: "list[tuple[Any, int]]") -> None:
        self.doing = doing
        self.each = each
        self.cost = max(1, sum([cost for _, cost in each]))
