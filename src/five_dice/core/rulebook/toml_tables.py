"""Reads TOML 1.0, all but its dates, within limits of depth and size.

MicroPython has no tomllib, and a rule file must read alike everywhere. Tables keep their
order, which is the order of the boxes.
"""

from collections import OrderedDict

from ..language import tr
from ..text.words import quote
from .toml_values import DEEPEST, TomlCursor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Table: TypeAlias = dict[str, Any]

# How a table came to be decides what may still add to it. Values in braces are closed.
_ON_THE_WAY, _HEADED, _DOTTED, _LIST_OF_TABLES = range(4)
_MOST_ENTRIES = 1000


def read_toml(text: str) -> "Table":
    return _Document(text).read()


class _Document:
    def __init__(self, text: str) -> None:
        self._cursor = TomlCursor(text)
        self._made: dict[int, int] = {}  # by the id() of a table or list
        self._entries = 0

    def read(self) -> "Table":
        cursor = self._cursor
        root: Table = OrderedDict()
        section = root
        cursor.skip_lines()
        while cursor.peek():
            if cursor.take("["):
                section = self._heading(root)
            else:
                self._pair(section, 0)
            cursor.skip_comment()
            if cursor.peek() not in ("\n", ""):
                raise cursor.error(tr("the line goes on after its value"))
            cursor.skip_lines()
        return root

    def _count_entry(self) -> None:
        self._entries += 1
        if self._entries > _MOST_ENTRIES:
            raise self._cursor.over_limit(tr("there are too many values"), _MOST_ENTRIES)

    def _heading(self, table: "Table") -> "Table":
        self._count_entry()
        listed = self._cursor.take("[")
        key = self._cursor.key()
        self._cursor.expect("]]" if listed else "]")
        for part in key[:-1]:
            table = self._enter(table, part, (_ON_THE_WAY, _HEADED, _DOTTED, _LIST_OF_TABLES))
        if not listed:
            return self._enter(table, key[-1], (_ON_THE_WAY,), _HEADED)
        if key[-1] not in table:
            table[key[-1]] = []
            self._made[id(table[key[-1]])] = _LIST_OF_TABLES
        self._check_open(table, key[-1], (_LIST_OF_TABLES,))
        entry: Table = OrderedDict()
        table[key[-1]].append(entry)
        return entry

    def _enter(
        self, table: "Table", part: str, kinds: tuple[int, ...], becomes: int | None = None
    ) -> "Table":
        if part not in table:
            table[part] = OrderedDict()
            self._made[id(table[part])] = _ON_THE_WAY
        self._check_open(table, part, kinds)
        if becomes is not None:
            self._made[id(table[part])] = becomes
        inner: Table = table[part][-1] if isinstance(table[part], list) else table[part]
        return inner

    def _check_open(self, table: "Table", part: str, kinds: tuple[int, ...]) -> None:
        if self._made.get(id(table[part])) not in kinds:
            raise self._cursor.error(
                tr("{key} is given twice", key=quote(part)), tr("remove one of the two")
            )

    def _pair(self, table: "Table", depth: int) -> None:
        key = self._cursor.key()
        self._cursor.expect("=")
        self._cursor.skip_blanks()
        for part in key[:-1]:
            table = self._enter(table, part, (_ON_THE_WAY, _DOTTED), _DOTTED)
        if key[-1] in table:
            self._check_open(table, key[-1], ())
        table[key[-1]] = self._value(depth + len(key))

    def _value(self, depth: int) -> object:
        self._count_entry()
        if depth > DEEPEST:
            raise self._cursor.too_deep()
        if self._cursor.take("["):
            return self._list(depth)
        return self._braces(depth) if self._cursor.take("{") else self._cursor.plain_value()

    def _list(self, depth: int) -> list[object]:
        cursor = self._cursor
        items: list[object] = []
        cursor.skip_lines()
        while not cursor.take("]"):
            items.append(self._value(depth + 1))
            cursor.skip_lines()
            if cursor.peek() != "]" and not cursor.take(","):
                raise cursor.error(tr("a comma or {sign} is missing", sign="]"))
            cursor.skip_lines()
        return items

    def _braces(self, depth: int) -> "Table":
        cursor = self._cursor
        table: Table = OrderedDict()
        cursor.skip_blanks()
        while not cursor.take("}"):
            if table and not cursor.take(","):
                raise cursor.error(tr("a comma or {sign} is missing", sign="}"))
            self._pair(table, depth)
            cursor.skip_blanks()
        return table
