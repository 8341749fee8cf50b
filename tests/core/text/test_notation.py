import random

import pytest

import five_dice
from five_dice.core.text.notation import read_box, read_dice, read_sheet
from five_dice.library.asking import read_position
from five_dice.library.rule_sets import BUILT_IN
from tests.games import random_game, small_rules

RULES = five_dice.load_rules()
YAHTZEE = five_dice.load_rules("yahtzee")


@pytest.mark.parametrize(
    "text",
    [
        "1=3, 2=6, yahtzee=X",
        "1: 3; 2: 6; 5K: \u00d7",
        "ones=3 pts and twos=6 points and yahtzee scratched",
        "Aces 3, Twos 6, Five of a kind 0, upper bonus 0, yahtzee bonus 0, total 9",
        "ones\t3.0\ntwos\t6,00\nthrees\topen\nyahtzee\t0\nUpper total\t9",
        "one is 3, 2s - 6, yatzy=zero",
    ],
)
def test_sheets_as_people_type_them(text):
    assert str(read_sheet(RULES, text)) == "ones=3, twos=6, five-of-a-kind=0"


@pytest.mark.parametrize("bonus", ["yahtzee bonus 100", "extra bonuses=1", "Bonus Yahtzees: 1"])
def test_extra_bonuses_as_a_count_or_as_points(bonus):
    assert read_sheet(YAHTZEE, f"yahtzee=50, sixes=30, {bonus}").total == 180


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *[
            (f"chance{points}", "Chance needs a whole number")
            for points in (
                *("=\u221222", "=-22", " \u201322", "\u221222", "=22\u00bd", "=22 \u00bc"),
                *("=22.5", "=~22", "<22", "=.22", "=22\u00b2", "=22%", "=", "=-"),
            )
        ],
        ("chance=22,5", "5 has no box before it"),
        ("ones=3, bonus 35", "the upper boxes add up to 3, so the bonus is 0, not 35"),
        ("ones=3, total 4", "the boxes add up to 3, not 4"),
        ("yahtzee=50, sixes=30, yahtzee bonus 100", "Five Dice has no extra bonus"),
        ("1=3, ones=3", "Ones is on the sheet twice"),
        ("7=3", "7 has no box"),
        ("2=7", "Twos cannot hold 7"),
    ],
)
def test_faulty_sheets(text, message):
    with pytest.raises(five_dice.InputError, match=message):
        read_sheet(RULES, text)


def test_a_fraction_is_no_die():
    with pytest.raises(five_dice.InputError, match="is not a face"):
        read_dice("1 2 3 4 4\u00bd")


@pytest.mark.parametrize(
    ("rules", "name", "box"),
    [
        ("five-dice", "3K", "three-of-a-kind"),
        ("five-dice", "4oak", "four-of-a-kind"),
        ("five-dice", "big straight", "large-run"),
        ("five-dice", "Sm. Str.", "small-run"),
        ("yatzy", "2 pairs", "two-pairs"),
        ("kniffel", "GROSSE STRASSE", "large-run"),
        ("kniffel", "Fuenfer", "fives"),
        ("kniffel", "Fu\u0308nfer", "fives"),
    ],
)
def test_short_names_of_boxes(rules, name, box):
    loaded = five_dice.load_rules(rules)
    assert loaded.boxes[read_box(loaded, name)].id == box


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("straight", "may mean Small run or Large run"),
        ("fuors", "the nearest is Fours$"),
        ("ful huose", "the nearest is Full house$"),
        ("3 of a knid", "the nearest is Three of a kind"),
        ("kind", "Three of a kind, Four of a kind or Five of a kind$"),
        ("banana", "its boxes are Ones, Twos, .* and Chance$"),
        ("two pairs", "name the rules that have it$"),
        (" ", "a box's name is missing"),
    ],
)
def test_a_hint_fits_or_is_not_given(name, hint):
    with pytest.raises(five_dice.InputError, match=hint):
        read_box(RULES, name)


@pytest.mark.parametrize("rules", [*BUILT_IN, *range(6)])
def test_every_position_of_a_game_reads_back(rules):
    rules = small_rules(rules) if isinstance(rules, int) else five_dice.load_rules(rules)
    pick = random.Random(1)
    # Dice of few faces bring jokers and extra bonuses.
    game = five_dice.new_game(rules, lambda: pick.choice([6] * 12 + [2]))
    while not game.over:
        best = max(game.position.pays().items(), key=lambda pay: pay[1])[0]
        game = game.take(best)
    for position, _ in game.log + random_game(1, rules).log:
        assert read_position(position.text, rules) == position
        assert read_position(str(position), rules) == position


def test_advice_for_a_position_as_text(strategy):
    text = "12344:1:3,-,-,-,15,-,-,-,-,-,-,-,-"
    by_parts = strategy.advise("12344", 1, "ones=3, fives=15")
    assert [str(a) for a in strategy.advise(text)] == [str(a) for a in by_parts]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12344", "is no position; .* like 12344:2:-,-"),
        ("12344:x:" + "-," * 12, "is no position"),
        ("12344:3:" + "-," * 12, "rolls left must be from 0 to 2"),
        ("12344:2:-,-", "has 2 boxes, but Five Dice has 13"),
        ("12344:2:7" + ",-" * 12, "Ones cannot hold 7"),
        ("12344:2:-3" + ",-" * 12, "is no position"),
    ],
)
def test_faulty_positions(text, message):
    with pytest.raises(five_dice.InputError, match=message):
        read_position(text)
