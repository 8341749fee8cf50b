"""The first dice, on a first visit and on a return."""

from statistics import median

from goals import report
from phone import Phone
from playwright.sync_api import Browser
from sites import BARE_PAGE

_VISITS, _RETURNS = 5, 2
_FETCHED = """(end) => performance.getEntries()
    .filter((entry) => entry.transferSize && entry.startTime < end)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def measure(browser: Browser, site: str) -> None:
    bare, first, again = [], [], []
    for _ in range(_VISITS):
        with Phone(browser, site) as phone:
            bare.append(phone.first_dice(BARE_PAGE))
        with Phone(browser, site) as phone:
            first.append(phone.first_dice())
            fetched = phone.page.evaluate(_FETCHED, first[-1] * 1000) / 1000
            for _ in range(_RETURNS):
                phone.settle()
                phone.page.goto("about:blank")
                again.append(phone.first_dice())
    report("The bare runtime started, first visit", median(bare), "s")
    report("First dice, first visit", median(first), "s")
    report("  against the bare runtime", median(first) / median(bare), "times", most=1.2)
    report("Fetched before the first dice", fetched, "kB")
    report("First dice, return", median(again), "s")
