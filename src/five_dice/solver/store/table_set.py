"""One rule set's tables: loaded or made when first needed, and made again if damaged."""

import threading
from collections.abc import Callable
from typing import TypeVar

from ...core.game.rules import Rules
from . import cache
from .table_file import DamagedTableError, Table

_Result = TypeVar("_Result")


class TableSet:
    """Threads may share it: each table is made once."""

    def __init__(self, rules: Rules, use_cache: bool, make: Callable[[str], Table]) -> None:
        self._rules, self._use_cache, self._make = rules, use_cache, make
        self._tables: dict[str, Table] = {}
        self._making = threading.RLock()

    def find(self, kind: str) -> Table | None:
        """The table, if it need not be made."""
        if kind not in self._tables and self._use_cache:
            cached = cache.load(cache.table_name(self._rules, kind))
            if cached:
                self._tables.setdefault(kind, cached)
        return self._tables.get(kind)

    def get(self, kind: str) -> Table:
        if kind in self._tables:
            return self._tables[kind]
        with self._making:
            return self.find(kind) or self.put(kind, self._make(kind))

    def put(self, kind: str, table: Table) -> Table:
        if self._use_cache:
            cache.save(cache.table_name(self._rules, kind), table)
        self._tables[kind] = table
        return table

    def read(self, kind: str, read: Callable[[Table], _Result]) -> _Result:
        table = self.get(kind)
        try:
            return read(table)
        except DamagedTableError:
            with self._making:
                if self._tables[kind] is table:
                    self.put(kind, self._make(kind))
        return read(self._tables[kind])
