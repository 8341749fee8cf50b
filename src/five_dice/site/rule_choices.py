"""Rule sets as the pages get them: see `static/device/site-facts.js`."""

from typing import Any, TypedDict

from ..core.coach.work import finish
from ..core.game.rules import LEVELS, Rules
from ..core.rulebook.fingerprint import fingerprint
from ..library.rule_sets import house_text
from ..solver.reporting import Progress, quiet
from ..solver.tables import Tables


class Choice(TypedDict):
    spec: dict[str, Any]
    fingerprint: str
    text: str


def with_levels(rules: Rules, progress: Progress = quiet) -> Rules:
    """Solves the rules only if they leave a level unnamed."""
    if len(rules.named_levels) == len(LEVELS):
        return rules
    levels = finish(Tables(rules, True, progress).levels())
    return Rules({**rules.spec, "levels": {level: levels[level] for level in LEVELS}})


def choice(rules: Rules) -> Choice:
    rules = with_levels(rules)
    return {"spec": rules.spec, "fingerprint": fingerprint(rules), "text": house_text(rules)}
