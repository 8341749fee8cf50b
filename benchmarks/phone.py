"""A slowed phone, played by Chromium.

Chromium slows the main thread only. So the time spent waiting for the worker is counted four
times over.
"""

import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

SLOWDOWN = 4

_SECONDS_BETWEEN_TAPS = 0.25
_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 0}
_STOPWATCH = Path(__file__).with_name("stopwatch.js")
# The earlier release gives no sign, and is cached when its two caches hold something.
_IS_CACHED = """async () => {
    const names = await caches.keys();
    const held = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return navigator.serviceWorker.controller && held.filter((keys) => keys.length).length > 1;
}"""


class Phone:
    """Has never visited the site."""

    def __init__(self, browser: Browser, address: str) -> None:
        self.address = address
        context = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
        context.add_init_script(path=_STOPWATCH)
        self.page = context.new_page()
        session = context.new_cdp_session(self.page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", _NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    def __enter__(self) -> "Phone":
        return self

    def __exit__(self, *_: object) -> None:
        self.page.context.close()

    def visit(self, name: str = "") -> None:
        time.sleep(0.5)  # the browser is still closing the last page
        self.page.goto(self.address + name, wait_until="commit")

    def first_dice(self, name: str = "") -> float:
        """Seconds from asking for the page until its dice are painted."""
        self.visit(name)
        return float(self.page.evaluate("watch.firstDice")) / 1000

    def settle(self) -> None:
        """Until the site is cached, and the worker idle."""
        self.wait_for(_IS_CACHED)
        time.sleep(1)
        self.wait_for("watch.idle()")

    def wait_for(self, script: str) -> Any:
        give_up = time.monotonic() + 120
        while not (found := self.page.evaluate(script)):
            if time.monotonic() > give_up:
                raise TimeoutError(f"never true: {script}")
            time.sleep(0.1)
        return found

    def tap(self, selector: str) -> None:
        """At a brisk player's pace, and without Playwright's own checks on the slowed thread."""
        x, y = self.page.locator(selector).first.evaluate(
            "(node) => { node.scrollIntoView({ block: 'nearest' });"
            " const { x, y, width, height } = node.getBoundingClientRect();"
            " return [x + width / 2, y + height / 2] }"
        )
        time.sleep(_SECONDS_BETWEEN_TAPS)
        self.page.touchscreen.tap(x, y)

    def timed_tap(self, selector: str, *results: str) -> list[float]:
        """Seconds from the tap until each of the results is painted."""
        self.page.evaluate("(results) => { watch.next = results.map(watch.until) }", results)
        self.tap(selector)
        times = self.page.evaluate("Promise.all(watch.next)")
        return [(whole + (SLOWDOWN - 1) * in_worker) / 1000 for whole, in_worker in times]
