"""The review of a game just played, and of the same game on a later visit."""

import random
from functools import partial

from goals import report
from page_memory import added_memory
from phone import Phone
from playwright.sync_api import Browser

_GAMES, _STEPS = 2, 20
_POINTS, _WHOLE = "dialog.review .sum", "dialog.review .chart"
_FORGET = """async () => {
    for (const name of await caches.keys()) if (name.includes("chances")) await caches.delete(name);
}"""


def measure(browser: Browser, site: str) -> None:
    fresh, steps, later, unkept, memory = [], [], [], [], []
    for game in range(_GAMES):
        with Phone(browser, site) as phone:
            phone.first_dice()
            with added_memory(browser) as added:
                phone.settle()
                phone.play_game(random.Random(game))
                fresh += phone.timed(partial(phone.tap, ".review-game"), _WHOLE)
                steps += _steps(phone)
                later.append(_from_progress(phone))
                phone.page.evaluate(_FORGET)
                unkept.append(_from_progress(phone))
            memory.append(max(added))
    report("Review of a game just played, slowest", max(fresh), "s", most=1)
    report("  a step, slowest", 1000 * max(steps), "ms", most=100)
    report("Review of an older game, its points, slowest", max(t[0] for t in later + unkept), "s")
    report("  whole, slowest", max(times[1] for times in later), "s", most=6)
    report("  whole, if never reviewed on this device", max(t[1] for t in unkept), "s", most=6)
    report("Memory beyond that of the first dice, peak", max(memory) / 1e6, "MB", most=150)


def _steps(phone: Phone) -> list[float]:
    """Straight after the review has opened."""
    times = []
    for step in range(_STEPS):
        forward = partial(phone.tap, 'dialog.review [aria-label="Forward"]')
        times += phone.timed(forward, f'.replay[data-step="{step}"]')
    return times


def _from_progress(phone: Phone) -> list[float]:
    phone.visit("progress.html")
    phone.settle()
    return phone.timed(partial(phone.tap, 'button[aria-label^="Review"]'), _POINTS, _WHOLE)
