import re

import pytest
from playwright.sync_api import expect

from tests.games import BOXES, PERFECT

PLACES = """[...document.querySelectorAll('.box, #tray, #bonus, #new, .choices, .figures div')]
    .map((node) => JSON.stringify(node.getBoundingClientRect()))"""
SPILLING = """[...document.querySelectorAll('.box, .figures dd, .choices button')]
    .filter((n) => n.scrollWidth > n.clientWidth + 1 || n.scrollHeight > n.clientHeight + 4)
    .map((node) => node.textContent)"""


def test_a_game_by_keys_alone_never_loses_the_focus(player):
    keys = player.start(*[throw + throw[1:] for throw in PERFECT.values()]).page.keyboard
    for _ in BOXES:
        keys.press("1")
        assert re.fullmatch(r"Die 1: \d, held\.", player.text("say"))
        for key in ("R", "ArrowDown", "Enter"):
            keys.press(key)
        assert player.focused
    assert (player.focused, player.text("total")) == ("You won!", "375")
    assert "Game over. You won" in player.text("say")
    for key in ("Tab", "Tab", "Enter", "ArrowDown", "ArrowRight"):
        keys.press(key)
        assert player.focused
    assert (player.text("round"), player.focused[:15]) == ("1 of 13", "Three of a kind")


def test_a_game_by_touch_fits_a_small_phone_and_nothing_shifts(new_player):
    player = new_player(has_touch=True, is_mobile=True).start(*PERFECT.values())
    places = player.page.evaluate(PLACES)
    for box in BOXES:
        player.die(2).tap()
        player.box(box).tap()
        assert (player.page.evaluate(PLACES), player.overflow()) == (places, [0, 0])
    assert player.text("total") == "375"
    viewport = player.page.get_attribute("meta[name=viewport]", "content")
    assert viewport == "width=device-width, initial-scale=1"
    assert (
        player.box("ones").evaluate("(box) => getComputedStyle(box).touchAction") == "manipulation"
    )


@pytest.mark.parametrize("size", [(180, 320), (240, 427), (320, 568), (568, 320), (640, 360)])
def test_zoomed_in_or_sideways_nothing_spills(new_player, size):
    player = new_player(viewport={"width": size[0], "height": size[1]}).start(*PERFECT.values())
    for boxes in (BOXES[:10], BOXES[10:]):
        player.take(*boxes)
        assert (player.overflow()[0], player.page.evaluate(SPILLING)) == (0, [])
        assert player.overflow()[1] == 0 or size[0] < 360
    for name in ("help.html", "guide.html", "advisor.html", "progress.html"):
        assert player.visit(name).overflow()[0] == 0, name


def test_a_hold_shows_without_colour_and_motion_can_be_reduced(new_player):
    count = "window.moves = 0; Element.prototype.animate = () => window.moves++;"
    player = new_player(count, forced_colors="active", reduced_motion="reduce").start()
    player.die(1).click()
    marks = [
        player.die(n).evaluate("(d) => getComputedStyle(d, '::after').content") for n in (1, 2)
    ]
    assert marks == ['"HELD"', "none"]
    pips = player.die(2).evaluate("(die) => getComputedStyle(die).backgroundImage")
    assert pips.count("radial-gradient") == int(player.dice[1])
    player.roll()
    assert player.page.evaluate("moves") == 0
    player.page.emulate_media(reduced_motion="no-preference")
    player.roll()
    assert player.page.evaluate("moves") == 4


def test_each_face_has_its_pips(player):
    keypad = player.visit("advisor.html").page.locator("[data-add]")
    images = keypad.evaluate_all("(dice) => dice.map((d) => getComputedStyle(d).backgroundImage)")
    assert [image.count("radial-gradient") for image in images] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_any_page(new_player, scheme):
    player = new_player(color_scheme=scheme, reduced_motion="reduce")
    page = player.start(*["23456"] * 13).page
    player.take("ones")
    player.die(1).click()
    found = player.violations()
    player.take(*BOXES[1:])
    found += player.violations()
    player.button("Review").click()
    page.get_by_text("All decisions").click()
    found += player.violations()
    player.button("Retry mistakes").click()
    page.locator(".puzzle .roll").click()
    expect(page.locator(".result")).to_contain_text("points lost")
    found += player.violations()
    player = player.other_tab().win()
    for name in ("help.html", "guide.html"):
        found += player.visit(name).violations()
    expect(player.visit("progress.html").page.locator(".chart")).to_be_visible()
    found += player.violations()
    player.button("Erase").click()
    found += player.violations()
    player.visit("advisor.html").page.keyboard.type("12344")
    expect(player.page.locator("#moves")).to_be_visible()
    assert found + player.violations() == []
