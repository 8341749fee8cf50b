"""Refuses work that would not fit in memory, before any of it is done."""

import sys

from ...core.errors import FiveDiceError
from ...core.language import decimal_mark, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .machine import Machine

_IN_PAGE = sys.implementation.name == "micropython"  # where the limit is fixed
_FIX = "close other programs, or use rules with fewer boxes or smaller pays"
_ALWAYS_FITS = 50000000  # bytes; asking the system would take a share of a small solve's time


class TooLargeError(FiveDiceError):
    pass


def fits(machine: "Machine", needed: int) -> bool:
    return needed <= _ALWAYS_FITS or needed <= machine.room()


def check_room(machine: "Machine", needed: int, what: str, fix: str = _FIX) -> None:
    """`what` and `fix` are for commands, which are in English. A player needs neither."""
    if fits(machine, needed):
        return
    size, room = _size(needed), _size(machine.room())
    if _IN_PAGE:
        raise TooLargeError(
            tr(
                "solving this needs {size} of memory, and this page has {room};"
                " use rules with fewer boxes or smaller pays",
                size=size,
                room=room,
            )
        )
    raise TooLargeError(f"{what} needs {size} of memory, and {room} is free; {fix}")


def _size(count: int) -> str:
    size = f"{count / 1e9:.2f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
    return size.replace(".", decimal_mark())
