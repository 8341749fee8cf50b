import io
import os
import re
import time

import pytest
from PIL import Image
from playwright.sync_api import expect

from five_dice.site import assembly, folder
from five_dice.solver.reporting import quiet
from tests.browser.conftest import StaticHost
from tests.games import BOXES, PERFECT


@pytest.mark.parametrize(
    ("file", "why"),
    [
        ("micropython.wasm", "Python runtime could not be downloaded"),
        ("micropython.js", "Python runtime could not be downloaded"),
        ("game.json", "rules could not be downloaded"),
        ("controls.js", "has not arrived"),
    ],
)
def test_the_sheet_shows_first_and_a_failure_says_why(player, host, file, why):
    host.blocked.add(file)
    page = player.visit("").page
    expect(player.button("Three of a kind")).to_be_visible()
    expect(page.get_by_text(why)).to_be_visible()
    player.faults.clear()  # the runtime reports its own failure
    host.blocked.clear()
    page.get_by_role("link", name="Try again").click()
    assert len(player.ready().dice) == 5


def test_a_late_table_holds_up_neither_play_nor_the_service_worker(player, host):
    host.blocked.add("table-")
    player.lose().wait_until("navigator.serviceWorker.controller !== null")
    player.button("Review").click()
    host.blocked.clear()
    expect(player.page.locator(".headline")).to_contain_text("you scored 110")


def test_it_is_installable(player):
    page = player.visit("").ready().page
    manifest = page.request.get(
        player.address + page.get_attribute("[rel=manifest]", "href")
    ).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    for icon in manifest["icons"]:
        image = Image.open(io.BytesIO(page.request.get(player.address + icon["src"]).body()))
        assert "{}x{}".format(*image.size) == icon["sizes"]
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []


def test_the_policy_stops_inline_scripts(player):
    page = player.visit("").ready().page
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert page.evaluate("typeof ran") == "undefined"
    player.faults.clear()


def test_an_update_replaces_the_cache_and_spoils_no_game(new_player, tmp_path, monkeypatch):
    site = tmp_path / "games" / "dice"
    folder.write_site(site, quiet)
    host = StaticHost(tmp_path)
    player = new_player(address=host.address).start(*PERFECT.values())
    player.wait_until_cached()
    player.take(*BOXES[:-1])
    player.page.evaluate("caches.open('another app')")
    (old,) = (path.name for path in site.glob("app-*"))

    read = assembly._read_folder
    monkeypatch.setattr(assembly, "_read_folder", lambda path: read(path) | {"new.css": b""})
    folder.write_site(site, quiet)
    for path in site.iterdir():  # this host's clock counts whole seconds
        os.utime(path, (time.time() + 5,) * 2)
    (new,) = (path.name for path in site.glob("app-*"))
    player.reload().wait_until(f"caches.keys().then((names) => !names.join().includes('{old}'))")

    player.take("chance")
    player.button("Review").click()
    expect(player.page.locator(".headline")).to_contain_text("you scored 375")
    host.stop()
    assert (player.reload().text("total"), player.text("best")) == ("375", "375")
    assert set(re.findall(r"app-\w+", player.page.content())) == {new}
    assert player.page.evaluate("caches.has('another app')")
