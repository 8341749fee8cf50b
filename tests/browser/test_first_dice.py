"""The game while its runtime is still on the way."""

import json

import pytest
from playwright.sync_api import expect

from five_dice.core.rulebook.playable import playable
from five_dice.library.rule_sets import RULE_SETS
from tests.games import ROOT, TINY

BOARD = "['.standing', '.scores', '#throw'].map((part) => document.querySelector(part).outerHTML)"
HOLD_BACK = """
    const realFetch = fetch;
    const arrived = new Promise((done) => (window.letRuntimeArrive = done));
    window.fetch = (address, ...rest) =>
      (/micropython.wasm/.test(address) ? arrived : Promise.resolve())
        .then(() => realFetch(address, ...rest));
"""


@pytest.fixture
def early(new_player):
    return new_player(HOLD_BACK)


def open_early(player, address="", first_bytes=()):
    player.page.evaluate("(bytes) => { window.name = bytes }", json.dumps(first_bytes))
    with player.page.expect_event("load"):
        player.page.evaluate("(to) => { location = to }", f"index.html{address}")
    expect(player.page.locator("#roll")).to_be_visible()
    expect(player.page.locator("#new")).to_be_disabled()
    return player


def arrive(player):
    player.page.evaluate("letRuntimeArrive()")
    return player.ready()


@pytest.mark.parametrize("address", ["", "?rules=yatzy-forced"])
def test_python_finds_the_board_as_it_would_have_painted_it(early, address):
    stored = {"level": '{"version": 1, "level": "hard"}', "best": '{"version": 1, "best": 300}'}
    early.visit("icon.svg").store({f"five-dice:{key}": stored[key] for key in stored})
    open_early(early, address, [255, 4, 10, 252, 16, 251, 0]).page.keyboard.type("12345")
    assert (early.dice, early.held) == ("55561", [1, 2, 3, 4, 5])
    board = early.page.evaluate(BOARD)
    assert arrive(early).page.evaluate(BOARD) == board


def test_a_reload_keeps_the_dice_and_the_taps_and_a_duplicate_keeps_neither(early):
    open_early(early.visit("icon.svg"), "", [0, 1, 2, 3, 3]).page.keyboard.type("45r1r")
    assert (open_early(early).dice, early.held) == ("12344", [4, 5])
    copy = early.duplicate()
    expect(copy.page.locator("#roll")).to_be_enabled()
    assert copy.held == []
    early.page.evaluate("coming.push(5, 5, 5)")
    assert (arrive(early).dice, early.held, early.text("roll")) == (
        "66644",
        [4, 5],
        "Roll (1 left)",
    )


def test_a_stored_deal_opens_and_its_taps_count_only_under_its_rules(early):
    stored = (ROOT / "tests/stored/first-dice-1.json").read_text()
    for address, total in (("", "15"), ("?rules=yatzy", "0")):
        early.visit("icon.svg").page.evaluate(
            "(text) => { sessionStorage.clear(); sessionStorage['five-dice:session'] = text }",
            stored,
        )
        assert open_early(early, address).dice == "55521"
        assert arrive(early).text("total") == total


def test_a_resumed_game_shows_at_once_and_takes_a_box_once(early):
    arrive(open_early(early.visit("icon.svg"), "", [4] * 5 + [5] * 5)).take("fives")
    board = early.page.evaluate(BOARD)
    assert open_early(early).page.evaluate(BOARD) == board
    early.take("sixes", "chance")
    assert (arrive(open_early(early)).text("total"), early.text("round")) == ("55", "3 of 13")


def test_under_house_rules_only_the_previews_wait(early):
    rules = playable(RULE_SETS.from_text(TINY + "[levels]\neasy = 1\nnormal = 2\nhard = 3\n"))
    early.visit("help.html").page.evaluate(
        "(rules) => fiveDiceModules['device/rule-choice.js'].chooseRules(rules)", rules
    )
    open_early(early, "", [3, 3, 3, 5, 5]).die(1).click()
    assert (early.dice, early.box("fours").text_content().strip()) == ("44466", "Fours")
    assert (arrive(early).dice, early.held) == ("44466", [1])
    assert early.box("fours").text_content() == "Fours 12"
