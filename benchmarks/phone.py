"""A slowed phone, played by Chromium.

Chromium slows the main thread only. So the time from asking the worker until it sends its answer
is counted four times over.
"""

import contextlib
import random
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Worker

SLOWDOWN = 4
LATENCY_SECONDS, BYTES_A_SECOND = 0.15, 200_000

_SECONDS_BETWEEN_TAPS = 0.25
_NETWORK = {
    "offline": False,
    "latency": 1000 * LATENCY_SECONDS,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": 0,
}
_STOPWATCH = Path(__file__).with_name("stopwatch.js")
_IS_CACHED = "document.documentElement.dataset.offline === 'ready'"
_IN_TIME = "Promise.race([Promise.all(watch.next), new Promise((end) => setTimeout(end, 1000))])"
_COPY_NAME = "app-copy.html"  # the service worker serves such a name from any cache
_COPY = """async ([name, script]) => {
    const copy = document.documentElement.cloneNode(true);
    for (const part of copy.querySelectorAll("script, link[rel$=preload], [http-equiv]")) {
        part.remove();
    }
    const page = `<!doctype html>${copy.outerHTML}<script>${script}</script>`;
    const headers = { "Content-Type": "text/html" };
    await (await caches.open("copies")).put(name, new Response(page, { headers }));
}"""
_STAMP = """() => {
    const post = postMessage;
    const now = () => performance.timeOrigin + performance.now();
    self.postMessage = (data, ports) => post({ ...data, sentAt: now() }, ports);
}"""


def _stamp_answers(worker: Worker) -> None:
    with contextlib.suppress(Error):  # its page has gone
        worker.evaluate(_STAMP)


class Phone:
    """Has never visited the site."""

    def __init__(self, browser: Browser, address: str, slow_network: bool = True) -> None:
        self.address = address
        context = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
        context.add_init_script(path=_STOPWATCH)
        self.page = context.new_page()
        self.page.on("worker", _stamp_answers)
        session = context.new_cdp_session(self.page)
        if slow_network:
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

    def copy_board(self, script: str = "") -> str:
        """Caches the page's markup as it is now, with no script but this, and gives its name."""
        self.page.evaluate(_COPY, [_COPY_NAME, script])
        return _COPY_NAME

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

    def timed(self, act: Callable[[], object], *results: str) -> list[float]:
        """Seconds from the last tap or key until each result is painted: see `stopwatch.js`."""
        self.page.evaluate("(results) => { watch.next = results.map(watch.until) }", results)
        act()
        return [time / 1000 for time in self.wait_for(_IN_TIME)]

    def play_game(self, choices: random.Random) -> None:
        """Every throw is used, with a die held or released before it."""
        boxes = self.page.locator("#game [data-box]").evaluate_all(
            "(boxes) => boxes.map((box) => box.dataset.box)"
        )
        for box in choices.sample(boxes, len(boxes)):
            for _ in range(2):
                self.tap(f'#game [data-die="{choices.randrange(5)}"]')
                self.tap("#roll")
            self.tap(f'#game [data-box="{box}"]')
