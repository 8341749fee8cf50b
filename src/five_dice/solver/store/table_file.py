"""A table is a few facts and some named arrays, in memory or mapped from a file.

The file is: a line of JSON with its own checksum in front, a CRC-32 for each block of the
arrays, then the arrays. A block is checked when first read, so advice from a table of a
gigabyte touches a few pages of it.
"""

import json
import mmap
import sys
import zlib
from array import array
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO, cast

_BLOCK = 1 << 16
_ALIGNMENT = 64
_LONGEST_HEADER = 4096
_READ_WHOLE_BELOW = 16_000_000


class DamagedTableError(Exception):
    pass


class Table:
    def __init__(self, facts: dict[str, Any], arrays: "dict[str, memoryview[Any]]") -> None:
        self.facts = facts
        self.from_cache = False
        self._arrays = arrays
        self._unchecked: dict[str, dict[int, int]] = {name: {} for name in arrays}

    def items(self, name: str) -> "Sequence[Any]":
        """The array, to be read here and there."""
        if not self._unchecked[name]:
            return self._arrays[name]
        return cast("Sequence[Any]", _CheckedItems(self, name))

    def item(self, name: str, index: int | slice) -> Any:
        items = self._arrays[name]
        first, end = (index.start, index.stop) if isinstance(index, slice) else (index, index)
        for block in range(first * items.itemsize // _BLOCK, end * items.itemsize // _BLOCK + 1):
            if block in self._unchecked[name]:
                self._check(name, block)
        return items[index]

    def whole(self, name: str) -> "memoryview[Any]":
        for block in list(self._unchecked[name]):
            self._check(name, block)
        return self._arrays[name]

    def _check(self, name: str, block: int) -> None:
        unchecked = self._unchecked[name]
        found = _checksum(self._arrays[name], block)
        if unchecked.get(block, found) != found:
            raise DamagedTableError(name)
        unchecked.pop(block, None)

    @property
    def size(self) -> int:
        return sum(items.nbytes for items in self._arrays.values())

    def write(self, file: BinaryIO, key: str) -> None:
        shapes = [[name, items.format, items.nbytes] for name, items in self._arrays.items()]
        header = json.dumps([key, sys.byteorder, self.facts, shapes]).encode() + b"\n"
        file.write(b"%08x" % zlib.crc32(header) + header)
        for items in self._arrays.values():
            file.write(array("I", [_checksum(items, n) for n in range(_blocks(items.nbytes))]))
        for items in self._arrays.values():
            file.write(bytes(-file.tell() % _ALIGNMENT))
            file.write(items)

    @staticmethod
    def read(path: Path, key: str) -> "Table":
        with path.open("rb") as file:
            checksum, header = file.read(8), file.readline(_LONGEST_HEADER)
            if checksum != b"%08x" % zlib.crc32(header) or not header:
                raise DamagedTableError("header")
            stored_key, byte_order, facts, shapes = json.loads(header)
            checksums = [file.read(4 * _blocks(size)) for _, _, size in shapes]
            places, end = [], file.tell()
            for _, _, size in shapes:
                places.append(end + -end % _ALIGNMENT)
                end = places[-1] + size
            if (stored_key, byte_order, end) != (key, sys.byteorder, file.seek(0, 2)):
                raise DamagedTableError("length")
            file.seek(0)
            # Both are writable copies, because Numba would compile anew for read-only arrays.
            if end < _READ_WHOLE_BELOW:
                data = memoryview(bytearray(file.read()))
            else:
                data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY))
        arrays = {
            name: data[place : place + size].cast(kind)
            for (name, kind, size), place in zip(shapes, places, strict=True)
        }
        table = Table(facts, arrays)
        table.from_cache = True
        for name, sums in zip(arrays, checksums, strict=True):
            table._unchecked[name] = dict(enumerate(array("I", sums)))
        return table


class _CheckedItems:
    def __init__(self, table: Table, name: str) -> None:
        self._table, self._name = table, name

    def __getitem__(self, index: int | slice) -> Any:
        return self._table.item(self._name, index)


def _blocks(size: int) -> int:
    return -(-size // _BLOCK)


def _checksum(items: "memoryview[Any]", block: int) -> int:
    return zlib.crc32(items.cast("B")[block * _BLOCK : (block + 1) * _BLOCK])
