"""What every request to the worker may use: the solver, storage, rule sets and caches."""

import json

from ..coach.work import arrived
from ..game.rules import Rules
from ..language import tr
from .stored.formats import joined, parted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, TypeVar

    from ..coach.solved import Solved
    from ..coach.work import Work
    from ..records.read_written import Record
    from ..rulebook.read_rules import Spec
    from ..rulebook.rule_sets import RuleSets
    from .stored.archive import Archive

    _Cache = TypeVar("_Cache")

_RULE_SETS_CACHED = 16


class Context:
    """`built_in` has ids and JSON. `storage` is that of `static/python/worker-storage.js`."""

    def __init__(
        self,
        built_in: "Sequence[tuple[str, str]]",
        solve: "Callable[[Rules], Work[Solved]]",
        storage: "Any",
    ) -> None:
        self.solved = solve
        self._built_in = built_in
        self._storage = storage
        self._rules: dict[str, Rules] = {}
        self._rule_sets: RuleSets | None = None
        self._caches: dict[type, Any] = {}

    def read(self, start: str) -> "Work[dict[str, str]]":
        """The texts in local storage whose keys start so."""
        return parted((yield from arrived(self._storage.read(start, "", 0), tr("Loading"))))

    def write(self, texts: dict[str, str]) -> "Work[bool]":
        """Whether all were stored. An empty text removes its key."""
        return bool((yield from arrived(self._storage.write(joined(texts)), tr("Saving"))))

    def archive(self, inbox: bool = True) -> "Work[Archive]":
        """Finished games and past matches; with those in the `inbox`, unless it is to be left."""
        from .stored.archive import Archive

        archive = Archive(self._storage)
        if inbox:
            yield from archive.empty_inbox()
        return archive

    def minutes_ahead(self, minute: int) -> int:
        """How far the device's clock is ahead of UTC, at that minute from 1970."""
        return int(self._storage.minutesAhead(minute))

    def cache(self, kind: "type[_Cache]") -> "_Cache":
        """The one object of this class, which lasts from request to request."""
        if kind not in self._caches:
            self._caches[kind] = kind()
        cache: _Cache = self._caches[kind]
        return cache

    def rules(self, spec: "Spec") -> Rules:
        """The same object for the same description, so that what was worked out is found."""
        key = json.dumps(spec)
        if key not in self._rules:
            if len(self._rules) >= _RULE_SETS_CACHED:
                self._rules.clear()
            self._rules[key] = Rules(spec)
        return self._rules[key]

    def built_in(self, rules_id: str) -> Rules:
        return self.rules(json.loads(dict(self._built_in)[rules_id])["spec"])

    @property
    def rule_sets(self) -> "RuleSets":
        from ..rulebook.rule_sets import RuleSets  # slow to load, and seldom needed

        if self._rule_sets is None:
            self._rule_sets = RuleSets([id_ for id_, _ in self._built_in], self.built_in)
        return self._rule_sets

    def record(self, text: str) -> "Record":
        """A game that this program wrote."""
        from ..records.read_written import read_written

        return read_written(text, self.rule_sets)
