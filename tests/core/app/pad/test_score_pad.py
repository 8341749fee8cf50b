import random

import pytest

import five_dice
from five_dice.core.game.dice import five_alike, spell
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.turn import Turn
from five_dice.library.rule_sets import RULE_SETS
from tests.core.app.together.devices import Device
from tests.games import TINY, small_rules

NAMED = [five_dice.load_rules(name) for name in ("yahtzee", "yahtzee-free-joker", "yatzy-forced")]
FORCED_JOKERS = RULE_SETS.from_text('base = "yahtzee"\norder = "forced"')
SHORT = RULE_SETS.from_text(TINY)


def last_line(view):
    before, seat, after = view["lines"][1]
    return before + ("" if seat is None else view["players"][seat]["label"]) + after


def lucky_game(rules, seed):
    """Each round's position and box, with five alike in every other round."""
    pick, turn = random.Random(seed), Turn.start(rules)
    while not turn.over:
        turn = turn.throw(pick.choice([pick.choice(ROLLS), (pick.randint(1, 6),) * 5]))
        pays = turn.position.pays()
        box = max(pays, key=lambda box: pays[box] * pick.random())
        yield turn.position, box
        turn = turn.play(five_dice.Move(box=box))


@pytest.mark.parametrize(
    "rules", [*NAMED, FORCED_JOKERS, *map(small_rules, (*range(6), 20, 21, 23))], ids=str
)
def test_points_and_dice_both_add_up_as_the_game_does(rules):
    for seed in range(4):
        by_points, by_dice = (Device().pad().start("Ana", rules=rules) for _ in range(2))
        for position, box in lucky_game(rules, seed):
            points, extra = position.pays()[box], position.sheet.extras_for(position.dice)
            choices = by_points.do("box", box=box)["asking"]["choices"]
            text = f"{points} + {rules.extra_bonus}" if extra else str(points)
            (choice,) = (choice for choice in choices if choice["text"] == text)
            by_points.write(box, points, choice["joker"])
            by_dice.tap_in(position.dice)
            by_dice.do("box", box=box)
            assert by_points.totals == by_dice.totals == [position.take(box).total]
        for box in by_dice.view["sheet"]["boxes"]:
            choices = by_dice.do("box", box=box["id"])["asking"]["choices"]
            assert [choice["points"] for choice in choices if choice["written"]] == [box["points"]]


@pytest.mark.parametrize("rules", [*NAMED, FORCED_JOKERS, *map(small_rules, (1, 22, 23))], ids=str)
def test_exactly_the_possible_points_are_offered(rules):
    tab = Device().pad().start("Ana", rules=rules)
    for position, taken in lucky_game(rules, 3):
        sheet, possible = position.sheet, {}
        for roll in ROLLS:
            extra = f" + {rules.extra_bonus}" * (sheet.earns_extra and five_alike(roll))
            for number, points in sheet.options(roll):
                possible.setdefault(rules.boxes[number].id, set()).add(f"{points}{extra}")
        for box, texts in possible.items():
            assert sorted(tab.offered(box)) == sorted(texts)
        tab.tap_in(position.dice)
        tab.do("box", box=taken)


def test_impossible_points_are_not_written():
    tab = Device().pad().start("Ana")
    for points, joker in ((7, False), (24, False), (20, True)):
        assert not tab.write("fours", points, joker)["can_undo"]


def test_correcting_five_of_a_kind_corrects_the_extra_bonuses():
    tab = Device().pad().start("Ana", rules="yahtzee")
    tab.write("five-of-a-kind", 50)
    tab.write("fours", 20, joker=True)
    assert tab.offered("large-run") == ["0", "40", "40 + 100"]
    tab.write("large-run", 40, joker=True)
    assert tab.totals == [310]
    tab.write("five-of-a-kind", 0)
    assert tab.totals == [60]
    tab.do("erase", box="five-of-a-kind")
    tab.write("five-of-a-kind", 50)
    assert tab.totals == [310]


def test_a_forced_joker_and_a_forced_order_say_where_to_write():
    tab = Device().pad().start("Ana", rules="yahtzee")
    tab.write("five-of-a-kind", 50)
    tab.tap_in("44444")
    assert tab.do("box", box="chance")["prompt"].endswith("joker must go in Fours, not Chance.")
    tab = Device().pad().start("Ana", rules="yatzy-forced")
    assert tab.do("box", box="twos")["say"] == "Boxes are filled from top to bottom: take Ones."
    tab.write("ones", 3)
    tab.write("twos", 6)
    assert [tab.do("box", box=box)["asking"]["can_erase"] for box in ("ones", "twos")] == [0, 1]
    assert tab.do("erase", box="ones")["sheet"]["total"] == 9


