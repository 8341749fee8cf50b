"""Runs a terminal app of 80 by 24 under a script of keys, and reads its screen."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_app(make_app, script):
    async def run():
        async with make_app().run_test(size=(80, 24)) as pilot:
            await script(pilot)

    # On a thread of its own, because Playwright keeps an event loop running on the main one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, run()).result()


async def screen(pilot):
    """What is drawn, without its spacing."""
    await pilot.pause()
    strips = pilot.app.screen._compositor.render_strips()
    return " ".join(" ".join(strip.text for strip in strips).split())


async def shows(pilot, text):
    for _ in range(240):
        if text in await screen(pilot):
            return
        await pilot.pause(0.25)
    raise AssertionError(f"{text!r} never showed in: {await screen(pilot)}")


async def take_all(pilot, count=13):
    await pilot.press(*["down", "enter"] * count)
