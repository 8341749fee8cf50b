"""A rule set as the Rules page lists it."""

from ...game.rules import Rules
from ...language import N_, NC_, tr, trc
from ...rulebook.differences import how_it_differs
from ...rulebook.rule_sets import RuleSets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class RuleCard(TypedDict):
        id: str
        name: str
        line: str
        game: str  # the id of the set that it is listed inside, or its own
        variant: str  # its short name there


# Each line stands by itself, so that nobody has to look up another set to understand it.
_BUILT_IN = {
    "five-dice": ("five-dice", "", N_("The simple game: 13 boxes, and no jokers.")),
    "yahtzee": (
        "yahtzee",
        NC_("rules", "Standard"),
        N_("The American game. Each further Yahtzee earns 100 extra, and is a joker."),
    ),
    "yahtzee-free-joker": (
        "yahtzee",
        NC_("rules", "Free joker"),
        N_("Each further Yahtzee earns 100 extra, and may go in any open box."),
    ),
    "classic": (
        "yahtzee",
        NC_("rules", "Classic"),
        N_("The usual 13 boxes, without jokers or extra bonuses."),
    ),
    "kniffel": (
        "kniffel",
        "",
        N_("The German game. Each further Kniffel earns 50 extra, and pays the most in any box."),
    ),
    "yatzy": (
        "yatzy",
        NC_("rules", "Standard"),
        N_("The Scandinavian game: 15 boxes, with pairs, and a bonus of 50."),
    ),
    "yatzy-forced": (
        "yatzy",
        NC_("rules", "Forced order"),
        N_("The 15 boxes are filled from top to bottom, and the bonus comes at 42."),
    ),
    "yacht": (
        "yacht",
        NC_("rules", "Standard"),
        N_("As in video games: 12 boxes. The straights pay 15 and 30."),
    ),
    "yacht-1938": (
        "yacht",
        "1938",
        N_("The old parlour game: 12 boxes and no bonus. A straight needs all five dice."),
    ),
}


def rule_card(rules: Rules, rule_sets: RuleSets) -> "RuleCard":
    """House rules are told from the built-in set that is most like them."""
    game, variant, line = _BUILT_IN.get(rules.id, (rules.id, "", ""))
    if line:
        line, variant = tr(line), variant and trc("rules", variant)
    else:
        line = how_it_differs(rules, [rule_sets.named(rules_id) for rules_id in rule_sets.ids])
    return {"id": rules.id, "name": rules.name, "line": line, "game": game, "variant": variant}
