"""Openings in the page: those that the site ships, and those made on this device.

As a file, an opening is the lengths of its three arrays in eight bytes each, then the arrays.
"""

from ...core.coach.work import arrived
from ...core.errors import FiveDiceError
from ...core.language import tr
from ..jobs.shapes import ChanceRows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...core.coach.work import Work


class PageOpenings:
    def __init__(self, host: "Any") -> None:
        self._host = host

    def load(self, name: str, machine: "Any") -> "Work[ChanceRows | None]":
        try:
            file = yield from arrived(self._host.opening(name), tr("Loading the chances"))
        except FiveDiceError:  # the late rounds can be judged without it
            return None
        if not file or file.length < 24:
            return None
        header = machine.zeros("q", 3)
        machine.memory.copyIn(header.address, file, 0, header.size)
        sheets, states, chances = machine.numbers(header)[:]
        if (
            min(sheets, states, chances) < 0
            or 8 * (3 + sheets + 3 * states) + 4 * chances != file.length
        ):
            return None
        arrays = (
            machine.zeros("q", sheets),
            machine.zeros("q", states, 3),
            machine.zeros("f", chances),
        )
        at = header.size
        for array in arrays:
            machine.memory.copyIn(array.address, file, at, array.size)
            at += array.size
        return ChanceRows(*arrays)

    def save(self, name: str, rows: ChanceRows, machine: "Any") -> None:
        header = machine.filled("q", [len(array) for array in rows])
        arrays: list[Any] = [header] + list(rows)
        parts = [machine.memory.copyOut(array.address, array.size) for array in arrays]
        self._host.keepOpening(name, *parts)
