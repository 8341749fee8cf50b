import contextlib
import json
import re

import pytest

from five_dice.core.app.stored import advisor_sheet, pad_sheet
from five_dice.core.errors import InputError
from five_dice.library.rule_sets import RULE_SETS
from tests.core.app.together.devices import Device, damaged_copies
from tests.games import BOXES, PERFECT, ROOT, TINY
from tests.workers import new_worker

SAMPLES = ROOT / "tests" / "stored"
FIRST_FORMAT = json.loads((SAMPLES / "format-1.json").read_text())["advisor"]


@pytest.fixture
def tab():
    return Device().advisor().start()


@pytest.mark.parametrize("how", ["write", "box", "move"])
def test_every_way_to_fill_a_box_starts_a_new_round(tab, how):
    tab.tap_in("12344")
    tab.do("rolls", left=0)
    view = tab.do(how, box="fours", points=8, joker=False)
    assert (view["sheet"]["total"], tab.dice, view["rolls_left"]) == (8, "", 2)
    assert (view["round"], view["prompt"]) == (2, "Tap in the five dice.")


def test_a_keep_spends_a_roll_and_an_impossible_move_does_nothing(tab):
    tab.tap_in("123446")
    assert (tab.do("move", keep=[5])["rolls_left"], tab.dice) == (2, "12344")
    assert (tab.do("move", keep=[4, 4])["rolls_left"], tab.dice) == (1, "44")
    assert tab.do("move", box="fours")["sheet"]["total"] == 0
    assert tab.do("rolls", left=3)["rolls_left"] == 1
    tab.do("remove")
    tab.do("remove", die=4)
    assert tab.dice == "4"


def test_a_full_sheet_takes_no_dice_and_is_no_match():
    device = Device()
    tab = device.advisor().start()
    tab.do("target", target="hard")
    for box in BOXES:
        tab.tap_in(PERFECT[box])
        tab.do("move", box=box)
    view = tab.tap_in("1")
    assert (tab.dice, view["can_add"], view["question"]) == ("", False, None)
    assert view["prompt"] == "The sheet is full. Final total: 375."
    assert "target: 250\nrules: five-dice\n11111 ones" in tab.reply["result"]["record"]
    assert set(device.stored) == device.keys_read == {"advisor"}


def test_a_target_is_a_level_or_a_total(tab):
    assert [tab.do("target", target=t)["target"] for t in ("hard", " 300", None)] == [
        250,
        300,
        None,
    ]
    for bad in ("", "0", "2.5", "1" * 6):
        tab.do("target", target=bad)
        assert "a target is a total" in tab.reply["error"]


def test_a_new_sheet_under_the_same_rules_keeps_the_target(tab):
    tab.do("target", target="hard")
    assert [tab.start(rules=rules).view["target"] for rules in ("five-dice", "yacht")] == [
        250,
        None,
    ]


def test_the_first_formats_sheet_opens_with_its_steps_and_is_left_alone_until_changed():
    device = Device(advisor=FIRST_FORMAT)
    tab = device.advisor()
    assert (tab.totals, tab.dice, tab.view["advice"]) == ([15], "4", True)
    assert device.stored["advisor"] == FIRST_FORMAT
    tab.do("undo")
    tab = device.advisor()
    assert (tab.totals, tab.dice) == ([15], "")
    assert (tab.do("undo")["can_undo"], tab.totals) == (False, [0])


@pytest.mark.parametrize("score", ["15.0", "1" + "0" * 400, "true", "16"])
def test_a_stored_score_that_is_no_score_is_reported(score):
    damaged = FIRST_FORMAT.replace("15", score)
    device = Device(advisor=damaged)
    tab = device.advisor()
    assert (tab.view, tab.reply["notices"]) == (None, ["The saved sheet could not be read."])
    assert (tab.start().totals, device.stored) == ([0], {"advisor": damaged})


def test_damage_anywhere_is_refused_or_harmless():
    device = Device()
    tab = device.advisor().start(rules=RULE_SETS.from_text(TINY))
    tab.tap_in("12346")
    tab.do("move", box="sixes")
    tab.tap_in("12346")
    refused = 0
    for text in damaged_copies(device.stored["advisor"]) + damaged_copies(FIRST_FORMAT):
        with contextlib.suppress(InputError):
            advisor_sheet.restored(FIRST_FORMAT, text)
        tab = Device(advisor=text).advisor()
        refused += tab.view is None
        while tab.view and tab.view["can_undo"]:
            assert type(tab.do("undo")["sheet"]["total"]) is int
    assert refused > 100


def test_a_backup_never_replaces_a_sheet_that_is_being_filled():
    device = Device()
    tab = device.advisor().start()
    tab.tap_in("1")
    assert advisor_sheet.restored(device.stored["advisor"], FIRST_FORMAT) == FIRST_FORMAT
    tab.write("ones", 3)
    mine = device.stored["advisor"]
    assert advisor_sheet.restored(mine, FIRST_FORMAT) == mine
    assert advisor_sheet.restored(FIRST_FORMAT, mine) == FIRST_FORMAT
    assert pad_sheet.restored("damaged", mine) == mine
    with pytest.raises(InputError):
        pad_sheet.restored(mine, "{}")


@pytest.mark.parametrize(("target", "verb"), [(42, "reached"), (43, "missed")])
def test_the_ending_says_whether_the_target_was_reached_and_adds_up(target, verb):
    tab = Device().advisor().start(rules=RULE_SETS.from_text(TINY))
    tab.do("target", target=target)
    for dice, box in (("44123", "fours"), ("66665", "sixes"), ("11111", "run")):
        tab.tap_in(dice)
        tab.do("box", box=box)
    result = tab.reply["result"]
    assert result["result"] == f"You scored 42, and {verb} your target of {target}"
    summary = new_worker()("match.shares", record=result["record"])["summary"]
    start, luck, lost, total = map(float, re.findall(r"\d+(?:\.\d)?", summary))
    assert start + (luck if "gave" in summary else -luck) - lost == pytest.approx(total)
    assert total == 42
