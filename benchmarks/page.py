"""The pages on a slowed phone. Name parts to run only those. docs/speed.md has the method."""

import os
import sys

import chromium
import page_advice
import page_loading
import page_pauses
import page_review
import page_solving
import page_storage
import page_taps
from playwright.sync_api import sync_playwright
from sites import served

PARTS = {
    "loading": page_loading.measure,
    "taps": page_taps.measure,
    "solving": page_solving.measure,
    "advice": page_advice.measure,
    "review": page_review.measure,
    "storage": page_storage.measure,
    "puzzles": page_pauses.measure_puzzles,
    "computers": page_pauses.measure_computers,
}


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"No part is called {unknown[0]}; choose from {', '.join(PARTS)}.")
    with served() as site, sync_playwright() as playwright:
        browser = chromium.launch(playwright, os.environ.get("CHROMIUM"))
        for name in names or PARTS:
            PARTS[name](browser, site)


if __name__ == "__main__":
    main(sys.argv[1:])
