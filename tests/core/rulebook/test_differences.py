import pytest

from five_dice.core.app.rules.rule_card import rule_card
from five_dice.library.rule_sets import BUILT_IN, SHELF, from_text, load_rules


def line_for(rules):
    return rule_card(rules, SHELF)["line"]


def test_each_built_in_set_has_a_short_line_of_its_own():
    lines = {name: line_for(load_rules(name)) for name in BUILT_IN}
    assert len(set(lines.values())) == len(BUILT_IN)
    assert max(map(len, lines.values())) < 170
    assert lines["five-dice"] == "13 boxes, 3 throws a round and a bonus of 35 at 63."
    assert lines["classic"] == "Like Five Dice. Five alike is no Full house."
    assert lines["yatzy-forced"] == "Like Yatzy. Boxes are filled from top to bottom."
    assert lines["kniffel"].startswith("Classic, with other names: Einser, Zweier")
    assert "earns 100 extra, and is a joker" in lines["yahtzee"]
    assert "Adds One pair and Two pairs" in lines["yatzy"]
    assert "Leaves out Three of a kind" in lines["yacht"]
    assert lines["yacht-1938"].endswith("No bonus.")


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("", "Plays as Kniffel."),
        ("throws = 1", "Like Kniffel. 1 throw a round."),
        ("bonus.steps = { 63 = 35, 71 = 55 }", "Like Kniffel. A bonus of 35 at 63 or 55 at 71."),
        ("boxes.chance.factor = 2", "Like Kniffel. Chance pays all five dice, times 2."),
        ("boxes.kniffel.add = 5", "Like Kniffel. Kniffel pays 55 points."),
        (
            'boxes.large-run.pattern = "run 5 or among 2 4"',
            "Like Kniffel. Große Straße also takes nothing but 2s and 4s.",
        ),
        (
            'boxes.chance.pattern = "sum over 19"',
            "Like Kniffel. Chance pays all five dice for a total of 20 or more.",
        ),
        ('boxes.chance.section = "upper"', "Like Kniffel. Chance is in the upper section."),
    ],
)
def test_house_rules_are_told_from_the_nearest_set(change, line):
    assert line_for(from_text(f'base = "kniffel"\n{change}')) == line


def test_rules_like_no_others_are_summed_up():
    rules = from_text('joker = "free"\nboxes.x = { pattern = "groups 5", pay = 9 }')
    assert line_for(rules).startswith("1 box, 3 throws a round and no bonus. A further five alike")
