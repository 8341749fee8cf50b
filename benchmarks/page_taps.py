"""From a tap in the solo game until it is painted."""

import random
from statistics import median, quantiles

from goals import report
from phone import Phone
from playwright.sync_api import Browser

_GAMES = 2


def measure(browser: Browser, site: str) -> None:
    taps: list[float] = []
    for game in range(_GAMES):
        with Phone(browser, site) as phone:
            phone.first_dice()
            phone.settle()
            phone.play_game(random.Random(game))
            phone.page.get_by_role("button", name="Review").wait_for()
            taps += phone.page.evaluate("watch.taps")
    report("A tap painted, median", median(taps), "ms")
    report("A tap painted, 95th percentile", quantiles(taps, n=20)[-1], "ms", most=100)
