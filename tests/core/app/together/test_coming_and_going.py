import itertools
import json
import random

import pytest

import five_dice
from five_dice.core.records.read_written import read_written
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.core.records.write_record import match as write_match
from five_dice.library.rule_sets import RULE_SETS
from tests.core.app.together.devices import Device, seats
from tests.games import ROOT, TINY
from tests.workers import new_worker

SHORT = RULE_SETS.from_text(TINY)
HOUR = 3600


def fill(tab, *fours):
    """Every player's sheet, with these points in Fours."""
    for points in fours:
        tab.write("fours", points)
    for box in ("sixes", "run"):
        for _ in fours:
            tab.write(box, 0)
    return tab


def rows(evening):
    return [
        tuple(row[key] for key in ("name", "games", "wins", "points")) for row in evening["players"]
    ]


def test_a_latecomer_waits_for_the_round_in_hand_and_then_catches_up():
    device = Device()
    tab = device.match().start("Ana", "Ben")
    for _ in range(5):
        tab.take_any()
    dice = tab.view["board"]["dice"]
    assert tab.join("Cy")["board"]["dice"] == dice
    tab = device.match()
    assert [tab.take_any()["heading"] for _ in range(4)] == [
        "Cy catches up",
        "Cy catches up",
        "Cy's turn",
        "Ana's turn",
    ]


def test_the_table_refuses_a_thirteenth_player_and_a_name_twice():
    tab = Device().pad().start(*"ABCDEFGHIJK")
    for do, details, cause in (
        ("join", {"player": seats("a")[0]}, "two players are called"),
        ("rename", {"seat": 1, "name": "A"}, "two players are called"),
    ):
        tab.do(do, **details)
        assert cause in tab.reply["error"]
    assert len(tab.join("L")["players"]) == 12
    tab.join("M")
    assert tab.reply["error"] == "the table is full: it seats 12 players"
    assert len(tab.do("undo")["players"]) == 11


def test_an_unfinished_sheet_is_never_ranked():
    device = Device()
    tab = device.pad().start("Ana", "Ben", "Cy", rules=SHORT)
    tab.write("fours", 8)
    tab.write("fours", 4)
    tab.write("sixes", 30)
    tab.do("leave", seat=2)
    for box in ("sixes", "sixes", "run", "run"):
        tab.write(box, 0)
    result = tab.reply["result"]
    assert result["result"] == "Ana wins with 8"
    assert [(p["name"], p["place"], p["unfinished"]) for p in result["standings"]] == [
        ("Ana", 1, ""),
        ("Ben", 2, ""),
        ("Cy", None, "Not ranked: 1 of 3 rounds"),
    ]
    assert tab.reply["rematch"] == seats("Ben", "Ana")
    assert rows(device.tonight()) == [("Ana", 1, 1, 8), ("Cy", 1, 0, 40), ("Ben", 1, 0, 4)]
    assert [(row["name"], row["wins"]) for row in device.past()["wins"]] == [("Ana", 1), ("Ben", 0)]


def test_finishing_now_has_no_winner_and_can_be_taken_back():
    device = Device()
    tab = device.match().start("Ana", "Ben")
    tab.take_any()
    tab.do("finish")
    assert device.match().reply["result"]["result"] == "Finished early, with no winner"
    assert (device.past()["wins"], len(device.past()["results"])) == ([], 1)
    assert device.match().reply["result"]["played"] == device.past()["results"][0]["played"]
    record = tab.reply["result"]["record"]
    assert new_worker()("match.shares", record=record)["players"] == [None, None]
    assert (tab.do("carry on")["heading"], device.past()["results"]) == ("Ben's turn", [])


def test_a_computer_is_not_told_of_a_rival_who_left():
    tab = Device().match().start("Ana", "champion", "Ben")
    question = tab.do("leave", seat=0)["question"]
    assert (question["computers"], question["seat"]) == (["champion", None], 0)


@pytest.mark.parametrize("seed", range(25))
def test_a_record_says_who_joins_and_leaves_and_both_readers_agree(seed):
    pick, device = random.Random(seed), Device()
    tab = device.match(seed).start("Ana", 'Bo "B", Jr', "Di", rules=SHORT)
    newcomers = ["Cy", "Anna", "Eve: left"]
    while not tab.view["over"]:
        draw, seat = pick.random(), pick.randrange(len(tab.totals))
        if draw < 0.15 and newcomers:
            tab.join(newcomers.pop())
        elif draw < 0.4:
            tab.do(pick.choice(["leave", "leave", "come back", "roll", "roll"]), seat=seat)
        else:
            tab.take_any() if draw < 0.98 else tab.do("finish")
        assert device.match().view["players"] == tab.view["players"]
    players, record = tab.view["players"], tab.reply["result"]["record"]
    written = read_written(record, RULE_SETS).match
    assert sorted(written.late) == list(range(3, len(players)))
    assert sorted(written.gone) == [at for at, each in enumerate(players) if not each["place"]]
    assert [turn.sheet.total for turn in written.turns] == tab.totals
    if any(turn.log for turn in written.turns):
        typed = read_record(split_entries(record)[0], RULE_SETS).match
        assert write_match(typed) == write_match(written)
        assert [review.total for review in five_dice.review_match(record)] == tab.totals


