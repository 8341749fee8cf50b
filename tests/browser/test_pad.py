from playwright.sync_api import expect

from tests.browser.seated import LONG_NAMES, Table
from tests.games import BOXES

WAKE_LOCK = """
    window.locks = [];
    Object.defineProperty(navigator, "wakeLock", { value: { async request() {
        const lock = new EventTarget();
        lock.release = () => (lock.released = lock.dispatchEvent(new Event("release")));
        locks.push(lock);
        return lock;
    } } });
"""
AWAKE = "locks.filter((lock) => !lock.released).length"
ANA = [3, 6, 9, "20 + 100", 15, 18, 20, 0, 25, 30, "40 + 100", 50, 22]
BEN = [2, 4, 6, 8, 10, 12, 17, 26, 0, 30, 0, 0, 19]


def test_a_whole_pad_under_yahtzee_rules_with_jokers_and_a_correction(new_player):
    pad = Table.of(new_player(WAKE_LOCK, has_touch=True), "pad.html?rules=yahtzee")
    page = pad.seat("Ana", "Ben").expect_turn("Ana's turn").page
    pad.wait_until(f"{AWAKE} === 1")
    page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    pad.wait_until(f"{AWAKE} === 1")

    for number in [11, *range(11), 12]:
        for points in (ANA[number], BEN[number]):
            pad.box(BOXES[number]).tap()
            if points == "40 + 100":
                assert page.locator(".offers button:visible").all_inner_texts() == [
                    "0",
                    "40",
                    points,
                ]
                assert pad.violations() == []
            page.keyboard.press("Shift")  # ends the wait for a second tap on the same spot
            pad.points(str(points)).tap()
            page.keyboard.press("Shift")
        if number == 5:
            assert (pad.totals, pad.overflow(), pad.violations()) == ([256, 42], [0, 0], [])
            pad.button("Sheets").tap()
            pad.button("Ben, Sixes: 12").tap()
            pad.points("24").press("Enter")
            expect(page.locator("dialog tfoot td").last).to_have_text("54")
            page.go_back()
            page.reload()
            pad.expect_turn("Ana's turn")
    expect(page.locator(".result")).to_have_text("Ana wins with 493")
    expect(page.locator(".standings b")).to_have_text(["493", "146"])
    expect(page.get_by_role("button", name="Review")).to_have_count(0)
    pad.wait_until(f"{AWAKE} === 0")

    pad.button("Ana, Yahtzee: 50").tap()
    pad.points("0").press("Enter")
    expect(page.locator(".result")).to_have_text("Ana wins with 243")
    assert pad.violations() == []
    pad.pause().button("Rematch").tap()
    assert pad.expect_turn("Ben's turn").totals == [0, 0]


def test_dice_keys_and_advice_that_is_off_until_it_is_turned_on(new_player):
    pad = Table.of(new_player(), "pad.html?rules=yacht")
    pad.page.locator(".rule-choice select").select_option("Yatzy")
    page = pad.seat(*LONG_NAMES).expect_turn(f"{LONG_NAMES[0]}'s turn").page
    page.keyboard.type("55521")
    expect(pad.box("fives")).to_have_accessible_name("Fives, 15 points")
    assert (pad.overflow(), page.locator("#moves").count()) == ([0, 0], 0)
    pad.box("fives").press("Enter")
    pad.box("chance").press("Enter")
    for impossible in ("35", "2"):
        page.keyboard.type(impossible + "\n\n")
        expect(page.locator("dialog .trouble")).to_contain_text(f"cannot take {impossible}. Noth")
    page.keyboard.type("23")
    page.keyboard.press("Enter")
    assert pad.totals == [15, 23, 0, 0, 0, 0]
    page.keyboard.press("u")
    pad.expect_turn(f"{LONG_NAMES[1]}'s turn").button("Advice").press("Enter")
    page.keyboard.type("23456")
    expect(page.locator("#moves button").first).to_contain_text("Large straight for 20")
    assert (pad.overflow(), pad.violations()) == ([0, 0], [])


def test_a_blank_pad_keeps_its_rules_when_others_are_chosen(new_player):
    pad = Table.of(new_player(), "pad.html?rules=yatzy").seat("Ana", "Ben")
    pad.expect_turn("Ana's turn").start(rules="kniffel").visit("pad.html")
    expect(pad.page.locator("#last")).to_have_text("Rules: Yatzy")


def test_with_every_throw_tapped_in_the_end_has_reviews(new_player):
    pad = Table.of(new_player(), "pad.html")
    page = pad.page
    page.get_by_label("Tap in every roll").check()
    page.get_by_label("Player 2's name").fill("Oma")
    page.get_by_role("link", name="Make your own").click()
    expect(pad.visit("pad.html").page.get_by_label("Player 2's name")).to_have_value("Oma")
    pad.seat("Ana").expect_turn("Total 0")
    for box in BOXES:
        page.keyboard.type("12346")
        page.locator("#keeping .die").last.press("Enter")
        pad.button("Roll the rest").press("Enter")
        page.keyboard.type("6655")
        pad.box(box).press("Enter")
    expect(page.locator(".shares")).to_contain_text("Choices \u2212")
    pad.button("Review: Ana").click()
    expect(page.locator("dialog[open]")).to_contain_text("109 points")

    # A move that is tried again in a review is not written on the pad beneath it.
    page.keyboard.press("Escape")
    pad.button("Rematch").press("Enter")
    page.keyboard.type("12346")
    page.keyboard.press("t")
    page.locator("dialog[open] li button").first.press("Enter")
    for label in ("Review: Ana", "Show me", "Try again"):
        pad.button(label).press("Enter")
    expect(pad.button("Show the best move")).to_be_visible()
    pad.button("Full house, 25 points").press("Enter")
    expect(pad.button("Done")).to_be_visible()
    assert (page.text_content("#whose"), pad.entered) == ("Total 0", "12346")
