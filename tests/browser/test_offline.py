import os
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

import five_dice
from benchmarks import release
from five_dice.site.folder import write_site
from five_dice.solver.reporting import quiet
from tests.browser.static_host import StaticHost
from tests.games import BOXES, PERFECT

CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat()"""


@pytest.fixture
def own_host(tmp_path):
    host = StaticHost(tmp_path)
    host.site = tmp_path / "games" / "dice"
    yield host
    host.stop()


def publish(site, rules="five-dice"):
    write_site(site, quiet, five_dice.load_rules(rules))
    for path in site.iterdir():  # this host's clock counts whole seconds
        os.utime(path, (time.time() + 60,) * 2)


def review(player):
    player.button("Review").click()
    return player.page.locator("dialog[open]")


def cached(player):
    return {url.removeprefix(player.address) for url in player.page.evaluate(CACHED)}


def hosted(site):
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    return files - {"service-worker.js", ".five-dice-build.json"}


def test_one_visit_to_the_guide_keeps_every_page_and_rule_set(player, host, built):
    player.visit("guide.html").wait_until_cached()
    assert cached(player) == hosted(built / "games/dice")
    host.stop()
    expect(player.visit("progress").page.locator("h1")).to_have_text("Progress")
    player.start(*["23456"] * 12, rules="yacht")
    for box in player.page.locator("#game [data-box]").all():
        box.click()
    expect(review(player)).to_contain_text("scored")


def test_a_late_solver_holds_up_neither_play_nor_caching_and_its_absence_is_explained(player, host):
    host.blocked.add("solver/")
    player.lose().wait_until("navigator.serviceWorker.controller !== null")
    player.page.context.set_offline(True)
    host.unreachable = True
    expect(review(player.reload())).to_contain_text("network")

    host.blocked.clear()
    host.unreachable = False
    player.page.context.set_offline(False)
    player.button("Try again").click()
    expect(player.page.locator("dialog[open]")).to_contain_text("scored 110")
    player.reload().wait_until_cached()


def test_an_update_spoils_no_open_page_and_then_replaces_the_cache(new_player, own_host, built):
    shutil.copytree(built / "games/dice", own_host.site)
    player = new_player(address=own_host.address).start(*PERFECT.values())
    player.wait_until_cached()
    player.page.evaluate("caches.open('another app')")
    player.page.evaluate(
        "void (navigator.serviceWorker.oncontrollerchange = () => self.updated = true)"
    )

    publish(own_host.site, "yatzy")
    player.page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
    player.wait_until("self.updated")
    own_host.stop()
    player.take(*BOXES)
    expect(review(player)).to_contain_text("scored 375")

    player.visit("help.html").wait_until_cached()
    expect(player.page.locator("main")).to_contain_text("Yatzy")
    assert {name for name in cached(player) if "/chances-" not in name} == hosted(own_host.site)
    assert player.page.evaluate("caches.has('another app')")


@pytest.mark.skipif(not release.available(), reason="the clone lacks the earlier release")
def test_the_earlier_release_hands_over_its_game_and_its_caches(new_player, own_host):
    with release.unpacked() as environment:
        command = [sys.executable, "-m", "five_dice", "build", own_host.site]
        subprocess.run(command, env=environment, check=True, capture_output=True)
    player = new_player(address=own_host.address).start(*PERFECT.values())
    player.take(*BOXES[:6])
    player.wait_until(f"({CACHED})().then((all) => all.some((url) => url.includes('/table-')))")
    player.wait_until("navigator.serviceWorker.controller !== null")
    player.page.evaluate(
        "void (navigator.serviceWorker.oncontrollerchange = () => self.updated = true)"
    )

    publish(own_host.site)
    player.page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
    player.wait_until("self.updated")
    assert player.reload().text("total") == "140"
    player.wait_until_cached()
    assert cached(player) == hosted(own_host.site)
    own_host.stop()
    player.reload().take(*BOXES[6:])
    expect(review(player)).to_contain_text("scored")
