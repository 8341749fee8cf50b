import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from five_dice.site.folder import write_site
from five_dice.solver.reporting import quiet
from scripts.environment import system_chromium
from tests.browser.player import Player

expect.set_options(timeout=20_000)


class StaticHost(ThreadingHTTPServer):
    """A plain static host, with the site under a sub-path. It refuses names that are `blocked`."""

    request_queue_size = 64

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if any(name in self.path for name in self.server.blocked):
                self.send_error(503)
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), functools.partial(self.Handler, directory=root))
        self.blocked = set()
        self.address = f"http://127.0.0.1:{self.server_port}/games/dice/"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()


@pytest.fixture(scope="session")
def browser():
    """A missing browser fails the tests that need it."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=system_chromium())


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
def new_player(browser, host):
    """Players on a small phone. None may meet an error, or reach another origin."""
    players = []

    def make(script="", address=host.address, **options):
        context = browser.new_context(**{"viewport": {"width": 360, "height": 640}} | options)
        players.append(Player.in_new_context(context, address, script))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def player(new_player):
    return new_player()
