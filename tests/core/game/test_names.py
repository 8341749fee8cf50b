from five_dice.core import language
from five_dice.core.rulebook.former_sets import FORMER
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS

PROPER_NAMES = {"Five Dice", "Kniffel", "Yacht", "Yacht (1938)", "Yahtzee", "Yatzy"}


def test_every_built_in_name_is_translated_but_for_proper_names_and_the_german_sheet():
    sets = [*map(RULE_SETS.named, BUILT_IN), *(RULE_SETS.named(name, 1) for name in FORMER)]
    german = [rules for rules in sets if rules.spec["name"].startswith("Kniffel")]
    language.use(lambda _key, _count: "translated")
    shown = {rules.name for rules in sets}
    shown |= {box.label for rules in sets if rules not in german for box in rules.boxes}
    in_german = {box.label for rules in german for box in rules.boxes}
    assert shown == PROPER_NAMES | {"translated"}
    assert in_german == {box["label"] for box in RULE_SETS.named("kniffel").spec["boxes"]}


def test_a_label_that_was_typed_for_another_box_stays():
    rules = RULE_SETS.from_text('base = "five-dice"\nboxes.three-of-a-kind.label = "Choice"')
    language.use(lambda key, _count: "Azar" * key.startswith("box chance"))
    assert (rules.boxes[6].label, rules.boxes[12].label) == ("Choice", "Azar")


def test_a_box_that_is_added_to_the_german_sheet_is_translated():
    added = '{ label = "Two pairs", pattern = "groups 2+2", pay = 20 }'
    rules = RULE_SETS.from_text(f'base = "kniffel"\nboxes.two-pairs = {added}')
    language.use(lambda _key, _count: "translated")
    assert [box.label for box in rules.boxes[-2:]] == ["Chance", "translated"]
