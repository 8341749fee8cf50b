"""A solve in the page's worker, not slowed, beside the native one."""

from statistics import median

from goals import report
from page_memory import added_memory
from playwright.sync_api import Browser
from processes import job

import five_dice
from five_dice.site.assembly import site_files

_RUNS = 7
_WORKER = next(name for name in site_files() if name.endswith("/core-worker.js"))
_START = """async (address) => {
    const worker = new Worker(address, { type: "module" });
    const answer = () => new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        data.progress || (data.error ? reject(new Error(data.error)) : resolve(data.answer));
    });
    await answer();
    window.ask = (name, fields) => {
      worker.postMessage({ id: 0, name, fields });
      return answer();
    };
}"""
# The house-rules form asks for nothing but the mean. Asked again, it does all but plan and solve.
_SOLVE = """async (rules) => {
    const draft = await ask("rules.start", { rules });
    await ask("rules.check", { draft });
    const times = [performance.now()];
    const mean = await ask("rules.mean", { draft });
    times.push(performance.now());
    await ask("rules.mean", { draft });
    return [(2 * times[1] - times[0] - performance.now()) / 1000, mean];
}"""


def measure(browser: Browser, site: str) -> None:
    for rules in ("five-dice", "yahtzee", "yatzy"):
        runs = [
            (*_in_a_new_worker(browser, site, rules), job("solve", rules, 3).cpu)
            for _ in range(_RUNS)
        ]
        first, seconds, memory, native = zip(*runs, strict=True)
        report(f"Native solve, {rules}, CPU", median(native), "s")
        report("  in the worker, plan included", median(seconds), "s")
        report("  against native", median(seconds) / median(native), "times")
        report("  memory added, peak", max(memory) / 1e6, "MB", most=100)
    report("A worker's first solve, classic, while its code is compiled", median(first), "s")


def _in_a_new_worker(browser: Browser, site: str, rules: str) -> tuple[float, float, int]:
    """Another solve comes first, since the native one is timed with its kernel compiled too."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(site + "manifest.json")  # any address of the site that runs no script
        page.evaluate(_START, site + _WORKER)
        first, _ = page.evaluate(_SOLVE, five_dice.load_rules("classic").spec)
        page.wait_for_timeout(300)
        with added_memory(browser) as added:
            seconds, mean = page.evaluate(_SOLVE, five_dice.load_rules(rules).spec)
            page.wait_for_timeout(100)
    assert mean == f"{five_dice.solve(rules).expected_total:.1f}"
    return first, seconds, max(added)
