import pytest

from five_dice.core.app.rules.rule_card import rule_card
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS, load_rules


def line_for(rules):
    return rule_card(rules, RULE_SETS)["line"]


def test_each_built_in_set_has_a_short_line_of_its_own():
    lines = {name: line_for(load_rules(name)) for name in BUILT_IN}
    assert len(set(lines.values())) == len(BUILT_IN)
    assert max(map(len, lines.values())) < 170
    for name, line in lines.items():
        rules = load_rules(name)
        assert not line.startswith(("Like ", "Plays as"))
        assert f"{rules.extra_bonus} extra" in line or f"{len(rules.boxes)} boxes" in line


def test_every_changed_box_is_spelt_out():
    boxes = ("small-run", "large-run", "full-house", "five-of-a-kind")
    changes = [f"boxes.{box}.pay = 7" for box in boxes]
    assert (
        line_for(RULE_SETS.from_text("\n".join(['base = "classic"', *changes]))).count("pays 7")
        == 4
    )


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("", "Plays as Kniffel."),
        ('joker = "none"', "Like Kniffel. There is no joker."),
        ("throws = 1", "Like Kniffel. A round has 1 roll."),
        ("bonus.steps = { 63 = 35, 71 = 55 }", "Like Kniffel. The bonus is 35 at 63 or 55 at 71."),
        ("boxes.chance.factor = 2", "Like Kniffel. Chance pays all five dice, added up, times 2."),
        ("boxes.kniffel.add = 5", "Like Kniffel. Kniffel pays 55 points."),
        (
            'boxes.large-run.pattern = "run 5 or among 2 4"',
            "Like Kniffel. Große Straße needs: Five faces in a row / No face but 2 and 4.",
        ),
        (
            'boxes.chance.pattern = "sum over 19"',
            "Like Kniffel. Chance needs: A total of 20 or more.",
        ),
        (
            'boxes.chance = { pattern = "groups 2+1", pay = 1 }',
            "Like Kniffel. Chance needs: Groups of 2 and 1 dice, each with its own face."
            " Chance pays 1 point.",
        ),
        ('boxes.chance.section = "upper"', "Like Kniffel. Chance is in the upper section."),
    ],
)
def test_house_rules_are_told_from_the_nearest_set(change, line):
    assert line_for(RULE_SETS.from_text(f'base = "kniffel"\n{change}')) == line


def test_rules_like_no_others_are_summed_up():
    rules = RULE_SETS.from_text('joker = "free"\nboxes.x = { pattern = "groups 5", pay = 9 }')
    assert line_for(rules).startswith(
        "There is 1 box. A round has 3 rolls. There is no bonus. A further five alike"
    )