ROUNDS = "Ana: 23456 large run\nBen: 44413 fours\n"


def test_a_typed_match_may_say_who_joins_and_leaves():
    text = ROUNDS + "Ben left.\nAna: 55513 fives\nAnna joins\nAnna: 66613 sixes\n"
    assert [(r.name, r.total) for r in five_dice.review_match(text)] == [
        ("Ana", 55),
        ("Ben", 12),
        ("Anna", 18),
    ]


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("Ben leaves\nAna: 55513 fives\nBen: 66613 sixes", "line 5.*has left"),
        ("Cy: 66613 sixes\nCy joins", "line 3.*has not joined"),
    ],
)
def test_a_round_of_someone_who_is_not_there_is_refused(rest, cause):
    with pytest.raises(five_dice.InputError, match=cause):
        five_dice.review_match(ROUNDS + rest)


def test_an_evening_runs_past_midnight_and_ends_with_a_long_break():
    device = Device()
    tab = device.pad()
    for hour, names, fours in (
        (12, ("Ana", "Di"), (4, 8)),
        (22, ("Ana", "Ben"), (12, 8)),
        (25, ("Ben", "ana"), (4, 4)),
    ):
        device.clock = itertools.count(hour * HOUR)
        fill(tab.start(*names, rules=SHORT), *fours)
    evening = device.tonight()
    assert (evening["goes_on"], rows(evening)) == (True, [("ana", 2, 2, 16), ("Ben", 2, 1, 12)])
    device.clock = itertools.count(33 * HOUR)
    assert device.tonight() == evening | {"goes_on": False}


def test_a_name_can_be_corrected_in_the_evenings_earlier_games():
    device = Device()
    device.match().start("Omma", "Ben", rules=SHORT).play_out()
    new_worker(storage=device)("together.rename_tonight", old="Omma", new="Oma")
    past = device.past()
    assert sorted(row["name"] for row in past["wins"]) == ["Ben", "Oma"]
    assert five_dice.review_match(past["results"][0]["record"])[0].name == "Oma"


def test_a_past_match_opens_with_its_sheets_and_can_be_deleted():
    device = Device()
    tab = fill(device.pad().start("Ana", "Ben", rules=SHORT), 12, 4)
    players, ask = tab.view["players"], new_worker(storage=device)
    tab.do("new", seats=tab.reply["rematch"], id="rematch")
    assert tab.reply["rules"] == SHORT.spec
    (listed,) = device.past()["results"]
    card = ask("together.past_match", key=listed["key"])["card"]
    assert card["players"] == players
    assert [row["label"] for row in card["rows"] if not row["box"]] == [
        "Upper total",
        "Bonus",
        "Lower total",
        "Total",
    ]
    assert players[0]["column"] == [12, 0, 12, None, 0, 0, 12]
    ask("progress.remove", keys=[listed["key"]])
    assert (device.past()["wins"], device.tonight()["results"]) == ([], [])


def test_a_past_match_of_the_first_format_has_the_sheets_of_its_record():
    device = Device(**json.loads((ROOT / "tests/stored/together-1.json").read_text()))
    (listed,) = device.past()["results"]
    card = new_worker(storage=device)("together.past_match", key=listed["key"])["card"]
    assert max(player["column"][-1] for player in card["players"]) == 89


def test_the_samples_with_players_who_came_and_went_open():
    device = Device(**json.loads((ROOT / "tests/stored/together-2.json").read_text()))
    match, pad = device.match(), device.pad()
    assert [player["gone"] for player in match.view["players"]] == [False, True, False]
    assert (match.view["heading"], pad.totals, pad.dice) == ("Cy catches up", [12, 8, 0], "55")
    assert [len(pad.do("undo")["players"]) for _ in range(4)] == [3, 3, 3, 2]
    (result,) = device.past()["results"]
    assert [player["place"] for player in result["standings"]] == [1, 2, None]
    assert [review.name for review in five_dice.review_match(result["record"])] == [
        "Ana",
        "Ben",
        "Cy",
    ]


def test_a_printed_sheet_says_what_each_line_pays():
    paper = new_worker()("together.paper", rules=five_dice.load_rules("yahtzee").spec)
    pays = {row["label"]: pay for row, pay in zip(paper["rows"], paper["pays"], strict=True)}
    assert (pays["Bonus"], pays["Extra bonus"]) == ("35 at 63", "100 points each")
    assert pays["Full house"].endswith("25 points")
