import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import bytes_for
from tests.browser.test_rules_page import MARKUP, STORED, Fingers, Keys
from tests.core.app.challenge.friends import Friend, packed
from tests.games import BOXES, PERFECT


def link_from(player, hands, label):
    hands.press(label)
    link = player.page.get_by_role("textbox", name="Link").input_value()
    expect(player.page.locator("dialog[open]")).to_contain_text("a friend cannot open its links")
    assert player.violations() == []
    close(player, hands)
    return link


def close(player, hands):
    hands.press("Close")
    player.wait_until("!history.state?.opened")


def begin(player, hands, name, *throws):
    hands.fill("Your name", name)
    assert (player.violations(), player.overflow()[0]) == ([], 0)
    deal(player, *throws)
    hands.press(re.compile("^Play$"))


def deal(player, *throws):
    player.page.evaluate("(bytes) => { coming = bytes }", bytes_for(throws))


def paste(hands, text):
    expect(hands.find("Paste a link")).to_be_visible()
    hands.press("Paste a link")
    hands.find("A link to", "textbox").fill(text)
    hands.press("Open")


def expect_standings(player, *names):
    expect(player.page.locator(".end .standings bdi")).to_have_text(list(names))


@pytest.mark.offline
def test_a_challenge_goes_through_three_browsers_and_back_offline(new_player, host):
    ana, cy = new_player(has_touch=True).lose(), new_player(has_touch=True).visit("help.html")
    ben = new_player(color_scheme="dark").start("55521")
    ben.take("fives")
    for player in ana, ben, cy:
        player.wait_until_cached()
    host.stop()

    keys = Keys(ana)
    keys.press("Challenge a friend")
    keys.fill("Your name", "Ana")
    assert ana.violations() == []
    first = link_from(ana, keys, "Make the link")

    keys, page = Keys(ben), ben.page
    page.goto(first)
    expect(page.locator(".dare")).to_contain_text("Ana challenges youThe total to beat 110")
    begin(ben, keys, MARKUP, "11123", "11", *list(PERFECT.values())[1:])
    page.keyboard.type("123r")
    for box in BOXES:
        page.locator(f'[data-box="{box}"]').press("Enter")
        if box == "twos":
            expect(page.locator("#totals b")).to_have_text(["2", "15"])
            page.evaluate("document.getAnimations().forEach((each) => each.cancel())")
            assert (ben.violations(), ben.overflow()) == ([], [0, 0])
    expect_standings(ben, MARKUP, "Ana")
    second = link_from(ben, keys, "Send it back")
    assert (ben.visit("index.html").ready().text("total"), ben.stored("best")) == ("15", {})

    fingers = Fingers(cy)
    cy.go_to("Together")
    fingers.press("Challenges", "link")
    paste(fingers, f"Beat us! ({second.replace(host.address, 'https://example.org/')}). Love, B")
    begin(cy, fingers, "Ana", "12346")
    cy.page.close()
    cy = cy.other_tab().visit("index.html")
    fingers = Fingers(cy)
    fingers.press("Challenge", "link")
    expect(cy.page.locator(".waiting-list")).to_contain_text("Five Dice, round 1")
    fingers.press("Ana 2 challenges you", "link")
    expect(cy.page.locator('[data-box="chance"]')).to_have_accessible_name("Chance, 16 points")
    deal(cy, *["12346"] * 12)
    for box in BOXES:
        cy.pause().page.locator(f'[data-box="{box}"]').tap()
    expect_standings(cy, MARKUP, "Ana 2", "Ana")
    third = link_from(cy, fingers, "Send it back")

    for link in first, third, second:
        ana.page.goto(link)
    expect_standings(ana, MARKUP, "Ana", "Ana 2")
    expect(ana.page.locator(".luck-and-play")).to_contain_text(f"{MARKUP} had the best dice.")
    assert (ana.violations(), ana.page.locator("main img").count()) == ([], 0)
    fingers = Fingers(ana)
    fingers.press(f"Review: {MARKUP}")
    expect(ana.page.locator("dialog.review")).to_contain_text("111")
    close(ana, fingers)
    ana.pause().go_to("Together")
    expect(ana.page.locator(".past li")).to_have_count(1)
    fingers.press("wins with")
    fingers.press("Open the challenge", "link")
    expect_standings(ana, MARKUP, "Ana", "Ana 2")
    assert (len(ana.stored("past-match")), len(ana.stored("game"))) == (1, 1)


def test_bad_links_are_refused_plainly_and_either_kind_can_be_pasted(player):
    text = Friend("Ana").challenge()
    for link, cause in [
        (packed(text)[:-9], "damaged or cut short"),
        (packed(text.replace("a", "b")), "a game that is not possible"),
        (packed("1" * 10_000_000), "larger than 64 kB"),
        (packed(text) + "A" * 16_000, "limit is 16,000 characters"),
        (packed(text).replace("=1.", "=2."), "newer release"),
    ]:
        expect(player.visit(link).page.locator(".notice")).to_contain_text(cause)
    assert (player.stored(), player.violations()) == ({}, [])
    keys = Keys(player)
    paste(keys, "Hello")
    expect(player.page.locator("dialog [role=alert]")).to_contain_text("There is no link")
    close(player, keys)
    paste(keys, f"Our rules: https://example.org/rules.html{STORED['link']}!")
    expect(player.button("Save and play")).to_be_visible()
    close(player, keys)
    paste(keys, packed(text))
    expect(player.page.locator(".dare h2")).to_have_text("Ana challenges you")
