import json
import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

import five_dice
from five_dice.site.folder import write_site
from five_dice.solver.reporting import quiet
from tests.browser.static_host import StaticHost
from tests.games import BOXES, PERFECT, ROOT

pytestmark = pytest.mark.offline

STORED = ROOT / "tests/stored"
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map(({ url }) => url)))).flat()"""


@pytest.fixture
def own_host(tmp_path):
    host = StaticHost(tmp_path)
    host.site = tmp_path / "games" / "dice"
    yield host
    host.stop()


def update(player, site):
    """Until the version that now lies in `site` has taken over the open page."""
    for path in site.iterdir():  # this host's clock counts whole seconds
        os.utime(path, (time.time() + 60,) * 2)
    player.page.evaluate("""async () => {
        navigator.serviceWorker.addEventListener("controllerchange", () => (self.updated = true));
        (await navigator.serviceWorker.ready).update();
    }""")
    player.wait_until("self.updated")


def review(player):
    player.button("Review").click()
    return player.page.locator("dialog[open]")


def cached(player):
    return {url.removeprefix(player.address) for url in player.page.evaluate(CACHED)}


def hosted(site):
    """What a player of English needs."""
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    files -= {name for name in files if re.search(r"languages/(?!en/)|manifest\.\w+\.json", name)}
    return files - {"service-worker.js", ".five-dice-build.json"}


def test_one_visit_to_the_guide_keeps_every_page_and_rule_set(player, host, built):
    player.visit("guide.html").wait_until_cached()
    assert cached(player) == hosted(built / "games/dice")
    host.stop()
    expect(player.visit("progress").page.locator("h1")).to_have_text("Progress")
    player.start(*["23456"] * 12, rules="yacht")
    for box in player.page.locator("#game [data-box]").all():
        box.click()
    expect(review(player)).to_contain_text("Your score")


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
    expect(player.page.locator("dialog[open]")).to_contain_text("Lost with 110")
    player.reload().wait_until_cached()


def test_an_update_spoils_no_open_page_and_then_replaces_the_cache(new_player, own_host, built):
    shutil.copytree(built / "games/dice", own_host.site)
    player = new_player(address=own_host.address).start(*PERFECT.values())
    player.wait_until_cached()
    player.page.evaluate("caches.open('another app')")

    write_site(own_host.site, quiet, five_dice.load_rules("yatzy"))
    update(player, own_host.site)
    own_host.stop()
    player.take(*BOXES)
    expect(review(player)).to_contain_text("Won with 375")

    player.visit("help.html").wait_until_cached()
    expect(player.page.locator("main")).to_contain_text("Yatzy")
    assert {name for name in cached(player) if "/chances-" not in name} == hosted(own_host.site)
    assert player.page.evaluate("caches.has('another app')")


def test_the_first_release_hands_over_its_game_and_its_caches(new_player, own_host, built):
    """The frozen site is that release's service worker, with a stand-in for each kind of file."""
    shutil.copytree(STORED / "site-1", own_host.site)
    player = new_player(address=own_host.address).visit("")
    player.wait_until_cached()
    session = json.loads((STORED / "format-1.json").read_text())["session"]
    player.page.evaluate("(text) => sessionStorage.setItem('five-dice:session', text)", session)
    player.page.evaluate("sessionStorage.setItem('five-dice:ticket', 'closed-five-dice-a1')")

    shutil.rmtree(own_host.site)
    shutil.copytree(built / "games/dice", own_host.site)
    update(player, own_host.site)
    for name in ("app-0000000001/page.js", "made/solver-0000000001.wasm"):
        fetched = player.page.evaluate("(name) => fetch(name).then((got) => got.text())", name)
        assert fetched == (STORED / "site-1" / name).read_text()

    assert player.reload().text("round") == "3 of 13"
    player.wait_until_cached()
    assert cached(player) == hosted(own_host.site)


def test_a_cleared_cache_is_filled_again_and_only_then_ready(player, host, built):
    player.visit("help.html").wait_until_cached()
    player.page.evaluate(
        "caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))"
    )
    host.blocked.add("pad.html")
    player.visit("help.html").wait_until("document.documentElement.dataset.offline")
    assert player.page.get_attribute("html", "data-offline") == "incomplete"

    host.blocked.clear()
    player.visit("help.html").wait_until_cached()
    assert cached(player) == hosted(built / "games/dice")
