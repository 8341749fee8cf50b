"""Refuses work that would not fit in memory, before any of it is done."""

import sys

from ...core.errors import FiveDiceError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .machine import Machine

_IN_PAGE = sys.implementation.name == "micropython"  # where the limit is fixed
_SMALLER = "use rules with fewer boxes or smaller pays"
_FIX = _SMALLER if _IN_PAGE else "close other programs, or " + _SMALLER
_ALWAYS_FITS = 50000000  # bytes; asking the system would take a share of a small solve's time


class TooLargeError(FiveDiceError):
    pass


def fits(machine: "Machine", needed: int) -> bool:
    return needed <= _ALWAYS_FITS or needed <= machine.room()


def check_room(machine: "Machine", needed: int, what: str, fix: str = _FIX) -> None:
    if not fits(machine, needed):
        room = _size(machine.room())
        left = f"this page has {room}" if _IN_PAGE else f"{room} is free"
        raise TooLargeError(f"{what} needs {_size(needed)} of memory, and {left}; {fix}")


def _size(count: int) -> str:
    return f"{count / 1e9:.2f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
