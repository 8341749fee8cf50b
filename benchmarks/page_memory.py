"""How much memory a page takes."""

import contextlib
import threading
from collections.abc import Iterator

import psutil
from playwright.sync_api import Browser


@contextlib.contextmanager
def added_memory(browser: Browser) -> Iterator[list[int]]:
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
