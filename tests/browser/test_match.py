import json

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.core.app.stored.match_in_play import read_match
from five_dice.core.coach.computers import choose
from five_dice.core.coach.work import finish
from five_dice.solver.tables import Tables
from tests.browser.seated import LONG_NAMES, Table
from tests.games import BOXES

STOPPED_CLOCK = "window.ahead = 0; performance.now = () => window.ahead;"


def at_table(new_player, script="", page="together.html", **options):
    return Table.of(new_player(script, **options), page)


@pytest.mark.offline
def test_a_whole_match_by_touch_offline_and_its_rematch(new_player, host):
    table = at_table(new_player, STOPPED_CLOCK, has_touch=True)
    page = table.page
    table.wait_until_cached()
    host.stop()
    page.reload()
    expect(table.button("Start")).to_be_visible()
    assert table.violations() == []
    table.seat("Ana", "Ben", throws=["12344", "444"])
    table.expect_turn("Ana's turn")
    for control in (table.die(4), table.die(5), table.button("Roll")):
        control.tap()
    assert (table.dice, table.held, table.violations()) == ("44444", [4, 5], [])
    table.deal(*["23456", "66666"] * 13)
    for box in BOXES:
        for name in ("Ana", "Ben"):
            table.expect_turn(f"{name}'s turn").pause()
            page.keyboard.press("Shift")  # ends the wait for a second tap on the same spot
            table.box(box).tap()
    table.button("Rematch").dispatch_event("click", {"detail": 1, "clientX": 999})  # too soon
    expect(page.locator(".result")).to_have_text("Ana wins with 195")
    expect(page.locator(".shares").last).to_contain_text("Choices")
    expect(page.locator(".wins tbody tr")).to_have_text(["Ana11195", "Ben10110"])
    assert (table.focused, table.violations()) == ("Ana wins with 195", [])
    assert table.stored("best") | table.stored("game") == {}

    (kept,) = map(json.loads, table.stored("past-match").values())
    ana, _ = five_dice.review_match(kept["record"])
    luck = page.locator(".shares").first.inner_text().split()[1].replace("\u2212", "-")
    assert float(luck) == pytest.approx(ana.luck, abs=0.11)
    table.button("Review: Ben").tap()
    expect(page.locator("dialog[open]")).to_contain_text("110 points")
    page.go_back()
    table.pause().button("Rematch").tap()
    assert table.expect_turn("Ben's turn").totals == [0, 0]
    table.button("Past matches").tap()
    table.button("Ana wins with 195").tap()
    expect(page.locator("dialog[open] .standings b")).to_have_text(["195", "110"])


def test_a_whole_match_on_the_keys_against_a_champion_that_moves_as_the_librarys(new_player):
    table = at_table(new_player, viewport={"width": 1280, "height": 720})
    page = table.page
    table.seat("champion", "Ana", throws=["12344"]).expect_turn("Champion's turn")
    table.box("chance").press("Enter")
    expect(page.locator("#last")).to_have_text("Champion holds 4 4")
    for number in range(13):
        if table.text("whose") != "Ana's turn":
            page.keyboard.press("s")
        table.expect_turn("Ana's turn").pause()
        assert "Ana's turn" in table.text("say")
        if number == 1:
            expect(page.locator("#card table")).to_be_in_viewport(ratio=1)
            assert (table.overflow(), table.violations()) == ([0, 0], [])
        page.keyboard.type("13r")
        page.keyboard.press("ArrowDown")
        page.keyboard.press("Enter")
    expect(page.locator(".shares").first).to_contain_text("Played best")

    played = read_match(table.stored()["five-dice:match"]).match
    solved, rivals = Tables(five_dice.load_rules()), played.turns[1].log
    for position, move in played.turns[0].log:
        rival = next(at.sheet for at, _ in rivals if at.sheet.round == position.sheet.round)
        assert move == finish(choose("champion", position, [rival], solved, lambda: 0.0))


