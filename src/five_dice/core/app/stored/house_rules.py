"""One set of house rules that a player has saved: its rule file, and the levels it is played at.

The file names only the levels that the player chose, so the others follow later changes.
"""

from ...errors import InputError
from ...game.rules import LEVELS, Rules
from ...language import tr
from ...rulebook.playable import with_levels
from ...rulebook.read_rules import FORMAT, HIGHEST_LEVEL, LONGEST_NAME
from ...rulebook.rule_sets import RuleSets, house_text
from ...text.letters import lower
from ...text.words import quote
from .formats import damaged, digest, dump, load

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
        raise damaged()
    return read_in_full(fields.get("text")), dict(zip(LEVELS, targets))


def saved_rules(stored: dict[str, str]) -> list[Rules]:
    """A damaged set costs no other."""
    found = []
    for key in sorted(stored):
        try:
            found.append(with_levels(*read_house_rules(stored[key])))
        except InputError:
            continue
    return found


def read_in_full(text: object) -> Rules:
    """Stored rules name no base, so that no later change to a built-in set can reach them."""
    if not isinstance(text, str):
        raise damaged()
    return _NoBases().from_text(text)


def restored(mine: str | None, theirs: str) -> str:
    """The key is one that `SavedSets.place` has found free."""
    read_house_rules(theirs)
    return mine or theirs


class SavedSets:
    """A device's sets, as a backup's join them. No set is changed, dropped or stored twice."""

    def __init__(self, stored: dict[str, str]) -> None:
        self._keys = list(stored)
        self._names: dict[str, str] = {}  # to all else about each set
        for text in stored.values():
            try:
                rules, levels = read_house_rules(text)
            except InputError:
                continue
            self._names[lower(rules.spec["name"])] = _unnamed(rules, levels)

    def place(self, key: str, theirs: str) -> tuple[str, str, str]:
        """Its key, its text, and its new name if it needs one. No key if it is here already."""
        rules, levels = read_house_rules(theirs)
        given = rules.spec["name"]
        stem, unnamed = given[: LONGEST_NAME - 3].strip(), _unnamed(rules, levels)
        names = [given] + [f"{stem} {number}" for number in range(2, MOST_STORED + 3)]
        if unnamed in [self._names.get(lower(name)) for name in names]:
            return "", "", ""
        if len(self._keys) >= MOST_STORED:
            raise InputError(
                tr(
                    "there is no room for the house rules {name}, since {number} sets is the limit;"
                    " delete one, and import the file again",
                    name=quote(rules.name),
                    number=MOST_STORED,
                )
            )
        name = next(name for name in names if lower(name) not in self._names)
        key = f"{KEY}:{digest(key + name + unnamed)}" if key in self._keys else key
        self._keys.append(key)
        self._names[lower(name)] = unnamed
        if name == given:
            return key, theirs, ""
        return key, dump_house_rules(Rules(dict(rules.spec, name=name)), levels), name


def _unnamed(rules: Rules, levels: dict[str, int]) -> str:
    return house_text(Rules(dict(rules.spec, name="x"))) + str([levels[at] for at in LEVELS])


class _NoBases(RuleSets):
    def __init__(self) -> None:
        super().__init__((), self.named)

    def named(self, name: str, version: int = FORMAT) -> Rules:
        raise damaged()  # stored rules are written in full
