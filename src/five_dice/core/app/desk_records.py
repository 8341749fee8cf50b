"""Reads records with the rule sets that a desk knows."""

from ..game.rules import Rules
from ..records.record import Record, read_record
from ..records.split_games import split_entries
from ..rulebook.rule_sets import HOUSE_ID, RuleSets
from .desk import Desk


class DeskShelf(RuleSets):
    """Gives the desk's own object for house rules too, so that they are solved once."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.built_in_ids, desk.built_in)
        self._desk = desk
        self._specs = desk.kept.setdefault("rule files", {})

    def from_text(self, text: str, name: str = "House rules", rules_id: str = HOUSE_ID) -> Rules:
        key = (text, name, rules_id)
        if key not in self._specs:
            self._specs[key] = super().from_text(text, name, rules_id).spec
        return self._desk.rules(self._specs[key])


def record_on(desk: Desk, text: str) -> Record:
    """The first game of the text."""
    return read_record(split_entries(text)[0], DeskShelf(desk))