def test_a_double_press_never_plays_the_next_players_turn(new_player):
    table = at_table(new_player, STOPPED_CLOCK, has_touch=True)
    table.seat("Ana", "Ben", "casual", throws=["66666"] * 2).expect_turn("Ana's turn")
    table.box("sixes").dblclick()
    table.page.keyboard.press("Enter")
    table.box("sixes").tap()
    assert table.expect_turn("Ben's turn").totals == [30, 0, 0]
    table.pause()
    table.box("sixes").press("Enter")
    skip = table.button("Skip ahead").bounding_box()
    table.button("Skip ahead").tap()
    table.expect_turn("Ana's turn").pause().page.touchscreen.tap(skip["x"] + 9, skip["y"] + 9)
    table.page.keyboard.press("s")
    expect(table.button("Roll")).to_have_text("Roll (2 left)")


def test_a_match_outlasts_its_tab_and_two_tabs_stay_in_step(new_player):
    first = at_table(new_player, page="together.html?rules=yatzy")
    first.seat("Ana", "Ben", throws=["11111", "12344", "555"]).expect_turn("Ana's turn")
    first.take("ones")
    first.expect_turn("Ben's turn").pause()
    first.page.keyboard.type("45r4")
    second = Table.of(first.other_tab(), "together.html?rules=yacht").expect_turn("Ben's turn")
    first.page.close()
    assert (second.dice, second.held, second.totals) == ("55544", [5], [5, 0])
    expect(second.page.locator(".notice")).to_contain_text("keeps its rules, Yatzy")

    third = Table.of(second.other_tab(), "together.html").expect_turn("Ben's turn")
    third.take("full-house")
    assert second.expect_turn("Ana's turn").totals == [5, 23]
    second.button("New").click()
    second.button("Start").click()
    second.button("Keep it").press("Enter")
    second.button("Start").press("Enter")
    second.button("Start anew").press("Enter")
    expect(third.page.locator("h1")).to_have_text("Yacht")
    assert third.expect_turn("Ben's turn").totals == [0, 0]


def test_six_long_names_fit_a_small_phone_and_stay_text(new_player):
    table = at_table(new_player, page="together.html?rules=yatzy", color_scheme="dark")
    page = table.seat("Ana", "ana").page
    expect(page.locator(".trouble")).to_contain_text("two players are called")
    table.seat(*LONG_NAMES)
    for name in LONG_NAMES:
        table.expect_turn(f"{name}'s turn").pause()
        for part in [*page.locator("#totals b, #whose span").all(), table.button("Roll")]:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert table.overflow() == [0, 0]
        table.box("chance").press("Enter")
    assert (page.locator("img").count(), table.violations()) == (0, [])
    table.button("Sheets").click()
    expect(page.locator("dialog .card-frame")).to_be_in_viewport(ratio=1)
    assert page.locator("dialog thead th").all_text_contents()[1:] == LONG_NAMES
    assert table.violations() == []


def test_a_match_and_a_pad_in_other_engines(visitor):
    visitor.visit("together.html").go_offline()
    visitor.click('[aria-label="Remove player 2"]').type(".line-up input", "Zoë")
    visitor.press("Add a computer").press("Start").text("#whose", "Zoë's turn")
    visitor.click('[data-die="2"]')
    dice = "() => [...document.querySelectorAll('#tray .die')].map((die) => die.dataset.face)"
    before = visitor.run(dice)
    visitor.reload().text('[data-die="2"][aria-pressed="true"]')
    assert visitor.run(dice) == before
    for box in BOXES:
        visitor.text("#whose", "Zoë's turn")
        visitor.pause()
        visitor.take(box).press("Skip ahead")
    visitor.text(".shares", "Played best")

    visitor.visit("pad.html").press("Add a player").press("Start")
    visitor.take("fives").click(".offers button", "15").text("#whose", "Player 2's turn")
    assert visitor.reload().text("#totals", "Zoë").split() == ["Zoë", "15Player", "2", "0"]
