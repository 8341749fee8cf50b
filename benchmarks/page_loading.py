"""The first dice, on a first visit and on a return."""

from statistics import median

from goals import report
from phone import Phone
from playwright.sync_api import Browser
from release import RELEASE
from sites import BARE_PAGE, Sites

_VISITS, _RETURNS = 5, 2
_FETCHED = """(end) => performance.getEntries()
    .filter((entry) => entry.transferSize && entry.startTime < end)
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def measure(browser: Browser, sites: Sites) -> None:
    bare = []
    first: dict[str, list[float]] = {address: [] for address in sites}
    again: dict[str, list[float]] = {address: [] for address in sites}
    fetched = {}
    for _ in range(_VISITS):
        with Phone(browser, sites.ours) as phone:
            bare.append(phone.first_dice(BARE_PAGE))
        for address in sites:
            with Phone(browser, address) as phone:
                first[address].append(phone.first_dice())
                fetched[address] = phone.page.evaluate(_FETCHED, first[address][-1] * 1000) / 1000
                for _ in range(_RETURNS):
                    phone.settle()
                    phone.page.goto("about:blank")
                    again[address].append(phone.first_dice())
    report("The bare runtime started, first visit", median(bare), "s")
    report(f"First dice, first visit, {RELEASE}", median(first[sites.earlier]), "s")
    report("First dice, first visit", median(first[sites.ours]), "s")
    report(
        "  against the bare runtime", median(first[sites.ours]) / median(bare), "times", most=1.2
    )
    report(f"Fetched before the first dice, {RELEASE}", fetched[sites.earlier], "kB")
    report("Fetched before the first dice", fetched[sites.ours], "kB")
    ours, earlier = (median(again[address]) for address in sites)
    report(f"First dice, return, {RELEASE}", earlier, "s")
    report("First dice, return", ours, "s")
    report(f"  against {RELEASE}", ours / earlier, "times", most=0.667)
