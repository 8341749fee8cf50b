"""Rule sets as TOML: the built-in ones, and people's own. docs/rules.md is the manual."""

import functools
import os
from pathlib import Path

from ..core.errors import InputError
from ..core.game.rules import Rules
from ..core.rulebook.rule_sets import FILE_TOO_LARGE, LARGEST_FILE, RuleSets
from ..files import read_text

DEFAULT = "five-dice"
BUILT_IN = (
    *(DEFAULT, "classic", "yahtzee", "yahtzee-free-joker", "kniffel"),
    *("yatzy", "yatzy-forced", "yacht", "yacht-1938"),
)

RulesLike = Rules | str | os.PathLike[str]


@functools.cache
def _built_in(rules_id: str) -> Rules:
    text = (Path(__file__).parent / "builtin" / f"{rules_id}.toml").read_text("utf-8")
    return RULE_SETS.from_text(text, rules_id, rules_id)


RULE_SETS: RuleSets = RuleSets(BUILT_IN, _built_in)


def load_rules(rules: RulesLike = DEFAULT) -> Rules:
    """A built-in rule set by its id, or a rule file by its path."""
    if isinstance(rules, Rules):
        return rules
    if not isinstance(rules, str | os.PathLike):
        raise InputError(
            f'rules are an id like "yatzy", or the path of a file, not {type(rules).__name__}'
        )
    path = Path(rules)
    if isinstance(rules, str):
        if rules in BUILT_IN:
            return _built_in(rules)
        if not (rules and os.path.exists(rules)) and not path.suffix and len(path.parts) <= 1:
            try:
                return RULE_SETS.named(rules)
            except InputError as error:
                raise InputError(f"{error}; a rule file needs its whole name") from None
    text = read_text(path, LARGEST_FILE, FILE_TOO_LARGE)
    try:
        return RULE_SETS.from_text(text, path.stem)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
