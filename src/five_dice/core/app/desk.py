"""What every request to the coach may use: rule sets, the solver, and a place to keep things."""

import json

from ..game.rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ..coach.solved import Solved
    from ..coach.work import Work

_RULE_SETS_REMEMBERED = 16


class Desk:
    def __init__(
        self, built_in: "Sequence[dict[str, Any]]", solve: "Callable[[Rules], Work[Solved]]"
    ) -> None:
        self.solved = solve
        self.kept: dict[str, Any] = {}  # between requests, under the screen's name
        self.built_in_ids = [spec["id"] for spec in built_in]
        self._specs = {spec["id"]: spec for spec in built_in}
        self._rules: dict[str, Rules] = {}

    def built_in(self, rules_id: str) -> Rules:
        return self.rules(self._specs[rules_id])

    def rules(self, spec: "dict[str, Any]") -> Rules:
        """The same object for the same description, so that what was worked out is found."""
        key = json.dumps(spec)
        if key not in self._rules:
            if len(self._rules) >= _RULE_SETS_REMEMBERED:
                self._rules.clear()
            self._rules[key] = Rules(spec)
        return self._rules[key]
