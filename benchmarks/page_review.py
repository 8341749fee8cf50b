"""The review of a game just played, and of the same game on a later visit."""

import contextlib
import random
import threading
from collections.abc import Iterator
from functools import partial

import psutil
from goals import report
from phone import Phone
from playwright.sync_api import Browser
from sites import Sites

_GAMES = 2
_POINTS, _WHOLE = "dialog.review .sum", "dialog.review .answer"


def measure(browser: Browser, sites: Sites) -> None:
    fresh, points, older, memory = [], [], [], []
    for game in range(_GAMES):
        with Phone(browser, sites.ours) as phone:
            phone.first_dice()
            with _added_memory(browser) as added:
                phone.settle()
                phone.play_game(random.Random(game))
                fresh += phone.timed(partial(phone.tap, ".ending .primary"), _WHOLE)
                phone.visit("progress.html")
                phone.settle()
                review = partial(phone.tap, 'button[aria-label^="Review"]')
                first, whole = phone.timed(review, _POINTS, _WHOLE)
            points.append(first)
            older.append(whole)
            memory.append(max(added))
    report("Review of a game just played, slowest", max(fresh), "s", most=1.5)
    report("Review of an older game, its points, slowest", max(points), "s")
    report("Review of an older game, whole, slowest", max(older), "s", most=6)
    report("Memory beyond that of the first dice, peak", max(memory) / 1e6, "MB", most=150)


@contextlib.contextmanager
def _added_memory(browser: Browser) -> Iterator[list[int]]:
    """Samples how far the processes that hold the page and its workers have grown."""
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [psutil.Process(one["id"]) for one in listed if one["type"] == "renderer"]

    def resident() -> int:
        total = 0
        for renderer in renderers:
            with contextlib.suppress(psutil.NoSuchProcess):
                total += max(0, renderer.memory_info().rss - before[renderer])
        return total

    def sample() -> None:
        while not ended.wait(0.05):
            added.append(resident())

    before = {renderer: renderer.memory_info().rss for renderer in renderers}
    added: list[int] = []
    ended = threading.Event()
    threading.Thread(target=sample, daemon=True).start()
    try:
        yield added
    finally:
        ended.set()
