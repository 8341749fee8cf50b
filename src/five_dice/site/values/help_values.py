"""Help for each set that the site holds, so that reading it needs no Python."""

from ...core.app.help.help_view import explain_rules
from ...core.game.rules import Rules
from ...library.rule_sets import BUILT_IN, load_rules


def values(rules: Rules) -> dict[str, object]:
    return {
        "explained": {one.id: explain_rules(one) for one in (*map(load_rules, BUILT_IN), rules)}
    }
