import csv
from collections import Counter
from itertools import combinations, product

import pytest

import five_dice
from five_dice.core.game.dice import fair_die
from five_dice.core.game.position import Position
from five_dice.core.text.notation import read_sheet
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from tests.games import ROOT, faces

THROWS = list(product(range(1, 7), repeat=5))
UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"]


def oracle(rules, dice):
    """Each rule set as its sheet describes it, with no code in common with the product."""
    shape, total, seen = sorted(Counter(dice).values()), sum(dice), set(dice)
    four_in_a_row = any(run <= seen for run in ({1, 2, 3, 4}, {2, 3, 4, 5}, {3, 4, 5, 6}))
    low, high = seen == {1, 2, 3, 4, 5}, seen == {2, 3, 4, 5, 6}

    def alike(count):
        return max([face * count for face in dice if dice.count(face) >= count], default=0)

    pays = {box: face * dice.count(face) for face, box in enumerate(UPPER, 1)}
    pays |= {"five-of-a-kind": 50 * (shape == [5]), "chance": total}
    if rules in ("yatzy", "yatzy-forced", "yacht-1938"):
        pays |= {"four-of-a-kind": alike(4), "full-house": total * (shape == [2, 3])}
        if rules == "yacht-1938":
            return pays | {"small-run": 30 * low, "large-run": 30 * high}
        pairs = [face for face in seen if dice.count(face) >= 2]
        pays["two-pairs"] = max([2 * (a + b) for a, b in combinations(pairs, 2)], default=0)
        pays |= {"one-pair": alike(2), "three-of-a-kind": alike(3)}
        return pays | {"small-run": 15 * low, "large-run": 20 * high}
    pays["four-of-a-kind"] = total * (shape[-1] >= 4)
    if rules == "yacht":
        pays["full-house"] = total * (shape in ([2, 3], [5]))
        return pays | {"small-run": 15 * four_in_a_row, "large-run": 30 * (low or high)}
    pays["three-of-a-kind"] = total * (shape[-1] >= 3)
    pays["full-house"] = 25 * (shape == [2, 3] or (shape == [5] and rules == "five-dice"))
    return pays | {"small-run": 30 * four_in_a_row, "large-run": 40 * (low or high)}


@pytest.mark.parametrize("rules", BUILT_IN)
def test_every_throw_in_every_box(rules):
    loaded = five_dice.load_rules(rules)
    for dice in THROWS:
        assert five_dice.score(dice, rules=loaded) == oracle(rules, dice), dice


def test_outside_cases():
    files = sorted((ROOT.parent / "shared" / "cases").glob("*.csv"))
    if not files:
        pytest.skip("the outside cases are not part of the project")
    for file in files:
        for row in csv.DictReader(file.read_text().splitlines()):
            assert five_dice.score(row["dice"], row["box"], row["rules"]) == int(row["points"]), row


def test_every_byte_makes_a_face_or_is_drawn_again():
    drawn = Counter(fair_die(iter([byte]).__next__) for byte in range(252))
    assert drawn == dict.fromkeys(range(1, 7), 42)
    assert fair_die(iter([255, 254, 253, 252, 2]).__next__) == 3


def position(rules, sheet, dice="44444"):
    return Position(read_sheet(five_dice.load_rules(rules), sheet), tuple(faces(dice)), 0)


LOWER_FULL = "3 of a kind 0, 4 of a kind 0, full house 0, small run 0, large run 0, chance 9"
JOKER_PAY = {"three-of-a-kind": 20, "four-of-a-kind": 20, "chance": 20}
JOKER_PAY |= {"full-house": 25, "small-run": 30, "large-run": 40}


@pytest.mark.parametrize("held", [0, 50])
def test_forced_joker(held):
    sheet = f"five-of-a-kind={held}"
    assert position("yahtzee", sheet).pays() == {"fours": 20}
    assert position("yahtzee", f"{sheet}, fours=8").pays() == JOKER_PAY
    zeros = {box: 0 for box in UPPER if box != "fours"}
    assert position("yahtzee", f"{sheet}, fours=8, {LOWER_FULL}").pays() == zeros
    with pytest.raises(five_dice.IllegalMoveError, match="must go in Fours"):
        position("yahtzee", sheet).take("chance")


@pytest.mark.parametrize("held", [0, 50])
def test_free_joker(held):
    upper_open = position("yahtzee-free-joker", f"five-of-a-kind={held}").pays()
    assert (len(upper_open), upper_open["large-run"], upper_open["full-house"]) == (12, 0, 0)
    upper_filled = position("yahtzee-free-joker", f"five-of-a-kind={held}, fours=8").pays()
    assert upper_filled == JOKER_PAY | {box: 0 for box in UPPER if box != "fours"}


HIGHEST = 'base = "classic"\njoker = "highest"\nextra-bonus = {}'


@pytest.mark.parametrize("extra", [0, 50])
def test_highest_joker(extra):
    rules = RULE_SETS.from_text(HIGHEST.format(extra))
    joker = position(rules, "five-of-a-kind=50, fives=20, fours=16", "11111")
    assert list(joker.pays().values()) == [5, 10, 15, 30, 30, 30, 25, 30, 40, 30]
    assert joker.take("sixes").total == 86 + 30 + 35 + extra
    for sheet in ("five-of-a-kind=0", "fours=16"):
        plain = position(rules, sheet, "11111")
        assert plain.pays() == position("classic", sheet, "11111").pays()
        assert plain.take("ones").extra_bonuses == 0


def test_a_sheet_has_no_more_extra_bonuses_than_boxes_at_their_most():
    rules = RULE_SETS.from_text(HIGHEST.format(50))
    sheet = "five-of-a-kind=50, sixes=30, chance=25, extra bonuses={}"
    assert read_sheet(rules, sheet.format(1)).total == 155
    with pytest.raises(five_dice.InputError, match="the filled boxes allow 1"):
        read_sheet(rules, sheet.format(2))


def test_no_joker_while_five_of_a_kind_is_open():
    assert position("yahtzee", "fours=8").pays()["large-run"] == 0


@pytest.mark.parametrize(
    ("rules", "held", "total"), [("yahtzee", 50, 170), ("yahtzee", 0, 20), ("five-dice", 50, 70)]
)
def test_extra_bonus_needs_fifty(rules, held, total):
    assert position(rules, f"five-of-a-kind={held}").take("fours").total == total
