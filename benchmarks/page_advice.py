"""The advisor: a newcomer's first advice, and then that of a whole game."""

import json
import random
from functools import partial
from statistics import median

from goals import report
from phone import SLOWDOWN, Phone
from playwright.sync_api import Browser
from slow_link import slow_link

_VISITS = 2
_ADVICE = "[data-move]"
# Someone who taps in their dice as soon as the page takes them.
_EAGER = """
    watch.advice = watch.shown("[data-move]");
    const tapping = setInterval(() => {
      const entered = document.querySelectorAll('[data-die][data-face]:not([data-face="0"])');
      if (entered.length === 5) clearInterval(tapping);
      else document.querySelector(`[data-add="${"12344"[entered.length]}"]`)?.click();
    }, 100);
"""


def measure(browser: Browser, site: str) -> None:
    first = median(_first_advice(browser, site) for _ in range(_VISITS))
    report("First advice, first visit", first, "s")
    later = _later_advice(browser, site)
    report("Later advice, median", 1000 * median(later), "ms", most=150)
    report("Later advice, slowest", 1000 * max(later), "ms", most=150)


def _first_advice(browser: Browser, site: str) -> float:
    """The worker also waits for downloads here, so its CPU time is taken from a trace."""
    with slow_link(site) as address, Phone(browser, address, slow_network=False) as phone:
        browser.start_tracing(page=phone.page, categories=["toplevel"])
        phone.visit("advisor.html")
        phone.page.evaluate(f"() => {{ {_EAGER} }}")
        shown = phone.page.evaluate("watch.advice") / 1000
        events = json.loads(browser.stop_tracing())["traceEvents"]
    workers = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"].startswith("DedicatedWorker")
    }
    worked = sum(
        event.get("tdur", 0)
        for event in events
        if (event["pid"], event["tid"]) in workers and event["name"].endswith("::RunTask")
    )
    assert worked, "the trace shows no work in a worker"
    return float(shown + (SLOWDOWN - 1) * worked / 1e6)


def _later_advice(browser: Browser, address: str) -> list[float]:
    choices, times = random.Random(1), []
    with Phone(browser, address) as phone:
        phone.visit("advisor.html")
        phone.settle()
        boxes = phone.page.locator(".sheet [data-box]").evaluate_all(
            "(boxes) => boxes.map((box) => box.dataset.box)"
        )
        for box in choices.sample(boxes, len(boxes)):
            *keys, last = (f'[data-add="{choices.randint(1, 6)}"]' for _ in range(5))
            for key in keys:
                phone.tap(key)
            times += phone.timed(partial(phone.tap, last), _ADVICE)
            phone.tap(f'.sheet [data-box="{box}"]')
    return times[1:]
