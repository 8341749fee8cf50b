import random

import pytest

import five_dice
from five_dice.library.rule_sets import RULE_SETS
from five_dice.solver.jobs.levels import levels_reached, with_named
from tests.games import small_rules

FACE = '{{ pattern = "face {}", pay = "matching dice" }}'
# A total of 15 comes in 97.03% of games, so Easy only just rounds up to 20.
ON_THE_EDGE = 'order = "forced"\nbonus.steps = { 37 = 17, 49 = 124, 55 = 230 }\n' + "".join(
    f"boxes.face{face} = {FACE.format(face)}\n" for face in (1, 5, 6, 3)
)
AT_MOST_38 = """
throws = 4
order = "forced"
boxes.a = { pattern = "run 3", pay = 37 }
boxes.b = { pattern = "run 3", pay = 1 }
"""
USUAL = {"easy": 170, "normal": 210, "hard": 250}


def naming(levels, base="five-dice"):
    return five_dice.Rules(five_dice.load_rules(base).spec | {"levels": levels})


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        (ON_THE_EDGE, [20, 20, 30]),
        (AT_MOST_38, [37, 38, 38]),
        (f"boxes.a = {FACE.format(1)}", [1, 1, 2]),
    ],
)
def test_a_level_is_rounded_only_to_a_total_that_can_be_won(text, levels):
    assert list(five_dice.solve(RULE_SETS.from_text(text)).levels.values()) == levels


@pytest.mark.parametrize("rules", ["five-dice", "yacht-1938", *map(small_rules, range(4))], ids=str)
def test_levels_from_the_sample_are_those_of_the_exact_odds(rules):
    solved = five_dice.solve(naming({}, rules))
    odds = solved.odds()
    at_least = [odds.chance(total) for total in range(max(odds.distribution) + 1)]
    assert solved.levels == levels_reached(at_least)


@pytest.mark.parametrize(
    ("named", "levels"),
    [
        ({"easy": 180}, [180, 210, 250]),
        ({"easy": 210}, [210, 240, 270]),
        ({"easy": 300}, [300, 310, 330]),
        ({"easy": 365}, [365, 366, 368]),
        ({"normal": 100}, [80, 100, 250]),
        ({"hard": 100}, [70, 80, 100]),
        ({"easy": 240, "hard": 260}, [240, 250, 260]),
    ],
)
def test_unnamed_levels_make_way_for_the_named(named, levels):
    assert list(with_named(USUAL, naming(named)).values()) == levels


def test_levels_always_rise_and_keep_the_named():
    pick = random.Random(1)
    for _ in range(200):
        usual = dict(zip(USUAL, sorted(pick.choices((1, 2, 170, 210, 375), k=3)), strict=True))
        totals = sorted(pick.choices((1, 3, 170, 200, 374, 375, 900), k=3))
        named = {
            level: total for level, total in zip(USUAL, totals, strict=True) if pick.random() < 0.5
        }
        levels = with_named(usual, naming(named))
        assert levels | named == levels
        assert (
            1 <= levels["easy"] <= levels["normal"] <= levels["hard"] <= max([375, *named.values()])
        )
