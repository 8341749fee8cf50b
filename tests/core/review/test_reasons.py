"""Reasons are results too: each is held against its position."""

import re

import pytest

import five_dice
from five_dice.core import language
from five_dice.core.review.reasons import SENTENCES, reason_from
from five_dice.core.review.verdict import Verdict
from five_dice.core.text.notation import read_move
from five_dice.library.rule_sets import RULE_SETS
from tests.core.review.checks import check_loose_play, tables_of
from tests.core.review.test_habits import position_of
from tests.games import ROOT, small_rules

STEPPED = """
[bonus]
steps = { 30 = 15, 40 = 30, 48 = 50 }
[boxes]
fours = { pattern = "face 4", pay = "matching dice" }
fives = { pattern = "face 5", pay = "matching dice" }
sixes = { pattern = "face 6", pay = "matching dice" }
run = { pattern = "run 4", pay = 20 }
any = { pattern = "anything", pay = "all dice" }
"""


def rules_called(name):
    if isinstance(name, int):
        return small_rules(name)
    return RULE_SETS.from_text(STEPPED) if name == "stepped" else five_dice.load_rules(name)


def test_every_reason_is_short_and_true_of_its_sheet():
    samples = [("five-dice", 190, 20), ("yatzy-forced", 120, 4), ("stepped", 90, 20)]
    samples += [("kniffel", None, 4), ("yahtzee", None, 4)]
    samples += [(seed, 50, 8) for seed in (0, 1, 2, 3, 13, 14)]
    kinds = set()
    for name, target, games in samples:
        rules = rules_called(name)
        for seed in range(games):
            kinds |= check_loose_play(rules, target, seed)
    assert len(kinds) > 0.7 * len(SENTENCES)


@pytest.mark.parametrize(
    ("dice", "left", "sheet", "move", "reason"),
    [
        ("44612", 2, "", "keep 446", "Rolling the 6 too gives more chances of another 4."),
        ("33226", 2, "threes=9", "keep 33", "Twos is still open, and Threes is not."),
        ("23346", 2, "threes=9", "keep 34", "Holding 2 3 4 needs only a 1 or a 5 for Small run."),
        ("22222", 0, "", "twos", "These dice score more in Five of a kind than in Twos."),
        ("55551", 0, "", "chance", "Putting 5 5 5 5 in Fives is a big step towards the bonus."),
        ("33456", 1, "", "small run",
         "Holding 3 4 5 6 keeps Small run safe, with a free roll for Large run."),
        ("33312", 0, "ones=0, twos=0, fours=16, fives=20, sixes=18", "chance",
         "Taking 9 in Threes earns the bonus."),
    ],
)  # fmt: skip
def test_a_reason_says_what_there_is_to_see(dice, left, sheet, move, reason):
    rules = five_dice.load_rules()
    position = position_of(rules, dice, left, sheet)
    assert str(Verdict(position, read_move(rules, move), tables_of(rules)).reason()) == reason


_RUNS_LEFT = "ones=3, twos=6, threes=9, fours=12, fives=15, sixes=18, three-of-a-kind=20, "
_RUNS_LEFT += "four-of-a-kind=20, full-house=25, small-run=30, five-of-a-kind="


@pytest.mark.parametrize(
    ("dice", "left", "five_alike", "move", "reason"),
    [
        ("11111", 1, 50, "keep none",
         "Taking Large straight now earns 100 extra points for five alike."),
        ("22223", 1, 50, "keep 23",
         "Holding 2 2 2 2 plays for five alike, now worth 100 extra points."),
        ("66661", 1, "0, chance=20", "keep none",
         "Holding 6 6 6 6 plays for five alike, which would fill Large straight as a joker."),
        ("22222", 0, 0, "chance", "As a joker, these dice score 40 in Large straight."),
    ],
)  # fmt: skip
def test_a_reason_names_the_joker_or_the_extra_bonus(dice, left, five_alike, move, reason):
    rules = five_dice.load_rules("yahtzee")
    position = position_of(rules, dice, left, _RUNS_LEFT + str(five_alike))
    assert str(Verdict(position, read_move(rules, move), tables_of(rules)).reason()) == reason


def test_under_a_forced_order_the_reason_names_the_box_that_is_next():
    (decision,) = five_dice.review("rules: yatzy-forced\n13446 keep 44").decisions
    assert decision.reason() == "This round must go in Ones, so only a 1 is worth holding."


def test_dice_stay_dice_and_a_label_stays_text():
    reason = reason_from([("sure", {"dice": (1, 2, 3, 4), "box": "{dice} 1 2"})])
    assert reason.pieces() == ["Holding ", [1, 2, 3, 4], " makes sure of {dice} 1 2."]


def test_long_labels_give_way_to_a_shorter_sentence():
    slots = {"box": "a " * 8, "other_box": "b " * 8}
    assert str(reason_from([("harder", slots), ("more now", slots)])) == SENTENCES["more now"]


def test_a_wordier_language_gives_the_same_reason():
    slots = {"box": "A", "other_box": "B"}
    language.use(lambda key, _count: "ja " * 20 + key)
    reason = str(reason_from([("pays more", slots), ("more now", slots)]))
    assert reason == "ja " * 20 + "These dice score more in A than in B."


def test_an_extra_bonus_of_one_point_is_singular():
    reason = reason_from([("extra bonus", {"box": "A", "count": 1})])
    assert str(reason) == "Taking A now earns 1 extra point for five alike."


def test_every_kind_of_fact_has_a_sentence():
    source = (ROOT / "src/five_dice/core/review/facts.py").read_text()
    named = set(re.findall(r'self.fact\("([a-z ]+[a-z])"', source))
    assert len(named) > 40
    assert named <= set(SENTENCES)
