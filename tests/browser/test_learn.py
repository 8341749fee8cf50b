"""The Learn page, and the retry of a review, which poses its puzzles the same way."""

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.core.coach.lessons import lesson_address
from five_dice.core.rulebook.fingerprint import fingerprint
from tests.browser.player import PAUSE
from tests.core.app.practice.learner import DAY, Learner, finished, summarised
from tests.games import ROOT

# Only the calendar is set: a whole false clock would upset the guard against double taps.
SET_DAY = """(later) => { const Real = Date;
    window.Date = class extends Real {
      constructor(...given) { given.length ? super(...given) : super(2026, 11, 25 + later, 23) } }
}"""
POSED = """() => [...document.querySelectorAll('dialog :is([data-die], [data-box])')]
    .map((node) => node.getAttribute('aria-label'))"""


def names_of(view):
    board = view["puzzle"]["board"]
    return [part["name"] for part in board["boxes"] + board["dice"]]


def on_the_day(player, days_later=0):
    player.page.add_init_script(f"({SET_DAY})({days_later})")
    return player


def tap(locator):
    locator.page.evaluate(PAUSE)
    locator.tap()


def make_by_touch(page, view, move):
    board = view["puzzle"]["board"]
    for box in board["boxes"]:
        if move.startswith(box["label"] + " for "):
            return tap(page.locator(f'dialog [data-box="{box["id"]}"]'))
    wanted = [int(face) for face in move.split() if face.isdigit()]
    for place, die in enumerate(board["dice"]):
        if die["face"] in wanted:
            wanted.remove(die["face"])
            tap(page.locator(f'dialog [data-die="{place}"]'))
    return tap(page.locator("dialog .roll"))


def give_up_by_keys(page, heading, count):
    for number in range(1, count + 1):
        name = f"{heading}: {number} of {count}" if count > 1 else heading
        expect(page.locator("dialog").get_by_role("heading", name=name)).to_be_focused()
        expect(page.locator("dialog .play")).to_be_visible()
        page.keyboard.press("b")
        expect(page.locator(".reply .primary")).to_be_focused()
        page.keyboard.press("Enter")


