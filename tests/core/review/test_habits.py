import collections

import pytest

import five_dice
from five_dice.core.coach.work import finish
from five_dice.core.game.position import Position
from five_dice.core.review.habits import HABITS, habit_between, habit_label, habit_of
from five_dice.core.review.verdict import Verdict
from five_dice.core.text.notation import read_dice, read_move, read_sheet
from five_dice.library.rule_sets import RULE_SETS
from five_dice.solver.tables import Tables
from tests.folk_player import folk_move
from tests.games import play, random_game, small_rules

LATE = (
    "ones=3, twos=6, threes=9, fours=12, fives=15, sixes=18, three-of-a-kind=22, full-house=25,"
    " small-run=30, "
)
RENAMED = """
[bonus]
points = 10
threshold = 20
[boxes]
a = { pattern = "face 5", pay = "matching dice" }
b = { pattern = "face 1", pay = "matching dice" }
fives = { pattern = "groups 3", pay = "all dice" }
chance = { pattern = "faces 2 3 4 5 6", pay = 20 }
e = { pattern = "anything", pay = "all dice" }
"""


def position_of(rules, dice, left, sheet=""):
    return Position(read_sheet(rules, sheet), read_dice(dice), left)


@pytest.fixture(scope="module")
def tables():
    return Tables(five_dice.load_rules())


@pytest.mark.parametrize(
    ("dice", "left", "sheet", "move", "habit"),
    [
        ("55552", 0, "", "four-of-a-kind", "four-alike-low"),
        ("44412", 0, "", "three-of-a-kind", "three-alike-low"),
        ("11246", 0, "", "chance", "chance-too-early"),
        ("45566", 0, "", "ones", "chance-saved"),
        ("11246", 0, "", "large-run", "wrong-box-given-up"),
        ("12344", 0, "", "ones", "needless-give-up"),
        ("11123", 0, "ones=3", "three-of-a-kind", "box-spent-cheaply"),
        ("23456", 0, "", "small-run", "easier-box"),
        ("22555", 2, "", "full-house", "full-house-at-once"),
        ("66661", 1, "", "sixes", "stopping-early"),
        ("33551", 2, "", "keep 3355", "two-pairs"),
        ("44612", 2, "", "keep 446", "stray-die"),
        ("33226", 2, "threes=9", "keep 33", "filled-number"),
        ("22551", 2, "", "keep 22", "low-dice"),
        ("45661", 2, "", "keep 456", "run-chased"),
        ("22345", 2, "", "keep 22", "run-passed-up"),
        ("23455", 2, "", "keep 234", "wrong-run-dice"),
        ("23456", 1, "", "keep 2345", "rolling-on"),
        ("66612", 2, "", "keep 666", None),  # the best move
        ("66612", 2, "", "keep 66", None),  # a slip that is nobody's habit
        ("66612", 2, "", "keep 12666", None),
    ],
)
def test_a_mistake_is_named(tables, dice, left, sheet, move, habit):
    position = position_of(tables.rules, dice, left, sheet)
    assert habit_of(Verdict(position, read_move(tables.rules, move), tables)) == habit


@pytest.mark.parametrize(
    ("dice", "sheet", "target", "habit"),
    [
        ("33346", "four-of-a-kind=16, large-run=0", 210, "points-over-safety"),
        ("22266", "four-of-a-kind=0, large-run=40", 250, "points-over-gamble"),
    ],
)
def test_the_move_for_points_is_named_by_what_the_target_wanted(tables, dice, sheet, target, habit):
    position = position_of(tables.rules, dice, 1, LATE + sheet)
    for_points = Verdict(position, position.moves()[0], tables).best
    chances = finish(tables.chances(target, [position.sheet]))
    assert habit_of(Verdict(position, for_points, tables)) is None
    assert habit_of(Verdict(position, for_points, tables, chances)) == habit


@pytest.mark.parametrize(
    ("dice", "left", "move", "best", "habit"),
    [
        ("55551", 0, "fives", "a", "four-alike-low"),
        ("11346", 0, "e", "b", "chance-too-early"),
        ("11346", 0, "chance", "b", "wrong-box-given-up"),
        ("23455", 2, "keep 55", "keep 2345", "run-passed-up"),
    ],
)
def test_a_box_is_known_by_its_pattern_whatever_it_is_called(dice, left, move, best, habit):
    rules = RULE_SETS.from_text(RENAMED)
    moves = read_move(rules, move), read_move(rules, best)
    assert habit_between(position_of(rules, dice, left), *moves) == habit


@pytest.mark.parametrize("rules", ["five-dice", "yahtzee"])
def test_named_habits_cover_most_of_what_folk_advice_loses(rules):
    tables, lost = Tables(five_dice.load_rules(rules)), collections.Counter()
    for seed in range(60):
        for position, move in play(folk_move, seed, rules).log:
            verdict = Verdict(position, move, tables)
            lost[habit_of(verdict)] += verdict.lost
    total = sum(lost.values())
    assert total / 60 > 20
    assert lost.pop(None) < 0.2 * total
    assert len(lost) > 12
    assert max(lost.values()) < 0.3 * total  # no name is a catch-all


@pytest.mark.parametrize("seed", range(6))
def test_any_move_under_any_rules_gets_a_known_name_or_none(seed):
    rules = small_rules(seed)
    tables = Tables(rules)
    verdicts = [
        Verdict(position, move, tables)
        for position, _ in random_game(seed, rules).log
        for move in position.moves()
    ]
    named = {habit_of(verdict) for verdict in verdicts if verdict.mistake} - {None}
    assert named
    assert named <= dict(HABITS).keys()
    assert all(habit_of(verdict) is None for verdict in verdicts if not verdict.mistake)


def test_an_id_from_another_release_has_no_label():
    assert habit_label("two-pairs") == "Holding two pairs"
    assert habit_label("cheating") == ""
