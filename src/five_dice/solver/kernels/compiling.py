"""The decorators that compile kernels, and the width of their vectors."""

import contextlib
import inspect
import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from ...core.errors import InputError
from .digest import digest

try:
    import numba
    from numba.core import event
    from numba.core.caching import FunctionCache
except ValueError:  # how Numba refuses its setting
    raise InputError(
        "NUMBA_NUM_THREADS must be a whole number from 1; fix it, or unset it"
    ) from None

# Set for the process that compiles the page's module: it needs code that no cache holds.
FOR_WEBASSEMBLY = "FIVE_DICE_FOR_WEBASSEMBLY" in os.environ
LANES = 4 if FOR_WEBASSEMBLY else 8
THREADS: int = numba.config.NUMBA_NUM_THREADS

_Function = TypeVar("_Function", bound=Callable[..., Any])
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged file, or a full disk, means only that the kernel is compiled again."""

    def load_overload(self, *given: Any) -> Any:
        try:
            return super().load_overload(*given)
        except Exception:  # unpickling can raise anything
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *given: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(*given)


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls, and keep the result on disk where possible."""
    # Numba notices a change only in the kernel's own file, so the others go into its cached name.
    function.__qualname__ += f"_{digest(Path(inspect.getfile(function)))}_{LANES}"
    compiled = numba.njit(**_OPTIONS)(function)
    if not FOR_WEBASSEMBLY:
        with contextlib.suppress(RuntimeError):  # no folder is writable
            compiled._cache = _ForgivingCache(function)  # cache=True, but for the class
    return cast("_Function", compiled)


class _CompileListener(event.Listener):  # type: ignore[misc]
    def __init__(self, tell: Callable[[], None]) -> None:
        self._tell = tell

    def on_start(self, _event: Any) -> None:
        self._tell()

    def on_end(self, _event: Any) -> None:
        """Numba requires this method."""


def compile_for(
    compiled: Any, arguments: tuple[Any, ...], on_compiling: Callable[[], None]
) -> None:
    """Load a kernel for such arguments from the cache, or else say so and compile it."""
    with event.install_listener("numba:compile", _CompileListener(on_compiling)):
        compiled.compile(tuple(map(numba.typeof, arguments)))


if TYPE_CHECKING:
    whole = int
else:
    # Numba compiles a step anew for each kind of whole number, and for each literal.
    whole = numba.int64


def step(function: _Function) -> _Function:
    """Compile a function that only kernels call."""
    return cast("_Function", numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """Like `step`, for a function with long code, which `step` would compile twice."""
    return cast("_Function", numba.njit(inline="always", **_OPTIONS)(function))