@pytest.mark.offline
def test_todays_five_by_touch_offline_over_a_reload_end_with_a_result_to_copy(new_player, host):
    options = {"has_touch": True, "timezone_id": "America/Los_Angeles"}
    player = on_the_day(new_player(permissions=["clipboard-read", "clipboard-write"], **options))
    page = player.visit("help.html").page
    player.wait_until_cached()
    host.stop()
    player.visit("practice.html#today")
    start = page.locator("#today button")
    for number, (view, best) in enumerate(Learner().answers(kind="today")):
        expect(page.locator("dialog h2").last).to_have_text(view["heading"])
        assert page.evaluate(POSED) == names_of(view)
        if number == 0:
            assert player.violations() == []
            tap(player.button("Show the best move"))
            expect(page.locator(".outcome")).to_contain_text("Best move")
            assert player.violations() == []
            page.reload()
            expect(start).to_have_text("Go on")
            tap(start)
            continue
        make_by_touch(page, view, best)
        expect(page.locator(".reply.right")).to_contain_text("Best move")
        expect(page.locator("[data-act=next]")).to_be_in_viewport(ratio=1)
        tap(page.locator("[data-act=next]"))

    expect(page.locator(".run-score strong")).to_have_text("4 of 5")
    assert player.violations() == []
    tap(player.button("Copy the result"))
    expect(player.button("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Five Dice: Today\u2019s five, 2026-12-25",
        "✗ ✓ ✓ ✓ ✓  4 of 5",
        host.address + "learn.html#today",
    ]
    page.go_back()
    expect(page.locator("#today")).to_contain_text("You solved 4 of 5.")
    assert player.stored("best") == player.stored("game") == {}


def test_a_link_to_a_habit_opens_its_lesson_whose_drills_keys_can_play(player):
    page = player.visit("guide.html#two-pairs").page
    expect(page.locator("#suggested")).to_contain_text("Begin with")
    for part in ("summary", "figure"):
        expect(page.locator(f"#one-number {part}")).to_be_in_viewport(ratio=1)
    assert player.violations() == []
    page.locator("[data-drill=two-pairs]").click()
    expect(page.get_by_role("heading", name="Drill: 1 of 5")).to_be_focused()
    page.keyboard.press("r")
    expect(page.locator(".reply.wrong")).to_contain_text("Roll all five")
    page.keyboard.press("t")
    expect(page.locator('dialog [data-die="0"]')).to_be_focused()
    page.keyboard.type("12")
    expect(page.locator("dialog [aria-pressed=true]")).to_have_count(2)
    page.get_by_role("heading", name="Drill: 1 of 5").focus()
    give_up_by_keys(page, "Drill", 5)
    assert player.violations() == []
    player.button("Five more").press("Enter")
    expect(page.get_by_role("heading", name="Drill: 1 of 5")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("[data-drill=two-pairs]")).to_contain_text("Last: 0 of 5")

    yatzy = fingerprint(five_dice.load_rules("yatzy"))
    player.visit(lesson_address("two-pairs", yatzy))
    page.locator("#one-number").get_by_role("button", name="Start the drill").click()
    expect(page.locator("dialog [data-box]")).to_have_count(15)
    assert player.stored("rules") == {}

    player.visit("practice.html?habit=nonsense")
    expect(page.get_by_role("alert").last).to_contain_text("there is no such drill")


def test_a_passed_drill_leads_to_the_next_lesson(new_player):
    player = new_player(has_touch=True).visit("learn.html#one-number")
    page = player.page
    expect(page.locator("#suggested")).to_contain_text("Begin with")
    page.evaluate("Math.random = () => 0.5; 0")  # makes the drill's seed "i"
    tap(page.locator("[data-drill=one-number]"))
    for view, best in Learner().answers(kind="drill", topic="one-number", seed="i"):
        expect(page.locator("dialog h2").last).to_have_text(view["heading"])
        make_by_touch(page, view, best)
        tap(page.locator("[data-act=next]"))
    tap(player.button("Next lesson"))
    expect(page.locator("#runs summary")).to_be_focused()
    expect(page.locator("#runs figure")).to_be_in_viewport()
    expect(page.locator("#one-number .tick")).to_be_visible()


def test_the_mistakes_of_old_games_come_back_under_their_rules(new_player):
    player = on_the_day(new_player(color_scheme="dark")).visit("help.html")
    games = [finished(1, target=210), summarised(finished(2, "yatzy-forced"))]
    player.store({f"five-dice:game:0000000000000{n}-a": game for n, game in enumerate(games)})
    player.store({"five-dice:practice": (ROOT / "tests/stored/practice-1-passed.json").read_text()})
    page = player.visit("learn.html").page
    expect(page.locator("#bonus").get_by_role("img", name="Passed")).to_be_visible()
    expect(page.locator("#runs .tick")).to_be_hidden()
    expect(page.locator("#mistakes")).to_contain_text("Due now:")
    expect(page.locator("#mistakes")).to_contain_text("Due now: 6.", timeout=60_000)
    page.locator("#mistakes > button").press("Enter")
    expect(page.locator("dialog [data-box]")).to_have_count(15)
    give_up_by_keys(page, "Your mistakes", 5)
    player.button("Go on").press("Enter")
    expect(page.locator("dialog .top")).to_contain_text("Play for the highest average.")
    give_up_by_keys(page, "Your mistakes", 1)
    expect(page.locator(".run-score")).to_contain_text("The next comes back tomorrow.")
    player.button("Done").press("Enter")
    expect(page.get_by_role("link", name="Play", exact=True)).to_be_focused()
    page = on_the_day(player.other_tab(), 1).visit("learn.html").page
    expect(page.locator("#mistakes")).to_contain_text("Due now: 6.")


def test_a_retry_keeps_next_on_screen_and_back_returns_to_the_review(new_player):
    player = new_player(has_touch=True).lose()
    page = player.page
    tap(player.button("Review"))
    tap(player.button("Retry mistakes"))
    expect(page.locator(".puzzles h2")).to_contain_text("Try again: 1 of")
    before = player.stored("best")
    tap(page.locator(".puzzles .roll"))
    expect(page.locator(".reply.wrong .tried > .small-dice .die")).to_have_count(5)
    tap(player.button("Best move"))
    expect(page.locator(".reply.shown")).to_contain_text("Best move")
    expect(page.locator("[data-act=next]")).to_be_in_viewport(ratio=1)
    assert player.violations() == []
    tap(page.locator("[data-act=next]"))
    expect(page.locator(".puzzles h2")).to_contain_text("Try again: 2 of")
    expect(page.locator(".reply")).to_have_count(0)
    page.go_back()
    expect(page.locator(".puzzles")).to_have_count(0)
    expect(player.button("Retry mistakes")).to_be_focused()
    assert player.stored("best") == before
    assert player.stored("practice") == {}


def test_todays_five_are_the_same_in_other_engines(visitor):
    visitor.visit("learn.html").text("#suggested button", "Read")
    visitor.run(SET_DAY, 0)
    visitor.click("#today button")
    for view, _ in Learner(day=DAY).answers(kind="today"):
        visitor.text("dialog h2", view["heading"])
        assert visitor.run(POSED) == names_of(view)
        visitor.pause()
        assert visitor.click("[data-act=best]").text(".outcome").startswith("Best move")
        visitor.click("[data-act=next]")
    assert "2026-12-25" in visitor.text(".run-score pre")
