"""From a tap in the solo game until it is painted."""

import random
from statistics import median, quantiles

from goals import report
from phone import Phone
from playwright.sync_api import Browser
from release import RELEASE
from sites import Sites

_GAMES = 2


def measure(browser: Browser, sites: Sites) -> None:
    taps: dict[str, list[float]] = {address: [] for address in sites}
    for game in range(_GAMES):
        for address in sites:
            with Phone(browser, address) as phone:
                phone.first_dice()
                phone.settle()
                phone.play_game(random.Random(game))
                phone.page.get_by_role("button", name="Review").wait_for()
                taps[address] += phone.page.evaluate("watch.taps")
    ours, earlier = (quantiles(taps[address], n=20)[-1] for address in sites)
    report(f"A tap painted, median, {RELEASE}", median(taps[sites.earlier]), "ms")
    report("A tap painted, median", median(taps[sites.ours]), "ms")
    report(f"A tap painted, 95th percentile, {RELEASE}", earlier, "ms")
    report("A tap painted, 95th percentile", ours, "ms")
    report(f"  against {RELEASE}", ours / earlier, "times", most=0.667)
