from functools import cache
from itertools import product
from pathlib import Path

import pytest

import five_dice
from five_dice import InputError, Move, Position
from five_dice.core.app.model.sheet_fields import sheet_fields
from five_dice.core.coach.champion import champion_rounds, winning_share
from five_dice.core.coach.computer_names import ABOUT, COMPUTERS
from five_dice.core.coach.computers import choose, prepare
from five_dice.core.coach.ranking import rank
from five_dice.core.coach.slips import is_plausible
from five_dice.core.coach.work import finish
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.sheet import Sheet
from five_dice.library.asking import as_sheet
from five_dice.solver.tables import Tables
from tests.core.coach.computer_matches import moves_in_match
from tests.solver.wasm.in_worker import run_in_worker


@cache
def tables(rules="five-dice"):
    return Tables(five_dice.load_rules(rules))


def last_round(box, total):
    """A sheet with this total, and only this box open; with no box, a full one."""
    rules = tables().rules
    sheet = Sheet.empty(rules)
    for number, each in enumerate(rules.boxes):
        if each.id != box:
            sheet = sheet.written(number, total if each.id == "full-house" else 0)
    return sheet


def move_of(name, sheet, dice, rolls_left, rivals=(), drawn=0.0):
    position = Position(sheet, tuple(map(int, dice)), rolls_left)
    return finish(choose(name, position, rivals, tables(), lambda: drawn))


def test_each_is_described_and_no_other_plays():
    assert set(ABOUT) == set(COMPUTERS)
    with pytest.raises(InputError, match="choose from: casual"):
        move_of("best", last_round("chance", 0), "12345", 0)


@pytest.mark.parametrize(
    ("dice", "rolls_left", "sheet", "absurd"),
    [
        ("35666", 2, "fives=15", ["keep 5", "keep 3", "keep 6 6", "keep none"]),
        ("11114", 1, "", ["keep 1 1 1", "ones", "four-of-a-kind"]),
        ("12345", 2, "", ["keep 2 3 4 5", "keep 1 2 3 4", "small-run"]),
        ("11114", 0, "ones=3", ["three-of-a-kind", "fours"]),
        ("33345", 0, "", ["fours", "fives", "ones"]),
        ("13456", 2, "", ["keep 1 3 4 5", "keep 4 5 6"]),
        ("23455", 2, "", ["keep 4 5 5"]),
        ("35556", 2, "", ["keep 3 5 6"]),
        ("24555", 2, "", ["keep 2 4 5"]),
        ("66666", 2, "", ["sixes", "keep 6 6 6 6"]),
    ],
)
def test_no_draw_brings_an_absurd_move(dice, rolls_left, sheet, absurd):
    sheet = as_sheet(tables().rules, sheet)
    moves = {str(move_of("casual", sheet, dice, rolls_left, drawn=n / 10)) for n in range(10)}
    assert moves.isdisjoint(absurd)


@pytest.mark.parametrize("sheet", ["", "chance=20 fives=15", "three-of-a-kind=20 large-run=40"])
@pytest.mark.parametrize("rolls_left", [1, 2])
def test_no_slip_splits_a_set_or_breaks_a_hand_but_for_a_set(sheet, rolls_left):
    sheet = as_sheet(tables().rules, sheet)
    hands = [box for n, box in enumerate(sheet.rules.boxes[6:12], 6) if sheet.scores[n] is None]
    for dice in ROLLS:
        position = Position(sheet, dice, rolls_left)
        best, *others = rank(position, tables().points)
        for keep in [m.keep for m in others if m.keep and is_plausible(position, m, best)]:
            assert all(keep.count(f) == dice.count(f) for f in keep if dice.count(f) > 2), dice
            if len(keep) < 3 or len(set(keep)) > 1:
                after = [keep + new for new in product(range(1, 7), repeat=5 - len(keep))]
                made = [box for box in hands if box.pays(dice)]
                assert all(box.pays(roll) for box in made for roll in after), (dice, keep)


