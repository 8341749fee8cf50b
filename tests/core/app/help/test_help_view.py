import pytest

import five_dice
from five_dice.core.app.help.requests import explain_rules
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS, load_rules
from tests.core.rulebook.odd_rules import odd_rule_file

LEVELS = "levels = { easy = 1, normal = 2, hard = 3 }\n"


def said(rules):
    view = explain_rules(rules)
    return " ".join(
        [
            view["aim"],
            view["sections"],
            *view["round"],
            *(p for _, ps in view["topics"] for p in ps),
        ]
    )


def test_every_example_scores_what_it_says():
    for rules in [
        *map(load_rules, BUILT_IN),
        *(RULE_SETS.from_text(odd_rule_file(n)) for n in range(40)),
    ]:
        for box, shown in zip(rules.boxes, explain_rules(rules)["boxes"], strict=True):
            assert five_dice.score(shown["dice"], box.id, rules) == shown["points"] > 0


def test_boxes_are_put_in_words():
    words = {box["label"]: box["words"] for box in explain_rules(load_rules())["boxes"]}
    assert words["Fives"] == "The 5s, added up"
    assert words["Four of a kind"] == "Four alike: all five dice, added up"
    assert words["Full house"] == "Three of one face and two of another, or five alike: 25 points"
    assert words["Small run"] == "Four faces in a row: 30 points"


@pytest.mark.parametrize(
    ("text", "true", "untrue"),
    [
        (
            'base = "five-dice"',
            "Ones to Sixes add up to 63 or more, you earn a bonus of 35",
            "It must",
        ),
        ('base = "five-dice"', "earns nothing extra, and is no joker", "top to bottom"),
        ('base = "yahtzee"', "an extra bonus of 100", "Any open box"),
        ('base = "yahtzee"', "It must go in the upper box of its face", "no joker"),
        ('base = "yahtzee-free-joker"', "Any open box may take it", "It must"),
        ('base = "yahtzee"\norder = "forced"', "in the first open box like any roll", "It must"),
        ('base = "yahtzee"', "Aces to Sixes are the upper boxes. The rest are lower", "All are"),
        ('boxes.x = { pattern = "run 4", pay = 9 }', "All are lower boxes", "The rest"),
        ('base = "yatzy-forced"', "Fill 15 boxes", "tap an open box"),
        ('base = "kniffel"', "pays the most that it can", "with points or with 0"),
        ('base = "yacht-1938"', "no bonus", "63"),
        ('base = "yacht"\nthrows = 1', "You cannot roll again", "hold them"),
        ('base = "yacht"\nthrows = 2', "roll again once.", "each time"),
        ('base = "yacht"\nbonus.steps = { 60 = 5, 70 = 9 }', "It grows to 9 at 70", "35"),
        ('base = "yacht"\nremove = "yacht"', "Easy 1, Normal 2 or Hard 3", "five alike"),
    ],
)
def test_help_says_what_holds_and_no_more(text, true, untrue):
    text = said(RULE_SETS.from_text(LEVELS + text))
    assert (true in text, untrue in text) == (True, False), text
