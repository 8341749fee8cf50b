"""The page on a slowed phone, beside a page that only starts the runtime.

Chromium slows the main thread only. So the time spent waiting for the coach's worker is
counted four times over. docs/speed.md has the method.
"""

import os
import random
import re
import statistics
import subprocess
import sys
import threading
import time
from http import HTTPStatus

from goals import report
from playwright.sync_api import Browser, Page, sync_playwright

from five_dice.site.assembly import site_files
from five_dice.site.server import SiteServer

_VISITS, _GAMES = 9, 10
_SLOWDOWN = 4
_SECONDS_BETWEEN_TAPS = 0.25
_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 0}
_RUNTIME = next(name for name in site_files() if name.endswith(".wasm")).split("/")[0]
_BARE = {
    "bare.html": f"""<!doctype html>
        <link rel=preload href={_RUNTIME}/micropython.wasm as=fetch crossorigin>
        <link rel=modulepreload href={_RUNTIME}/micropython.js>
        <script type=module src=bare.js></script>""",
    "bare.js": f"""import {{ loadMicroPython }} from "./{_RUNTIME}/micropython.js";
        (await loadMicroPython()).runPython("1");
        document.body.append(Object.assign(document.createElement("p"), {{ id: "throw" }}));""",
}
# Notes when things are painted, and when the worker is at work.
_STOPWATCH = """
    const painted = () => new Promise((done) => requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(0);
    }));
    const shown = (selector) => new Promise((done) => {
      const watcher = new MutationObserver(() => {
        if (document.querySelector(selector)) { watcher.disconnect(); done(painted()); }
      });
      watcher.observe(document, { childList: true, attributes: true, subtree: true });
    });
    let asked = 0, since = 0, worked = 0;
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
          if (data.id >= 0 && --asked === 0) worked += performance.now() - since;
        });
      }
      postMessage(message) {
        if (asked++ === 0) since = performance.now();
        super.postMessage(message);
      }
    };
    window.watch = { firstDice: shown("#throw:not([hidden])"), taps: [] };
    window.watch.until = (selector) => {
      worked = 0;
      window.watch.next = shown(selector).then((end) => [end - window.watch.lastTap, worked]);
    };
    addEventListener("click", ({ timeStamp }) => {
      window.watch.lastTap = timeStamp;
      painted().then((end) => window.watch.taps.push(end - timeStamp));
    }, true);
"""


class _Server(SiteServer):
    def look_up(self, name: str) -> bytes | HTTPStatus:
        return _BARE[name].encode() if name in _BARE else super().look_up(name)


def phone(browser: Browser) -> Page:
    context = browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True)
    context.add_init_script(_STOPWATCH)
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", _NETWORK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
    return page


def first_dice(page: Page, address: str) -> float:
    time.sleep(0.5)  # the browser is still closing the last page
    page.goto(address, wait_until="commit")
    return float(page.evaluate("watch.firstDice")) / 1000


def settle(page: Page) -> None:
    """Until the site and the table are cached, and the coach is idle."""
    while page.evaluate(
        "Promise.all([navigator.serviceWorker.ready, caches.keys()]).then(async ([, names]) =>"
        " (await Promise.all(names.map(async (n) => (await (await caches.open(n)).keys()).length)))"
        ".filter(Boolean).length < 2)"
    ):
        time.sleep(0.2)
    time.sleep(1.5)


def tap(page: Page, selector: str) -> None:
    """At a brisk player's pace, and without Playwright's own checks on the slowed thread."""
    x, y = page.evaluate(
        "(s) => { const r = document.querySelector(s).getBoundingClientRect();"
        " return [r.x + r.width / 2, r.y + r.height / 2] }",
        selector,
    )
    time.sleep(_SECONDS_BETWEEN_TAPS)
    page.touchscreen.tap(x, y)


def waited(page: Page) -> float:
    milliseconds, in_worker = page.evaluate("watch.next")
    return float(milliseconds + (_SLOWDOWN - 1) * in_worker)


def loading(browser: Browser, address: str) -> None:
    bare, first, again, sizes = [], [], [], []
    for _ in range(_VISITS):
        page = phone(browser)
        bare.append(first_dice(page, address + "bare.html"))
        page.context.close()
        page = phone(browser)
        first.append(first_dice(page, address))
        sizes.append(
            page.evaluate(
                "(end) => performance.getEntries()"
                ".filter((e) => e.transferSize && e.startTime < end)"
                ".reduce((sum, e) => sum + e.transferSize, 0)",
                first[-1] * 1000,
            )
        )
        settle(page)
        page.goto("about:blank")
        again.append(first_dice(page, address))
        page.context.close()
    report("Peer: the bare runtime started, first visit", statistics.median(bare), "s")
    report("First dice, first visit", statistics.median(first), "s", most=2)
    report("First dice, return", statistics.median(again), "s", most=0.5)
    report("Fetched before the first dice", max(sizes) / 1000, "kB", most=300)


def playing(browser: Browser, address: str) -> None:
    page, choices = phone(browser), random.Random(1)
    first_dice(page, address)
    settle(page)
    reviews: dict[bool, list[float]] = {False: [], True: []}
    for game in range(_GAMES):
        boxes = re.findall(r'data-box="([a-z-]+)"', page.content())
        choices.shuffle(boxes)
        wide_ending = game % 2 == 1
        if wide_ending:
            boxes.sort(key=lambda box: box in ("chance", "three-of-a-kind"))
        for box in boxes:
            for _ in range(2):
                tap(page, f'[data-die="{choices.randrange(5)}"]')
                tap(page, "#roll")
            if box == boxes[-1]:
                page.evaluate("watch.until('.sum')")
            tap(page, f'[data-box="{box}"]')
        page.get_by_role("button", name="Review").dispatch_event("click")
        reviews[wide_ending].append(waited(page) / 1000)
        page.keyboard.press("Escape")
        tap(page, "#new")
    taps = page.evaluate("watch.taps")
    report("A tap painted, median", statistics.median(taps), "ms", most=50)
    report("A tap painted, 95th percentile", statistics.quantiles(taps, n=20)[-1], "ms", most=50)
    report("Review, slowest", max(reviews[False]), "s", most=1.5)
    report("Review, Chance and Three of a kind last, slowest", max(reviews[True]), "s", most=1.5)

    page.goto(address + "advisor.html")
    settle(page)
    advice = []
    for _ in range(13):
        for die in range(5):
            if die == 4:
                time.sleep(_SECONDS_BETWEEN_TAPS)
                page.evaluate("watch.until('#advice:not([hidden])')")
            tap(page, f'[data-add="{choices.randint(1, 6)}"]')
        advice.append(waited(page))
        for control in ("#more", "[data-move]:not([data-move^=keep])", "#more"):
            page.locator(control).first.dispatch_event("click")
        page.wait_for_selector("#advice", state="hidden")
        page.evaluate("scrollTo(0, 0)")
    report("Advice, median", statistics.median(advice), "ms", most=150)
    report("Advice, slowest", max(advice), "ms", most=150)


def serving() -> None:
    started = time.perf_counter()
    command = [sys.executable, "-m", "five_dice", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        if process.stdout and process.stdout.readline():
            report("`five-dice` ready to serve", time.perf_counter() - started, "s")
        process.terminate()


def main() -> None:
    serving()
    with _Server(0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM"))
        loading(browser, server.address)
        playing(browser, server.address)
        server.shutdown()


if __name__ == "__main__":
    main()
