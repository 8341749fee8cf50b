import gzip
import html
import http.client
import re
import signal
import socket
import subprocess
import sys
import threading

import pytest

from five_dice.site.assembly import SOLVER_FOLDER, site_files
from five_dice.site.server import SiteServer
from five_dice.site.solver_files import solver_files
from five_dice.solver.reporting import quiet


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


def test_it_serves_every_file_on_this_computer_only(server):
    assert server.server_address[0] == "127.0.0.1"
    slow = {SOLVER_FOLDER + name: make(quiet) for name, make in solver_files().items()}
    for name, data in (site_files() | slow).items():
        assert gzip.decompress(get(server, "/" + name, Accept_Encoding="gzip")[1]) == data
    response, body = get(server, "/?from=home")
    assert body == site_files()["index.html"]
    assert get(server, "/", If_None_Match=response.getheader("ETag"))[0].status == 304


@pytest.mark.parametrize(
    "path", ["/pyproject.toml", "/../server.py", "/%2e%2e/x", "/static/", "/solver/x"]
)
def test_it_serves_nothing_else(server, path):
    assert get(server, path)[0].status == 404


def test_the_worker_is_held_to_the_policy_that_pages_carry(server):
    (worker,) = (name for name in site_files() if name.endswith("core-worker.js"))
    policy = get(server, "/" + worker)[0].getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'self'")
    page = html.unescape(get(server, "/")[1].decode())
    assert policy in re.sub("'sha256-[^']+' ", "", page)  # a page's own scripts aside


def test_the_game_is_served_while_slow_files_are_made_and_after_that_fails(empty_cache):
    with SiteServer(0) as server:
        assert server.look_up("index.html") == site_files()["index.html"]
    assert server.look_up(SOLVER_FOLDER + list(solver_files())[-1]) == 503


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
        lines = [process.stdout.readline() for _ in range(2)]
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1] == ""
    address = re.search(r"http://127\.0\.0\.1:\d+/", lines[0])[0]
    assert (lines[1], process.returncode) == (f"opened {address}\n", 0)
