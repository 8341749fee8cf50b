"""Where a player waits for the worker: for the next puzzle, and for a computer's move."""

import time
from functools import partial
from statistics import median

from goals import report
from phone import SLOWDOWN, Phone
from playwright.sync_api import Browser

_PUZZLES = 5
_SECONDS_TO_THINK = 2
_MOVES = "performance.getEntriesByName('computer-move').map((move) => move.duration)"


def measure_puzzles(browser: Browser, site: str) -> None:
    times = []
    with Phone(browser, site) as phone:
        phone.visit("learn.html")
        phone.settle()
        phone.tap("[data-run=today]")
        phone.page.wait_for_selector("dialog .play")
        for number in range(2, _PUZZLES + 1):
            time.sleep(_SECONDS_TO_THINK)
            phone.page.keyboard.press("b")
            phone.page.wait_for_selector("dialog .reply")
            time.sleep(_SECONDS_TO_THINK)
            press = partial(phone.page.keyboard.press, "n")
            times += phone.timed(press, f"dialog[open] h2::{number} of {_PUZZLES}")
    report("The next puzzle, slowest", 1000 * max(times), "ms", most=300)


def measure_computers(browser: Browser, site: str) -> None:
    """A whole match against the champion, who thinks the longest. Its pauses are skipped."""
    with Phone(browser, site) as phone:
        phone.visit("together.html")
        phone.settle()
        page, lobby = phone.page, phone.page.locator("form.lobby")
        for _ in range(lobby.locator("li").count() - 1):
            lobby.get_by_label("Remove player 2").press("Enter")
        lobby.get_by_role("button", name="Add a computer").press("Enter")
        lobby.locator("select").last.select_option("champion")
        lobby.get_by_role("button", name="Start").press("Enter")
        page.wait_for_selector("#seated .sheet [data-box]")
        for box in range(page.locator("#seated .sheet [data-box]").count()):
            time.sleep(_SECONDS_TO_THINK)
            phone.tap(f"#seated .sheet [data-box] >> nth={box}")
            page.wait_for_selector("#seated.watching")
            page.keyboard.press("s")
            page.wait_for_selector("#seated.watching", state="hidden")
        moves = [SLOWDOWN * duration for duration in page.evaluate(_MOVES)]
    report("A computer's move, median", median(moves), "ms", most=500)
    report("A computer's move, slowest", max(moves), "ms", most=500)
