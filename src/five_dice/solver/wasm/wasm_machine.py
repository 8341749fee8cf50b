"""The `Machine` of the page's worker. It runs on MicroPython; `kernel-memory.js` is its memory."""

import json
import struct

from ...core.language import tr
from ..jobs.machine import Layers
from ..jobs.room import TooLargeError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...core.coach.work import Work

_ALIGNMENT = 16
# Browsers swap in optimised code only between calls, so calls are short.
_VECTORS_IN_A_CALL = 600
_VECTORS_BETWEEN_REPORTS = 12000


class WasmArray:
    """Items are read one by one, or as a list by a slice of `numbers`."""

    def __init__(self, memory: "Any", kind: str, address: int, shape: tuple[int, ...]) -> None:
        self.memory, self.kind, self.address, self.shape = memory, kind, address, shape
        self.item_size = struct.calcsize("<" + kind)
        self.strides = [self.item_size]
        for length in reversed(shape[1:]):
            self.strides.insert(0, self.strides[0] * length)
        self.size = shape[0] * self.strides[0]

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, part: slice) -> "WasmArray":
        first, end = _bounds(part, self.shape[0])
        address = self.address + first * self.strides[0]
        return WasmArray(self.memory, self.kind, address, (end - first,) + self.shape[1:])

    def words(self) -> list[int]:
        """As Numba passes an array: two null pointers, sizes, address, shape and strides."""
        sizes = [self.size // self.item_size, self.item_size]
        return [0, 0] + sizes + [self.address] + list(self.shape) + self.strides


class _Numbers:
    def __init__(self, array: WasmArray) -> None:
        self._array = array
        self._item = array.memory.reader(array.kind, array.address)

    def __getitem__(self, at: "Any") -> "Any":
        if isinstance(at, int):
            return self._item(at)
        array = self._array
        first, end = _bounds(at, array.size // array.item_size)
        return json.loads(array.memory.list(array.kind, array.address, first, end))


class WasmMachine:
    lanes = 4

    def __init__(self, memory: "Any") -> None:
        self.memory = memory
        self._end: int = memory.firstFree

    def room(self) -> int:
        return int(self.memory.limit) - self._end

    def zeros(self, kind: str, *shape: int) -> WasmArray:
        array = WasmArray(self.memory, kind, self._end, shape)
        end = self._end + array.size + -array.size % _ALIGNMENT
        if not self.memory.reach(end):
            raise TooLargeError(
                tr(
                    "this browser refused {number} MB of memory; close other tabs,"
                    " or use rules with fewer boxes or smaller pays",
                    number=end // 1000000,
                )
            )
        self._end = end
        return array

    def filled(self, kind: str, numbers: list[int], *shape: int) -> WasmArray:
        rows = len(numbers)
        for length in shape:
            rows //= length
        array = self.zeros(kind, rows, *shape)
        self.memory.fill(kind, array.address, json.dumps(numbers))
        return array

    def numbers(self, array: WasmArray) -> "Any":
        return _Numbers(array)

    def call(self, kernel: str, *arguments: "Any") -> int:
        return int(self.memory.call(kernel, json.dumps(_words(arguments))))

    def share_out(
        self, kernel: str, layers: Layers, new_scratch: "Callable[[], Any]", *arguments: "Any"
    ) -> "Work[None]":
        others, done, reported = json.dumps(_words((new_scratch(),) + arguments)), 0, 0
        for sheets, cost in layers.each:
            in_a_call = max(1, len(sheets) * _VECTORS_IN_A_CALL // cost)
            step = in_a_call * (_VECTORS_BETWEEN_REPORTS // _VECTORS_IN_A_CALL)
            for at in range(0, len(sheets), step):
                some = sheets[at : at + step]
                self.memory.callForSheets(kernel, some.address, len(some), in_a_call, others)
                done += cost * len(some) // len(sheets)
                if done - reported > _VECTORS_BETWEEN_REPORTS // 2:
                    reported = done
                    yield layers.doing, done / layers.cost


def _bounds(part: slice, length: int) -> tuple[int, int]:
    return part.start or 0, length if part.stop is None else min(part.stop, length)


def _words(arguments: "Any") -> list[int]:
    words: list[int] = []
    for argument in arguments:
        if isinstance(argument, int):
            words.append(argument)
        else:
            words += argument.words() if isinstance(argument, WasmArray) else _words(argument)
    return words
