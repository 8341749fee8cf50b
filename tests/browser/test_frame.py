"""What all pages share: the menu, Back, dialogs and saving a file."""

from playwright.sync_api import expect

from five_dice.site import pages

MENU = {
    "Play": "index.html",
    "Together": "together.html",
    "Score pad": "pad.html",
    "Learn": "learn.html",
    "Progress": "progress.html",
}
PAGES = MENU | {"Help": "help.html", "Advisor": "advisor.html", "Rules": "rules.html"}
HOME_SCREEN_APP = """
    Object.defineProperty(navigator, "standalone", { value: true });
    navigator.canShare = () => true;
    window.shared = [];
    navigator.share = async ({ files: [file] }) => {
      if (shared.push(await file.text()) === 1) throw new DOMException("late", "NotAllowedError");
    };
"""


def open_dialogs(player):
    return player.page.locator("dialog[open]")


def test_every_page_is_within_three_taps_has_the_menu_and_leaves_the_game_alone(player):
    assert {*PAGES.values(), "challenge.html"} == {page.file for page in pages.PAGES}
    player.start("55521", rules="yatzy").take("fives")
    for label in [*list(PAGES)[1:], "Play"]:
        assert player.go_to(label).page.url.split("?")[0] == player.address + PAGES[label]
        assert player.page.locator("#menu nav a").all_text_contents() == list(MENU)
        current = player.page.locator("#menu [aria-current]").all_text_contents()
        assert current == [label] * (label in MENU)
        player.page.set_viewport_size({"width": 180, "height": 320})
        assert player.overflow()[0] == 0, label
        player.page.set_viewport_size({"width": 360, "height": 640})
    assert player.ready().text("total") == "15"


def test_the_rules_are_offered_in_words_on_the_front_page_and_in_the_menu(player):
    page = player.start().page
    page.get_by_role("link", name="Other rules").click()
    expect(page.locator("h1")).to_have_text("Rules")
    player.go_to("Learn").button("Menu").click()
    page.get_by_role("link", name="Kniffel").click()
    expect(page.locator("h1")).to_have_text("Rules")


def test_however_the_menu_closes_it_leaves_no_step_in_the_history(player):
    page = player.visit("help.html").visit("learn.html").page
    closers = (
        page.go_back,
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(10, 300),
        lambda: page.get_by_role("link", name="Learn", exact=True).click(),
        page.reload,
    )
    for close in closers:
        player.button("Menu").press("Enter")
        expect(open_dialogs(player)).to_have_count(1)
        close()
        expect(open_dialogs(player)).to_have_count(0)
        player.wait_until("!history.state?.opened")
        assert page.url.endswith("learn.html")
    player.go_to("Progress")
    for earlier in ("learn.html", "help.html"):
        page.go_back()
        assert page.url.endswith(earlier)


def test_back_closes_what_was_opened_last(player):
    page = player.lose().page
    player.button("Review").click()
    player.button("Retry").click()
    for still_open in (2, 1):
        expect(open_dialogs(player)).to_have_count(still_open)
        page.go_back()
    expect(open_dialogs(player)).to_have_count(0)
    assert (player.text("total"), player.focused) == ("110", "Review")


def test_a_home_screen_app_saves_by_the_share_sheet_even_after_a_wait(new_player):
    player = new_player(HOME_SCREEN_APP).lose().wait_until_ended().go_to("Progress")
    player.button("Export").click()
    player.page.get_by_role("alertdialog").get_by_role("button", name="Save").click()
    player.wait_until("shared.length === 2")
    assert "23456 large run" in player.page.evaluate("shared[1]")
