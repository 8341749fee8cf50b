"""Finds the rules that someone names or writes out, given the built-in sets."""

from ..errors import InputError
from ..game.rules import Rules
from ..language import N_, tr
from ..text.words import nearest, quote, squeeze
from .former_sets import FORMER, former
from .read_rules import FORMAT, check_spec, read_tables
from .write_rules import write_spec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

HOUSE_ID = "house"
LARGEST_FILE = 64_000
FILE_TOO_LARGE = N_("the file is larger than 64 kB, the limit for rule files")
_FILES_CACHED = 64


class RuleSets:
    def __init__(self, ids: "Sequence[str]", built_in: "Callable[[str], Rules]") -> None:
        self.ids = ids
        self.own: list[str] = []  # those of the ids that are names of house rules
        self._built_in = built_in
        self._former: dict[str, Rules] = {}
        # Each game of house rules names them.
        self._read: dict[tuple[str, str, str, int], Rules] = {}

    def beside(self, others: "Sequence[Rules]") -> "RuleSets":
        """These sets, and the house rules among the `others` by name. Of two, the first counts."""
        own = {rules.spec["name"]: rules for rules in list(others)[::-1] if rules.id == HOUSE_ID}
        names = sorted([name for name in own if squeeze(name)])
        if not names:
            return self
        sets = RuleSets(list(self.ids) + names, lambda name: self.find(name) or own[name])
        sets.own = names
        return sets

    def ids_like(self, name: str) -> list[str]:
        wanted = squeeze(name)
        return [rules_id for rules_id in self.ids if squeeze(rules_id) == wanted]

    def find(self, name: str, version: int = FORMAT) -> Rules | None:
        """The built-in set with this id, however it is typed, as that format means it."""
        found = self.ids_like(name)
        if found and version == 1 and found[0] in FORMER:
            if found[0] not in self._former:
                self._former[found[0]] = Rules(former(self._built_in(found[0]).spec)["spec"])
            return self._former[found[0]]
        return self._built_in(found[0]) if found else None

    def named(self, name: str, version: int = FORMAT) -> Rules:
        rules = self.find(name, version)
        if rules is None:
            raise InputError(
                tr(
                    "no rule set is called {name}; the nearest is {nearest}"
                    " (choose from: {choices})",
                    name=quote(name),
                    nearest=nearest(name, self.ids),
                    choices=", ".join(self.ids),
                )
            )
        return rules

    def from_text(
        self, text: str, name: str = "House rules", rules_id: str = HOUSE_ID, version: int = FORMAT
    ) -> Rules:
        """The rules of a rule file. `name` and `version` serve where the file gives none."""
        if len(text) > LARGEST_FILE:
            raise InputError(tr(FILE_TOO_LARGE))
        rules = self._read.get((text, name, rules_id, version))
        if rules is None:
            if len(self._read) >= _FILES_CACHED:
                self._read.clear()
            rules = Rules(check_spec(read_tables(text), rules_id, name, self.named, version))
            self._read[text, name, rules_id, version] = rules
        return rules


def house_text(rules: Rules) -> str:
    """What a record must carry to name these rules in full: nothing for a built-in set."""
    return write_spec(rules.spec, comments=False) if rules.id == HOUSE_ID else ""
