"""From a tap in the solo game until it is painted."""

import random
from statistics import median, quantiles

from goals import report
from phone import Phone
from playwright.sync_api import Browser

_GAMES = 2
# Each class changes how its button looks, so that there is something to paint.
_TOGGLE = """addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const name = button.matches(".die") ? "held" : button.matches(".box") ? "filled" : "primary";
    button.classList.toggle(name);
})"""


def measure(browser: Browser, site: str) -> None:
    taps: list[float] = []
    toggles: list[float] = []
    for game in range(_GAMES):
        with Phone(browser, site) as phone:
            phone.first_dice()
            phone.settle()
            copy = phone.copy_board(_TOGGLE)
            phone.play_game(random.Random(game))
            phone.page.get_by_role("button", name="Review").wait_for()
            taps += phone.page.evaluate("watch.taps")
            phone.page.goto("about:blank")
            phone.first_dice(copy)
            phone.play_game(random.Random(game))
            toggles += phone.page.evaluate("watch.taps")
    slow, slow_toggle = (quantiles(times, n=20)[-1] for times in (taps, toggles))
    report("A class toggled on the same board, median", median(toggles), "ms")
    report("A class toggled on the same board, 95th percentile", slow_toggle, "ms")
    report("A tap painted, median", median(taps), "ms")
    report("A tap painted, 95th percentile", slow, "ms")
    report("  against the toggled class", slow / slow_toggle, "times", most=1.5)
