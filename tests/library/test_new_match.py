import pickle
import random

import pytest

import five_dice
from five_dice import IllegalMoveError, InputError, new_game, new_match
from five_dice.library.rule_sets import RULE_SETS
from tests.games import TINY


def played(game, moves, seed=1):
    draw = random.Random(seed)
    for _ in range(moves):
        game = game if game.over else game.play(draw.choice(game.position.moves()))
    return game


def die(seed=1):
    draw = random.Random(seed)
    return lambda: draw.randint(1, 6)


def test_players_take_turns_and_see_who_moves_next():
    start = new_match(["Ana", "Ben", "Cy"], dice="44413 66621 63 55512 11111")
    ben = start.play("fours").play("keep 6 6 6")
    assert (ben.seat, ben.position.dice, ben.position.rolls_left) == (1, (6, 6, 6, 6, 3), 1)
    assert [sheet.total for sheet in ben.position.rivals] == [0, 12]
    ana = ben.play("sixes").play("fives")
    assert (ana.seat, [sheet.total for sheet in ana.position.rivals]) == (0, [24, 15])
    assert [sheet.total for sheet in ana.sheets] == [12, 24, 15]
    assert repr(ana) == "<Match with Ana to move: Ana 12, Ben 24, Cy 15>"
    assert (start.seat, start.sheets[0].total) == (0, 0)
    with pytest.raises(IllegalMoveError, match="already filled"):
        ana.play("fours")


def test_rivals_are_part_of_a_position():
    match = new_match(["Ana", "Ben"], dice="44413 12344").play("fours")
    position, alone = match.position, new_game(dice="12344").position
    assert alone.rivals == new_match(["Ana"]).position.rivals == ()
    assert len({position, alone}) == 2
    assert position.text == alone.text + "/-,-,-,12" + ",-" * 9
    assert five_dice.read_position(position.text) == position
    assert pickle.loads(pickle.dumps(match)).position == position
    with pytest.raises(InputError, match="13 sheets"):
        five_dice.read_position(alone.text + "/-" * 12)
    with pytest.raises(InputError, match="has 1 boxes"):
        five_dice.read_position(alone.text + "/-")


@pytest.mark.parametrize("moves", [0, 1, 5, 500])
@pytest.mark.parametrize("rules", ["yahtzee", RULE_SETS.from_text(TINY)], ids=["named", "house"])
def test_a_games_record_reviews_as_the_game_does(rules, moves):
    game = played(new_game(rules, die()), moves)
    read, own = five_dice.review(game.record), five_dice.review(game)
    assert (read.total, len(read.decisions), read.lost) == (game.total, len(game.log), own.lost)


@pytest.mark.parametrize("moves", [0, 20, 500])
@pytest.mark.parametrize("seats", [1, 12])
def test_a_matchs_record_holds_every_name_and_sheet(seats, moves):
    odd = ["Ana", "champion", "a: b", 'the "one", too', "12345", "ones", "山", "# x", "rules"]
    names = [*odd, "players", "Total", "keep"][:seats]
    match = played(new_match(names, RULE_SETS.from_text(TINY), die()), moves)
    assert match.over == (moves >= 9 * seats)
    reviews = five_dice.review_match(match.record)
    assert [review.name for review in reviews] == names
    assert [review.total for review in reviews] == [sheet.total for sheet in match.sheets]


def test_a_finished_match_takes_no_move():
    match = played(new_match(["Ana", "Ben"], dice=die()), 500)
    assert match.position.moves() == []
    with pytest.raises(IllegalMoveError, match="over"):
        match.play("ones")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Ana, Ben", "a list of 1 to 12 names"),
        ([], "a list of 1 to 12 names"),
        (list("abcdefghijklm"), "a list of 1 to 12 names"),
        (["Ana", "ana "], "two players are called"),
        (["A" * 31], "too long"),
    ],
)
def test_bad_names_are_refused(names, cause):
    with pytest.raises(InputError, match=cause):
        new_match(names)