def test_the_turn_passes_on_and_any_entry_can_be_corrected_and_undone():
    device = Device()
    tab = device.pad().start("Ana", "Ben")
    view = tab.write("fours", 12)
    assert view["say"].startswith("Ana: Fours, 12 points. Ben's turn.")
    assert (view["advice"], view["question"], view["rolls"]) == (False, None, [])
    tab.tap_in("123")
    tab.write("fours", 16, seat=0)
    assert (tab.totals, tab.view["heading"], tab.dice) == ([16, 0], "Ben's turn", "123")
    tab.do("clear")
    assert tab.do("seat", seat=0)["heading"] == "Ana's sheet"
    assert tab.do("erase", box="fours")["heading"] == "Ana's turn"
    tab = device.pad()
    seen = [(tab.do("undo")["players"][0]["total"], tab.dice) for _ in range(7)]
    assert seen == [(16, ""), (16, "123"), (12, "123"), (12, "12"), (12, "1"), (12, ""), (0, "")]
    assert not tab.view["can_undo"]


def test_a_correction_after_the_end_changes_the_kept_result_and_an_undo_drops_it():
    tab = Device().pad().start("Ana", "Ben", rules=SHORT)
    for box, ana, ben in (("fours", 12, 4), ("sixes", 6, 6), ("run", 0, 0)):
        tab.write(box, ana)
        tab.write(box, ben)
    result = tab.reply["result"]
    assert (result["result"], result["record"]) == ("Ana wins with 28", "")
    tab.write("sixes", 30, seat=1)
    assert [kept["result"] for kept in tab.lobby["results"]] == ["Ben wins with 44"]
    tab.do("undo")
    tab.do("undo")
    assert ("result" in tab.reply, tab.lobby["results"]) == (False, [])


@pytest.mark.parametrize("every_throw", [True, False])
def test_only_players_whose_every_throw_was_tapped_in_are_in_the_record(every_throw):
    tab = Device().pad().start("Ana", "Ben", rules=SHORT, every_throw=every_throw)
    for box in ("fours", "sixes", "run"):
        tab.write(box, 0)
        tab.tap_in("12346")
        tab.do("move", keep=[4, 6])
        tab.tap_in("456")
        tab.do("box", box=box)
    result = tab.reply["result"]
    reviewed = {player["name"]: player["review_seat"] for player in result["standings"]}
    assert reviewed == {"Ana": None, "Ben": 0 if every_throw else None}
    assert result["record"].count("Ben: 12346 keep 46, 46456") == 3 * every_throw


def test_kept_dice_show_as_held_and_changing_them_makes_the_round_unknown():
    tab = Device().pad().start("Ana", rules=SHORT, every_throw=True)
    for box in ("fours", "sixes", "run"):
        tab.tap_in("12346")
        view = tab.do("move", keep=[6])
        assert [die["held"] for die in view["dice"]] == [True, False, False, False, False]
        tab.do("clear")
        assert spell(die["face"] for die in tab.tap_in("11111")["dice"]) == "1 1 1 1 1"
        tab.do("box", box=box)
    assert tab.reply["result"]["record"] == ""


def test_the_last_entry_is_shown_and_the_ending_names_no_stray_total():
    device = Device()
    tab = device.pad().start("Oma", "Ben")
    assert last_line(tab.view) == "Rules: Five Dice"
    assert last_line(tab.write("chance", 15)) == last_line(device.pad().view) == "Oma: Chance 15"
    assert last_line(tab.write("chance", 16, seat=0)) == "Oma: Chance 16"
    assert last_line(tab.do("erase", box="chance", seat=0)) == "Oma: Chance emptied"
    assert last_line(tab.do("undo")) == "Oma: Chance 16"
    tab.write("chance", 20, seat=1)
    for box in tab.rules.boxes[:-1]:
        tab.write(box.id, 0)
        tab.write(box.id, 0)
    assert tab.view["say"].endswith("Ben wins with 20.")


