"""A rule set as a page plays by it: with all its levels, and all that a record needs."""

from ..game.rules import LEVELS, Rules
from .fingerprint import fingerprint
from .read_rules import HIGHEST_LEVEL
from .rule_sets import house_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class PlayableRules(TypedDict):
        spec: dict[str, Any]
        fingerprint: str
        text: str


def with_levels(rules: Rules, levels: dict[str, int]) -> Rules:
    """Levels that were worked out are brought within what a rule file may name."""
    named = {level: min(max(levels[level], 1), HIGHEST_LEVEL) for level in LEVELS}
    return Rules(dict(rules.spec, levels=named))


def playable(rules: Rules) -> "PlayableRules":
    return {"spec": rules.spec, "fingerprint": fingerprint(rules), "text": house_text(rules)}
