"""Figures from independent and published solvers."""

import pytest

import five_dice
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from five_dice.solver.native.making import make_levels
from five_dice.solver.native.native_machine import NativeMachine
from tests.games import BOXES

MEANS = {
    "five-dice": 245.904728,
    "classic": 245.870775,
    "yahtzee": 254.587729,
    "yahtzee-free-joker": 254.589609,
    "yatzy": 248.439989,
    "yacht": 191.774369,
    'base = "classic"\nextra-bonus = 100': 253.970241,
    'base = "yacht"\nboxes.full-house.pattern = "groups 3+2"': 191.760880,
    "kniffel": 250.765109,
    "yatzy-forced": 150.21689,
    'format = 1\nbase = "yatzy-forced"': 122.558527,
    'base = "five-dice"\norder = "forced"': 130.262644,
    'base = "classic"\nbonus.steps = { 63 = 35, 71 = 55, 78 = 75 }': 250.533571,
}


@pytest.mark.parametrize(("rules", "mean"), MEANS.items())
def test_means(rules, mean):
    solved = five_dice.solve(rules if rules in BUILT_IN else RULE_SETS.from_text(rules))
    assert solved.expected_total == pytest.approx(mean, abs=0.0001)


@pytest.mark.parametrize(
    ("rules", "dice", "left", "values", "within"),
    [
        ("five-dice", "55521", 0, {"fives": 242.865, "three-of-a-kind": 236.904}, 0.001),
        ("five-dice", "55555", 0, {"five-of-a-kind": 278.289}, 0.001),
        ("five-dice", "66544", 0, {"chance": 237.724}, 0.001),
        ("five-dice", "12344", 2, {(4, 4): 244.088, (1, 2, 3, 4): 243.327}, 0.001),
        ("five-dice", "11246", 2, {(4,): 242.207, (6,): 242.200}, 0.001),
        # As published by Tom Verhoeff.
        ("yahtzee-free-joker", "11666", 2, {(6, 6, 6): 265.12, "full-house": 253.91}, 0.006),
        ("yahtzee-free-joker", "11346", 1, {(3, 4): 245.17, (1, 1): 245.14}, 0.006),
        ("yahtzee-free-joker", "23446", 0, {"chance": 238.96}, 0.006),
    ],
)
def test_first_round_positions(rules, dice, left, values, within):
    found = {a.box or a.keep: a.value for a in five_dice.solve(rules).advise(dice, left)}
    assert next(iter(found)) == next(iter(values))
    assert {move: found[move] for move in values} == pytest.approx(values, abs=within)


def test_only_five_of_a_kind_open(strategy):
    sheet = dict.fromkeys(BOXES, 0) | {"chance": 20, "five-of-a-kind": None}
    assert strategy.advise("61314", sheet=sheet)[0].keep == (1, 1)


def test_five_dice_played_for_the_mean(strategy):
    odds = strategy.odds()
    assert sum(odds.distribution.values()) == pytest.approx(1, abs=1e-9)
    assert (odds.mean, odds.sd, odds.bonus) == pytest.approx((245.9047, 39.8166, 0.69004), abs=1e-4)
    assert odds.median == 247
    chances = [odds.chance(target) for target in (170, 210, 250, 376)]
    assert chances == pytest.approx([0.968498, 0.797913, 0.478274, 0], abs=2e-6)
    means = [1.825, 5.246, 8.565, 12.194, 15.745, 19.293, 22.228, 13.03, 22.902, 29.534]
    means += [33.041, 15.884, 22.265]
    assert [odds.boxes[box].mean for box in BOXES] == pytest.approx(means, abs=0.0006)


def test_free_joker_distribution():
    odds = five_dice.solve("yahtzee-free-joker").odds()
    assert (round(odds.sd, 2), odds.median, round(odds.bonus, 4)) == (59.61, 248, 0.6812)


def test_five_dice_played_for_the_target(strategy):
    chances = [strategy.win_chance(target) for target in ("easy", "normal", "hard", 300, 376)]
    assert chances == pytest.approx([0.983344, 0.845575, 0.535722, 0.125673, 0], abs=2e-6)


@pytest.mark.parametrize("rules", BUILT_IN)
def test_stored_levels_are_the_computed_ones(rules):
    solved = five_dice.solve(rules)
    assert (
        make_levels(solved.rules, NativeMachine(), solved._tables.mean_table.means).facts
        == solved.rules.named_levels
    )
