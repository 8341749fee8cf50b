from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import five_dice
from five_dice import IllegalMoveError, InputError, Move
from five_dice.core.text.notation import read_sheet
from five_dice.library.rule_sets import BUILT_IN
from tests.games import faces, random_game


@given(st.integers(0, 10**6), st.sampled_from(BUILT_IN))
def test_whole_games_obey_the_rules(seed, name):
    game, rules = random_game(seed, name), five_dice.load_rules(name)
    boxes = game.sheet.boxes
    assert sorted(move.box for _, move in game.log if move.box) == sorted(boxes)
    upper = sum(boxes[box.id] for box in rules.boxes if box.upper)
    bonuses = rules.bonus * (upper >= 63) + 100 * game.sheet.extra_bonuses
    assert game.total == sum(boxes.values()) + bonuses
    assert read_sheet(rules, str(game.sheet)).total == game.total
    for (before, move), (after, _) in zip(game.log, game.log[1:], strict=False):
        if move.keep is None:
            assert after.rolls_left == 2
            assert after.sheet.boxes[move.box] == boxes[move.box] == before.pays()[move.box]
        else:
            assert after.rolls_left == before.rolls_left - 1 >= 0
            assert not Counter(move.keep) - Counter(after.dice)
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("keep none")


def test_a_move_leaves_the_old_game_alone_and_held_dice_in_place():
    first = five_dice.new_game(dice=faces("41424", "666"))
    assert first.play("keep 4 4").position.dice == (4, 6, 4, 6, 6)
    assert (first.position.dice, first.log) == ((4, 1, 4, 2, 4), ())


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        (["keep 66"], "cannot keep 6 6"),
        (["keep 11111"], "not a move"),
        (["keep none"] * 3, "no roll is left"),
        (["ones", "Aces"], "already filled"),
        ([Move(box="one-pair")], "no box"),
    ],
)
def test_illegal_moves(moves, message):
    game = five_dice.new_game(dice=lambda: 1)
    for move in moves[:-1]:
        game = game.play(move)
    with pytest.raises(IllegalMoveError, match=message):
        game.play(moves[-1])


@pytest.mark.parametrize("dice", [lambda: 7, lambda: 0, [1, 2, 3]])
def test_a_faulty_dice_source_is_named(dice):
    with pytest.raises(InputError, match="dice source"):
        five_dice.new_game(dice=dice)


@pytest.mark.parametrize(("ones", "total"), [(2, 62), (3, 98), (4, 99)])
def test_bonus_at_the_threshold(ones, total):
    text = f"ones={ones}, twos=6, threes=9, fours=12, fives=15, sixes=18"
    assert read_sheet(five_dice.load_rules(), text).total == total
