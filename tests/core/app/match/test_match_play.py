import random

import pytest

import five_dice
from five_dice.core.app.match.play import MatchPlay
from five_dice.core.app.model.seats import DealtMatch, read_line_up
from five_dice.core.app.stored.match_in_play import read_match
from five_dice.core.coach.computers import choose
from five_dice.core.coach.work import finish
from five_dice.solver.tables import Tables
from tests.core.app.together.devices import Device
from tests.games import faces, small_rules
from tests.workers import new_worker

RULES = five_dice.load_rules()


def match_of(names, *throws, rules=RULES):
    dice = iter(faces(*throws) + [1] * 500)
    return MatchPlay(DealtMatch(rules, read_line_up(names)), lambda: next(dice))


def test_a_turn_is_played_like_the_solo_game_and_then_passes_on():
    play = match_of("Ana, Ben", "12344", "441", "23456")
    assert play.update({"do": "look"})["say"].startswith("Ana's turn. Round 1 of 13. Dice: 1, 2")
    play.update({"do": "hold", "die": 3})
    play.update({"do": "hold", "die": 4})
    assert play.update({"do": "roll"})["thrown"] == [0, 1, 2]
    view = play.update({"do": "take", "box": "fours"})
    assert (view["heading"], view["last"]) == ("Ben's turn", "Ana: Fours 16")
    assert view["say"].startswith("Ana: Fours, 16 points. Ben's turn. Round 1 of 13. Dice: 2, 3")
    assert [(p["total"], p["place"]) for p in view["players"]] == [(16, None), (0, None)]
    assert not any(die["held"] for die in view["board"]["dice"])
    assert (view["board"]["roll"], view["thrown"]) == ("Roll (2 left)", [0, 1, 2, 3, 4])


def test_nobody_plays_another_seats_turn():
    play = match_of("Ana, club", "12344", "23456")
    play.update({"do": "decide", "box": "ones"})
    assert play.game.match.seat == 0
    before = play.update({"do": "take", "box": "ones"})["board"]
    for action in ({"do": "roll"}, {"do": "hold", "die": 0}, {"do": "take", "box": "ones"}):
        assert play.update(action)["board"] == before
    for action in ({"do": "proceed"}, {"do": "decide", "keep": [1, 1]}):
        assert play.update(action)["board"] == before


def test_a_computers_hold_shows_before_its_throw_and_stays_on_the_same_dice():
    play = match_of("club", "12354", "4612", "555")
    view = play.update({"do": "decide", "keep": [4]})
    assert (view["last"], view["decided"], view["thrown"]) == ("Club holds 4", True, [])
    assert play.update({"do": "proceed"})["thrown"] == [0, 1, 2, 3]
    play.update({"do": "decide", "keep": [4, 6]})
    assert play.game.held == (False, True, False, False, True)


def test_equal_totals_share_the_win():
    play = match_of("Ana, Ben, Cy")
    for box in RULES.boxes:
        for _ in range(3):
            view = play.update({"do": "take", "box": box.id})
    assert (view["over"], view["heading"]) == (True, "Ana, Ben and Cy share the win with 95")
    assert [player["place"] for player in view["players"]] == [1, 1, 1]
    assert play.update({"do": "roll"})["board"] == view["board"]


@pytest.mark.parametrize("rules", [RULES, small_rules(1), small_rules(5)], ids=str)
def test_the_pages_computers_move_as_the_librarys_do(rules):
    ask, solved, draws = new_worker(), Tables(rules), random.Random(1)
    device = Device()
    tab = device.match().start("casual", "champion", "strong", rules=rules)
    while not tab.view["over"]:
        request = {"rules": rules.spec, "question": tab.view["question"]}
        ask("match.prepare", **request)
        draw = draws.random()
        move = ask("match.move", draw=draw, **request)
        match = read_match(device.stored["match"]).match
        name, position = tab.view["computer"], match.turn.position
        wanted = finish(choose(name, position, match.rivals(), solved, lambda d=draw: d))
        assert five_dice.Move(**move) == wanted
        if tab.do("decide", **move)["decided"]:
            tab.do("proceed")
    assert len(tab.reply["result"]["standings"]) == 3


def test_a_bonus_is_cheered_by_its_earners_name():
    play = match_of("Ana, Ben", *[face * 5 for face in "665544"])
    boxes = ["sixes", "sixes", "fives", "fives", "fours", "fours"]
    cheers = [play.update({"do": "take", "box": box})["cheer"] for box in boxes]
    assert cheers == ["", "", "", "", "Bonus for Ana!", "Bonus for Ben!"]
