"""The solo game in Firefox and WebKit."""

import pytest

from tests.games import BOXES, PERFECT

BOARD = """() => [...document.querySelectorAll('[data-die], [data-box], #roll')]
    .map((node) => [node.ariaLabel, node.ariaPressed, node.textContent])"""
UNLOAD = """const tab = gBrowser.tabs.find((tab) => !tab.selected);
    return gBrowser.explicitUnloadTabs([tab]).then(() => tab.hasAttribute("pending"));"""


def board(visitor):
    visitor.text("#new[aria-disabled=false]")
    return visitor.run(BOARD)


def test_a_whole_game_outlasts_a_reload_and_is_reviewed(visitor):
    visitor.start("11356", "111", *list(PERFECT.values())[1:6], "66666")
    visitor.click('[data-die="0"]').click('[data-die="1"]').click("#roll")
    visitor.take(*BOXES[:6]).click('[data-die="3"]')
    before = board(visitor)
    assert board(visitor.reload()) == before
    assert visitor.text("#total") == "140"

    visitor.deal(*list(PERFECT.values())[7:]).take(*BOXES[6:])
    assert visitor.text(".ending .final") == "375"
    visitor.text(".ending", "New best")
    visitor.press("Review").text("dialog", "375")


def test_one_visit_to_the_help_is_enough_to_play_review_and_be_advised_offline(visitor):
    visitor.visit("help.html").go_offline()
    visitor.start(*["23456"] * 13).take(*BOXES)
    visitor.press("Review").text("dialog", "110")

    visitor.visit("advisor.html")
    for face in "12344":
        visitor.click(f'[data-add="{face}"]')
    assert "4 4" in visitor.text("[data-move]")


@pytest.mark.parametrize("visitor", ["Firefox"], indirect=True)
def test_a_tab_that_firefox_unloads_resumes_its_game(visitor):
    firefox = visitor.start().driver
    for box in BOXES[:4]:
        before = board(visitor.take(box))
        other = firefox.send("WebDriver:NewWindow", type="tab")["handle"]
        firefox.send("WebDriver:SwitchToWindow", handle=other)
        assert firefox.in_the_browser_itself(UNLOAD)
        firefox.send("WebDriver:CloseWindow")
        (game_tab,) = firefox.send("WebDriver:GetWindowHandles")
        firefox.send("WebDriver:SwitchToWindow", handle=game_tab)
        assert board(visitor) == before
