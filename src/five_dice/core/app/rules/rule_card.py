"""A rule set as the Rules page lists it."""

from ...game.rules import Rules
from ...rulebook.differences import how_it_differs
from ...rulebook.rule_sets import RuleSets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class RuleCard(TypedDict):
        id: str
        name: str
        line: str


# Each stands by itself, so that nobody has to look up another set to understand it.
_BUILT_IN_LINES = {
    "five-dice": "The simple game: 13 boxes, no jokers. Five alike also counts as a Full house.",
    "classic": "The usual sheet of 13 boxes, without jokers or extra bonuses.",
    "yahtzee": "Ordinary Yahtzee, by the rules in the box."
    + " Each further Yahtzee earns 100 extra, and is a joker.",
    "yahtzee-free-joker": "Yahtzee as many families play it:"
    + " a further Yahtzee earns 100 extra, and may go in any open box.",
    "kniffel": "The German sheet, from Einser to Kniffel: 13 boxes, no jokers or extra bonuses.",
    "yatzy": "The Scandinavian game: 15 boxes, with One pair and Two pairs, and a bonus of 50."
    + " The straights are 1 to 5 and 2 to 6.",
    "yatzy-forced": "Scandinavian Yatzy, with its 15 boxes filled from top to bottom.",
    "yacht": "As in video games: 12 boxes, with no Three of a kind."
    + " The straights pay 15 and 30, and a Full house its dice.",
    "yacht-1938": "The old parlour game: 12 boxes and no bonus."
    + " Both straights need all five dice, and pay 30.",
}


def rule_card(rules: Rules, rule_sets: RuleSets) -> "RuleCard":
    """House rules are told from the built-in set that is most like them."""
    line = _BUILT_IN_LINES.get(rules.id) or how_it_differs(
        rules, [rule_sets.named(rules_id) for rules_id in rule_sets.ids]
    )
    return {"id": rules.id, "name": rules.name, "line": line}