def test_a_slip_is_the_next_move_that_plays_for_a_box():
    empty = Sheet.empty(tables().rules)
    assert move_of("strong", empty, "12344", 2, drawn=0.9) == Move(keep=[4, 4])
    assert move_of("strong", empty, "12344", 2, drawn=0.1) == Move(keep=[1, 2, 3, 4])


@pytest.mark.parametrize(("name", "most"), [("casual", 14), ("club", 10.5), ("strong", 5.2)])
def test_no_slip_costs_much(name, most):
    losses = [
        next(each.loss for each in rank(position, tables().points) if each == move)
        for _, position, _, _, move in moves_in_match(tables(), (name,) * 6, seed=1)
    ]
    assert most / 2 < max(losses) < most


def test_the_champion_plays_to_win_for_as_long_as_the_rules_allow():
    rounds = {id_: champion_rounds(five_dice.load_rules(id_)) for id_ in ("five-dice", "yahtzee")}
    assert rounds == {"five-dice": 7, "yahtzee": 5}
    assert champion_rounds(five_dice.load_rules("yatzy-forced")) == 15


@pytest.mark.parametrize(
    ("rival", "move"), [(129, "keep 5 6 6"), (125, "keep 5 5 6 6"), (20, "keep 5 5 6 6")]
)
def test_moving_last_it_plays_for_the_total_that_it_needs(rival, move):
    """From 1 5 5 6 6, keeping four is best for points, but cannot reach 29."""
    rivals = [last_round("", rival)]
    assert str(move_of("champion", last_round("chance", 100), "15566", 1, rivals)) == move


def test_moving_last_it_takes_a_sure_win_or_else_the_most_points():
    sheet, rivals = last_round("chance", 100), [last_round("", 126)]
    assert move_of("champion", sheet, "45666", 2, rivals) == Move(box="chance")
    assert move_of("champion", sheet, "45666", 2) == Move(keep=[5, 6, 6, 6])


def test_a_win_is_shared_equally_among_all_who_draw():
    rivals = [last_round("", 100), last_round("", 100), last_round("", 90)]
    share = finish(winning_share(rivals, tables()))
    assert [share(total) for total in (99, 100, 101, 999)] == pytest.approx([0, 1 / 3, 1, 1])
    share = finish(winning_share([last_round("five-of-a-kind", 100)], tables()))
    assert share(120) == pytest.approx(1 - 2_783_176 / 6**10, abs=1e-6)


@pytest.mark.parametrize("names", [("champion", "club"), ("club", "champion", "club")])
def test_once_prepared_a_move_solves_nothing(names):
    solved = Tables(tables().rules, use_cache=False)
    seat, at, solving = names.index("champion"), -1, 0
    for name, position, rivals, _, _ in moves_in_match(tables(), names, seed=3):
        before = solved._finder.entries_solved
        at = (at + (position.rolls_left == 2)) % len(names)
        sheets = [*rivals[:at], position.sheet, *rivals[at:]]
        if name == "champion":
            finish(choose(name, position, rivals, solved, float))
            assert solved._finder.entries_solved == before
        else:
            finish(prepare("champion", sheets[seat], sheets[:seat] + sheets[seat + 1 :], solved))
            solving += solved._finder.entries_solved - before
    assert solving > 0


@pytest.mark.parametrize(
    ("rules", "names"), [("five-dice", COMPUTERS), ("yahtzee", ("champion", "casual"))]
)
def test_the_page_moves_as_the_library_does(rules, names, tmp_path):
    played = list(moves_in_match(tables(rules), names, seed=2))
    questions = [
        [name, position.text, list(map(sheet_fields, rivals)), drawn]
        for name, position, rivals, drawn, _ in played
    ]
    given = {"rules": tables(rules).rules.spec, "questions": questions}
    script = Path(__file__).with_name("computers_in_worker.py")
    assert run_in_worker(script, given, tmp_path) == [str(move) for *_, move in played]
