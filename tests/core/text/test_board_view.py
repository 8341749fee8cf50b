import pytest

import five_dice
from five_dice.core.game.position import Position
from five_dice.core.game.sheet import Sheet
from five_dice.core.text.board_view import bonus_line, describe_board
from five_dice.core.text.spoken import say_dice, say_take
from five_dice.library.rule_sets import RULE_SETS
from tests.games import faces

STEPPED = RULE_SETS.from_text('base = "classic"\n[bonus]\nsteps = { 20 = 35, 40 = 55 }')
HIGHEST_JOKER = RULE_SETS.from_text('base = "classic"\njoker = "highest"')
FORCED_JOKER = RULE_SETS.from_text('base = "yahtzee"\norder = "forced"')
UPPER = dict.fromkeys(("ones", "twos", "threes", "fours", "fives", "sixes"), 0)
LOWER = {"three-of-a-kind": 0, "four-of-a-kind": 0, "full-house": 0, "small-run": 0}
LOWER |= {"large-run": 0, "chance": 5, "five-of-a-kind": 0}


def sheet_with(rules, scores):
    rules = five_dice.load_rules(rules)
    sheet = Sheet.empty(rules)
    for box, points in scores.items():
        sheet = sheet.written(rules.number_of[box], points)
    return sheet


def board(rules, scores, dice, rolls_left=2, held=(False,) * 5):
    return describe_board(Position(sheet_with(rules, scores), tuple(faces(dice)), rolls_left), held)


@pytest.mark.parametrize(
    ("rules", "scores", "dice", "note"),
    [
        ("five-dice", {"five-of-a-kind": 50}, "44444", None),
        ("yahtzee", {}, "44444", ""),
        ("yahtzee", {"five-of-a-kind": 50}, "44443", ""),
        ("yahtzee", {"five-of-a-kind": 50}, "444", ""),
        (
            "yahtzee",
            {"five-of-a-kind": 50},
            "44444",
            "Joker: it must go in Fours. Extra bonus: 100.",
        ),
        (
            "yahtzee",
            {"five-of-a-kind": 0, "fours": 8},
            "44444",
            "Joker: it must go in a lower box.",
        ),
        ("yahtzee", LOWER | {"fours": 8}, "44444", ""),
        ("yahtzee-free-joker", {"five-of-a-kind": 50}, "44444", "Extra bonus: 100."),
        (
            "yahtzee-free-joker",
            {"five-of-a-kind": 0, "fours": 8},
            "44444",
            "Joker: it fits any lower box.",
        ),
        (HIGHEST_JOKER, {"five-of-a-kind": 50}, "44444", "Joker: top points in any box."),
        (HIGHEST_JOKER, {"five-of-a-kind": 0}, "44444", ""),
        ("yatzy-forced", {"ones": 2}, "44444", "In order: Twos is next."),
        (FORCED_JOKER, {}, "44444", "In order: Aces is next."),
    ],
)
def test_the_note_tells_of_a_joker_an_extra_bonus_and_a_forced_order(rules, scores, dice, note):
    assert board(rules, scores, dice)["note"] == note


def test_only_boxes_that_may_be_taken_offer_points():
    view = board("yahtzee", {"five-of-a-kind": 50}, "44444")
    offers = [box["name"] for box in view["boxes"] if box["points"] is not None]
    assert offers == ["Fours, 20 points", "Yahtzee, 50 points, filled"]


def test_missing_dice_have_empty_places_and_offer_nothing():
    view = board("five-dice", {}, "63")
    assert [die["face"] for die in view["dice"]] == [6, 3, 0, 0, 0]
    assert {box["points"] for box in view["boxes"]} == {None}


@pytest.mark.parametrize(
    ("rules", "scores", "line", "percent"),
    [
        (
            "five-dice",
            {"sixes": 24, "fives": 15, "ones": 2},
            "41 out of 63 for the 35-point bonus",
            65,
        ),
        ("five-dice", UPPER | {"sixes": 30}, "30 out of 63: no bonus", 47),
        (STEPPED, UPPER | {"sixes": 30}, "Bonus earned: 35 points", 100),
        ("yacht-1938", {"sixes": 24}, "", 0),
        (STEPPED, {"fives": 10}, "10 out of 20 for the 35-point bonus", 50),
        (STEPPED, {"sixes": 30}, "Bonus earned: 35 points; 30 out of 40 for 55", 75),
        (STEPPED, {"sixes": 30, "fives": 15}, "Bonus earned: 55 points", 100),
    ],
)
def test_the_bonus_line_shows_the_way_to_the_next_step(rules, scores, line, percent):
    view = board(rules, scores, "12345")
    assert (view["bonus"], view["bonus_percent"]) == (line, percent)


def test_roll_says_why_it_is_off():
    reasons = [
        board("five-dice", {}, "12345", left, (held,) * 5)["why_off"]
        for left, held in ((1, False), (1, True), (0, False), (0, True))
    ]
    assert reasons == ["", "Release a die, or take a box", "Take a box", "Take a box"]


def test_each_step_of_a_bonus_and_each_extra_bonus_is_spoken():
    before = sheet_with(STEPPED, {"sixes": 30})
    after = before.written(4, 15)
    assert say_take(before, after, "fives") == f"Fives, 15 points. {bonus_line(after)}."
    joker = Position(sheet_with("yahtzee", {"five-of-a-kind": 50}), (4,) * 5, 2)
    assert say_dice(joker, (False,) * 5).endswith("must go in Fours. Extra bonus: 100.")
    assert say_take(joker.sheet, joker.take("fours"), "fours").endswith("Extra bonus: 100.")
