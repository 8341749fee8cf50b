"""One set of house rules that a player keeps: its rule file, and the levels it is played at.

The file names only the levels that the player chose, so the others follow later changes.
"""

from ...errors import InputError
from ...game.rules import LEVELS, Rules
from ...rulebook.playable import with_levels
from ...rulebook.read_rules import FORMAT, HIGHEST_LEVEL
from ...rulebook.rule_sets import RuleSets, house_text
from .formats import dump, load

KEY = "house-rules"
MOST_STORED = 50


def dump_house_rules(rules: Rules, levels: dict[str, int]) -> str:
    named = with_levels(rules, levels).named_levels
    return dump({"text": house_text(rules), "levels": [named[level] for level in LEVELS]})


def read_house_rules(stored: str) -> tuple[Rules, dict[str, int]]:
    fields = load(stored)
    targets = fields.get("levels")
    if not (
        isinstance(targets, list)
        and [type(target) for target in targets] == [int] * len(LEVELS)
        and 1 <= targets[0] <= targets[1] <= targets[2] <= HIGHEST_LEVEL
    ):
        raise InputError("the stored house rules have no levels")
    return read_in_full(fields.get("text")), dict(zip(LEVELS, targets))


def read_in_full(text: object) -> Rules:
    """Stored rules name no base, so that no later change to a built-in set can reach them."""
    if not isinstance(text, str):
        raise InputError("the stored house rules have no text")
    return _NoBases().from_text(text)


def restored(mine: str | None, theirs: str) -> str:
    """A backup never undoes a change to a set."""
    read_house_rules(theirs)
    try:
        read_house_rules(mine or "")
    except InputError:
        return theirs
    return mine or theirs


class _NoBases(RuleSets):
    def __init__(self) -> None:
        super().__init__((), self.named)

    def named(self, name: str, version: int = FORMAT) -> Rules:
        raise InputError("stored rules are written in full")
