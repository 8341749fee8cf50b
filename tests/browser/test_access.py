import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import WATCH_FLOURISHES
from tests.games import BOXES, PERFECT

PLACES = """[...document.querySelectorAll('.box, #tray, #bonus, #new, #way, .figure')]
    .map((node) => JSON.stringify(node.getBoundingClientRect()))"""
SPILLING = """[...document.querySelectorAll('.box, .figure b, .choices button, .ending, h1')]
    .filter((n) => n.scrollWidth > n.clientWidth + 1 || n.scrollHeight > n.clientHeight + 4)
    .map((node) => node.textContent)"""
FOCUS_SHOWS = "getComputedStyle(document.activeElement).outlineStyle === 'solid'"


def test_a_game_by_keys_alone_never_loses_the_focus(player):
    keys = player.start(*[throw + throw[1:] for throw in PERFECT.values()]).page.keyboard
    for _ in BOXES:
        keys.press("1")
        assert re.fullmatch(r"Die 1: \d, held\.", player.text("say"))
        for key in ("R", "ArrowDown", "Enter"):
            keys.press(key)
        assert player.focused
    player.wait_until_ended()
    assert (player.focused, player.text("total")) == ("Review", "375")
    assert player.page.evaluate(FOCUS_SHOWS)
    assert "Game over. You won" in player.text("say")
    for key in ("Shift+Tab", "Shift+Tab", "Enter", "Enter", "Space", "ArrowDown", "ArrowRight"):
        keys.press(key)
        assert player.page.evaluate(FOCUS_SHOWS)
    assert (player.held, player.text("roll")) == ([], "Roll (2 left)")
    assert (player.text("round"), player.focused[:15]) == ("1 of 13", "Three of a kind")


def test_a_game_by_touch_fits_a_small_phone_and_nothing_shifts(new_player):
    player = new_player(has_touch=True, is_mobile=True).start(*PERFECT.values())
    places = player.page.evaluate(PLACES)
    for box in BOXES:
        player.die(2).tap()
        player.box(box).tap()
        if box == BOXES[-1]:
            assert player.wait_until_ended().focused == "You won!"
            player.pause().button("Sheet").tap()
        assert player.page.evaluate(PLACES) == places
        assert player.overflow() == [0, 0]
    assert player.text("total") == "375"
    viewport = player.page.get_attribute("meta[name=viewport]", "content")
    assert viewport == "width=device-width, initial-scale=1"
    assert (
        player.box("ones").evaluate("(box) => getComputedStyle(box).touchAction") == "manipulation"
    )


def test_r_rolls_by_its_letter_or_else_by_its_place(player):
    page = player.start().page
    for key, code, left in (("p", "KeyR", 2), ("\u043a", "KeyR", 1), ("r", "KeyO", 0)):
        page.dispatch_event("body", "keydown", {"key": key, "code": code})
        assert player.text("roll") == f"Roll ({left} left)"
    player.take("chance")
    page.keyboard.type("abcdefghijklmnopqstuvwxyz")
    assert player.text("round") == "2 of 13"


@pytest.mark.parametrize("rules", ["five-dice", "yatzy", "yahtzee"])
def test_roll_is_in_view_and_nothing_spills_on_any_screen(player, rules):
    page = player.start(rules=rules).page
    fitting = [(360, 640), (375, 553), (640, 360), (740, 280), (768, 1024), (1280, 720)]
    fitting += [(320, 454), (568, 320)] * (rules == "five-dice")
    for width, height in (*fitting, (180, 320), (240, 427), (320, 454), (568, 320)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#roll")).to_be_in_viewport(ratio=1)
        sideways, down = player.overflow()
        assert (sideways, page.evaluate(SPILLING)) == (0, []), (width, height)
        assert down == 0 or (width, height) not in fitting, (width, height)
        if rules == "five-dice" and height > 550:
            expect(page.locator("#todays-five")).to_be_in_viewport()
        assert page.locator(".keys").is_visible() == (width >= 768)


def test_the_ending_fits_any_screen(new_player):
    player = new_player(reduced_motion="reduce").win().wait_until_ended()
    expect(player.page.locator(".lesson")).to_be_visible()
    for width, height in ((180, 320), (360, 640), (375, 553), (640, 360), (1280, 720)):
        player.page.set_viewport_size({"width": width, "height": height})
        sideways, down = player.overflow()
        assert (sideways, player.page.evaluate(SPILLING)) == (0, []), width
        assert down == 0 or width == 180, width


def test_large_text_cuts_no_label(player):
    page = player.start(rules="yatzy").page
    for percent in (115, 130, 200):
        page.evaluate("(size) => { document.documentElement.style.fontSize = size }", f"{percent}%")
        assert (player.overflow()[0], page.evaluate(SPILLING)) == (0, []), percent


def test_with_large_text_the_ending_opens_on_its_verdict(player):
    page = player.start(*["23456"] * 13).page
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for box in BOXES:
        player.box(box).press("Enter")
    verdict = player.wait_until_ended().page.get_by_role("heading", name="You lost")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(verdict).to_be_focused()


def test_a_hold_shows_without_colour_and_motion_can_be_reduced(new_player):
    count = "window.moves = 0; Element.prototype.animate = () => (window.moves++, { play() {} });"
    player = new_player(count, forced_colors="active", reduced_motion="reduce")
    player.start("12346", "1111", "2345").die(1).click()
    marks = [
        player.die(n).evaluate("(d) => getComputedStyle(d, '::after').content") for n in (1, 2)
    ]
    assert marks == ['"HELD"', "none"]
    player.page.evaluate(WATCH_FLOURISHES)
    player.roll()
    player.wait_until("flourishes.length")
    assert player.page.evaluate("[moves, flourishes]") == [0, ["five-alike"]]
    player.page.emulate_media(reduced_motion="no-preference")
    player.roll()
    assert player.page.evaluate("moves") == 4


def test_each_face_has_its_pips(player):
    player.start("12345", "66123")
    pips = "(die) => getComputedStyle(die).backgroundImage.split('radial-gradient').length - 1"
    counts = [player.die(number).evaluate(pips) for number in range(1, 6)]
    player.roll()
    assert [*counts, player.die(1).evaluate(pips)] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_the_game_its_endings_or_the_menu(new_player, scheme):
    player = new_player(color_scheme=scheme, reduced_motion="reduce").start(*["23456"] * 13)
    player.take("ones")
    player.page.keyboard.type("12345")
    found = player.violations()
    player.button("Menu").click()
    found += player.violations()
    player.button("Close").click()
    player.take(*BOXES[1:])
    found += player.wait_until_ended().violations()
    player.page.set_viewport_size({"width": 1280, "height": 720})
    assert found + player.other_tab().win().wait_until_ended().violations() == []
