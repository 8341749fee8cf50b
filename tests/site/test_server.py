import gzip
import http.client
import re
import signal
import socket
import subprocess
import sys
import threading

import pytest

from five_dice.site import coach_table
from five_dice.site.assembly import core_sources, site_files
from five_dice.site.server import SiteServer
from tests.games import ROOT


@pytest.fixture(scope="module")
def server():
    with SiteServer(0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def get(server, path, **headers):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    return response, response.read()


def test_it_serves_every_file_on_this_computer_only(server, small_table):
    assert server.server_address[0] == "127.0.0.1"
    for name, data in (site_files() | {coach_table.name(): small_table}).items():
        assert gzip.decompress(get(server, "/" + name, Accept_Encoding="gzip")[1]) == data
    response, body = get(server, "/?from=home")
    assert body == site_files()["index.html"]
    assert "default-src 'self'" in response.getheader("Content-Security-Policy")
    assert get(server, "/", If_None_Match=response.getheader("ETag"))[0].status == 304


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../server.py", "/%2e%2e/x", "/static/"])
def test_it_serves_nothing_else(server, path):
    assert get(server, path)[0].status == 404


def test_the_page_gets_the_very_files_and_the_game_gets_no_coach():
    for name, source in (core_sources("app/game_door") | core_sources("app/coach_door")).items():
        assert source == (ROOT / "src/five_dice/core" / name).read_text("utf-8")
    assert not [
        name for name in core_sources("app/game_door") if name.startswith(("coach", "review"))
    ]


def test_a_taken_port_names_the_flag(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = command("--port", taken.getsockname()[1], "--no-open")
    assert outcome.status == 1
    assert re.fullmatch(r"five-dice: port \d+ is taken.*--port N\n", outcome.err)


def test_the_command_opens_the_browser_and_stops_cleanly(empty_cache, monkeypatch):
    monkeypatch.setenv("BROWSER", "echo opened %s")
    command = [sys.executable, "-m", "five_dice", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        lines = [process.stdout.readline() for _ in range(3)]
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == ""
    address = re.search(r"http://127\.0\.0\.1:\d+/", lines[0])[0]
    assert (lines[2], process.returncode) == (f"opened {address}\n", 0)
