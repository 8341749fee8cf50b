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
    bare, first, german, rolled, again, static = [], [], [], [], [], []
    for _ in range(_VISITS):
        with Phone(browser, site) as phone:
            bare.append(phone.first_dice(BARE_PAGE))
        with Phone(browser, site) as phone:
            german.append(phone.first_dice("?lang=de"))
        with Phone(browser, site) as phone:
            first.append(phone.first_dice())
            phone.page.evaluate("document.querySelector('#roll').click()")
            rolled.append(phone.page.evaluate("watch.running") / 1000)
            assert phone.page.text_content("#roll") == "Roll (1 left)"
            fetched = phone.page.evaluate(_FETCHED, rolled[-1] * 1000) / 1000
            phone.settle()
            copy = phone.copy_board()
            for _ in range(_RETURNS):
                phone.page.goto("about:blank")
                static.append(phone.first_dice(copy))
                phone.page.evaluate("sessionStorage.clear()")  # as in a new tab
                phone.page.goto("about:blank")
                again.append(phone.first_dice())
                phone.settle()
    report("The bare runtime started, first visit", median(bare), "s")
    report("First dice, first visit", median(first), "s")
    report("  against the bare runtime", median(first) / median(bare), "times", most=0.45)
    report("First dice in German, first visit", median(german), "s")
    report("  against English", median(german) / median(first), "times", most=1.05)
    report("The first Roll, tapped at once, is painted", median(rolled), "s")
    report("  against the bare runtime", median(rolled) / median(bare), "times", most=1.2)
    report("Fetched until then", fetched, "kB")
    report("A static page with the same markup, return", median(static), "s")
    report("First dice, return", median(again), "s")
    report("  against the static page", median(again) / median(static), "times", most=1.5)