@pytest.mark.parametrize("undone", [False, True])
def test_after_a_correction_the_dice_go_to_their_roller(undone):
    tab = Device().pad().start("Ana", "Ben")
    tab.write("fours", 12)
    tab.tap_in("555")
    assert last_line(tab.do("seat", seat=0)) == "It is Ben's turn"
    tab.write("fours", 16)
    if undone:
        tab.do("undo")
    assert (tab.view["heading"], tab.view["away"]) == ("Ben's turn", False)
    tab.tap_in("21")
    tab.do("box", box="fives")
    assert tab.totals == [12 if undone else 16, 15]


@pytest.mark.parametrize("seed", range(8))
def test_random_taps_write_only_to_the_player_whom_the_screen_names(seed):
    pick, device = random.Random(seed), Device()
    rules = ["yahtzee", SHORT, "yatzy-forced", "five-dice"][seed % 4]
    tab = device.pad().start("Ana", "Ben", "Cy", rules=rules, every_throw=seed > 3)
    written, roller = 0, None

    def columns():
        return {player["name"]: player["column"] for player in tab.view["players"]}

    for _ in range(300):
        before, dice, heading = columns(), tab.dice, tab.view["heading"]
        seat, box = pick.randrange(len(before)), pick.choice(tab.rules.boxes).id
        if tab.rules.forced_order:
            box = tab.rules.boxes[pick.randrange(tab.view["sheet"]["round"])].id
        kind = pick.choice(["dice"] * 3 + ["box"] * 4 + ["card", "name", "name", "undo", "other"])
        named = ""  # what the screen says of whoever may be written to
        if kind == "dice":
            tab.tap_in(pick.choices("1266", k=pick.randint(1, 5)))
            roller = roller if dice else heading.split("'")[0].split()[0]
        elif kind in ("box", "card"):
            asking = tab.do("box", box=box, **{"seat": seat} if kind == "card" else {})["asking"]
            named = asking["title"] if asking else heading
            if asking and asking["can_erase"] and pick.random() < 0.3:
                tab.do("erase", box=box, seat=asking["seat"])
            elif asking:
                choice = pick.choice(asking["choices"])
                tab.write(box, choice["points"], choice["joker"], seat=asking["seat"])
            elif columns() != before and roller:
                assert heading.startswith(roller)
        elif kind == "name":
            tab.do("seat", seat=seat)
        elif kind == "undo":
            tab.do("undo")
            roller = roller if dice and tab.dice and columns() == before else None
        else:
            do = pick.choice(["join", "leave", "come back", "move", "reload"])
            player = {"name": f"N{len(before)}x", "computer": None}
            tab = device.pad() if do == "reload" else tab
            tab.rules = five_dice.load_rules(rules) if isinstance(rules, str) else rules
            tab.do(do, seat=seat, player=player, keep=[6])
        assert tab.reply["notices"] == []
        changed = [name for name, column in columns().items() if column != before.get(name, column)]
        if changed and kind != "undo":
            (name,) = changed
            assert named.startswith(name)
            written += 1
        if changed:
            assert not tab.view["away"]
    assert written > 20


def test_a_sheet_can_be_copied_from_the_top_with_its_extra_bonuses():
    tab = Device().pad().start("Ana", rules="yahtzee")
    assert tab.offered("sixes", copied=True) == ["0 + 100", "30 + 100"]
    tab.write("sixes", 30, joker=True)
    tab.write("large-run", 40, joker=True)
    assert tab.totals == [70]
    assert tab.write("five-of-a-kind", 50)["sheet"]["total"] == 320
    assert tab.offered("fives", copied=True) == ["25", "0 + 100"]
    assert tab.write("fives", 25)["sheet"]["total"] == 345
    assert tab.tap_in("44444")["sheet"]["note"] == "Joker: it must go in Fours. Extra bonus: 100."


def test_each_player_has_an_aim_of_their_own():
    device = Device()
    tab = device.pad().start("Ana", "Ben")
    tab.do("target", target=250)
    assert tab.write("fours", 12)["target"] is None
    assert device.pad().write("fours", 12)["target"] == 250


def test_another_players_sheet_is_shown_with_the_tables_round():
    tab = Device().pad().start("Ana", "Ben")
    tab.write("chance", 20)
    view = tab.do("seat", seat=0)
    assert (view["heading"], view["round"]) == ("Ana's sheet", 1)
    assert "Round 1 of 13" in view["say"]
