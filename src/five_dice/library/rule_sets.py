"""Rule sets as TOML: the built-in ones, and people's own. docs/rules.md is the manual."""

import functools
import os
from pathlib import Path

from ..core.errors import InputError
from ..core.game.rules import Rules
from ..core.rulebook.read_rules import HOUSE_ID, read_spec
from ..core.rulebook.write_rules import write_spec
from ..core.text.words import nearest, quote, squeeze
from ..files import read_text

DEFAULT = "five-dice"
BUILT_IN = (DEFAULT, "classic", "yahtzee", "yahtzee-free-joker", "yatzy", "yacht", "yacht-1938")
_LARGEST_FILE = 64_000
_TOO_LARGE = "the file is larger than 64 kB, the limit for rule files"

RulesLike = Rules | str | os.PathLike[str]


def load_rules(rules: RulesLike = DEFAULT) -> Rules:
    """A built-in rule set by its id, or a rule file by its path."""
    if isinstance(rules, Rules):
        return rules
    path = Path(rules)
    if isinstance(rules, str):
        if rules in BUILT_IN:
            return _built_in(rules)
        if not (rules and os.path.exists(rules)) and not path.suffix and len(path.parts) <= 1:
            return built_in(rules)
    text = read_text(path, _LARGEST_FILE, _TOO_LARGE)
    try:
        return from_text(text, path.stem)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def built_in(name: str) -> Rules:
    for rules_id in BUILT_IN:
        if squeeze(rules_id) == squeeze(name):
            return _built_in(rules_id)
    raise InputError(
        f"no rule set is called {quote(name)}; the nearest is {nearest(name, BUILT_IN)}"
        " (see 'five-dice rules'); a rule file needs its whole name"
    )


def from_text(text: str, name: str = "House rules") -> Rules:
    if len(text) > _LARGEST_FILE:
        raise InputError(_TOO_LARGE)
    return Rules(read_spec(text, HOUSE_ID, name, lambda base: built_in(base).spec))


def to_text(rules: Rules, comments: bool = True) -> str:
    return write_spec(rules.spec, comments)


def house_text(rules: Rules) -> str:
    """What a record must carry to name these rules in full: nothing for a built-in set."""
    return to_text(rules, comments=False) if rules.id == HOUSE_ID else ""


@functools.cache
def _built_in(rules_id: str) -> Rules:
    text = (Path(__file__).parent / "builtin" / f"{rules_id}.toml").read_text("utf-8")
    return Rules(read_spec(text, rules_id, rules_id, lambda base: built_in(base).spec))
