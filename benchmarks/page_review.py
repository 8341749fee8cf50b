"""The review of a game just played, and of the same game on a later visit."""

import random
from functools import partial

from goals import report
from page_memory import added_memory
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
            with added_memory(browser) as added:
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
