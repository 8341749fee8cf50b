import contextlib
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from five_dice.site.folder import write_site
from five_dice.solver.reporting import quiet
from scripts import browsers, chromium
from tests.browser.drivers import Firefox, WebKit
from tests.browser.player import Player
from tests.browser.static_host import StaticHost
from tests.browser.visitor import Visitor

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    """A missing browser fails the tests that need it."""
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, browsers.chromium())


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    write_site(root / "games" / "dice", quiet)
    return root


@pytest.fixture
def host(built):
    host = StaticHost(built)
    yield host
    host.stop()


@pytest.fixture
def new_player(request, browser, host):
    """Players on a small phone. None may meet an error, or reach another origin."""
    players = []
    usual = {
        "viewport": {"width": 360, "height": 640},
        "service_workers": "allow" if request.node.get_closest_marker("offline") else "block",
    }

    def make(script="", address=host.address, **options):
        context = browser.new_context(**usual | options)
        players.append(Player.in_new_context(context, address, script))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="session")
def driver_of(tmp_path_factory):
    """Starts each other engine once. A missing one is left out, but fails under CI=true."""
    kinds = {"Firefox": (Firefox, browsers.firefox()), "WebKit": (WebKit, browsers.webkit())}
    running = {}

    def driver(name):
        kind, program = kinds[name]
        if not program:
            report = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
            report(browsers.how_to_get(name))
        if name not in running:
            running[name] = kind(program, tmp_path_factory.mktemp(name), at_the_end)
        return running[name]

    with contextlib.ExitStack() as at_the_end:
        yield driver


@pytest.fixture(params=["Firefox", "WebKit"])
def visitor(request, driver_of, host):
    """A newcomer in each of the other engines: the host's port is an origin of its own."""
    visitor = Visitor(driver_of(request.param), host)
    yield visitor
    visitor.leave()
