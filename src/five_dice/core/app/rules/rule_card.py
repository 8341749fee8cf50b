"""A rule set as the Rules page lists it."""

from ...game.rules import Rules
from ...rulebook.differences import how_it_differs
from ...rulebook.shelf import RuleShelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class RuleCard(TypedDict):
        id: str
        name: str
        line: str


def rule_card(rules: Rules, shelf: RuleShelf) -> "RuleCard":
    """A built-in set is compared with those listed before it, and house rules with all."""
    ids = list(shelf.ids)
    before = ids[: ids.index(rules.id)] if rules.id in ids else ids
    line = how_it_differs(rules, [shelf.named(rules_id) for rules_id in before])
    return {"id": rules.id, "name": rules.name, "line": line}
