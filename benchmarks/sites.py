"""Serves the sites that the page benchmarks compare."""

import contextlib
import re
import subprocess
import sys
import threading
import urllib.request
from collections.abc import Iterator
from http import HTTPStatus
from typing import NamedTuple

import release

from five_dice.site.assembly import SOLVER_FOLDER, site_files
from five_dice.site.server import SiteServer
from five_dice.site.solver_files import solver_files

BARE_PAGE = "bare.html"

_RUNTIME = next(name for name in site_files() if name.startswith("runtime-")).split("/")[0]
_BARE = {
    BARE_PAGE: f"""<!doctype html>
        <link rel=preload href={_RUNTIME}/micropython.wasm as=fetch crossorigin>
        <link rel=modulepreload href={_RUNTIME}/micropython.js>
        <script type=module src=bare.js></script>""",
    "bare.js": f"""import {{ loadMicroPython }} from "./{_RUNTIME}/micropython.js";
        (await loadMicroPython()).runPython("1");
        document.body.append(Object.assign(document.createElement("p"), {{ id: "bare" }}));""",
}


class Sites(NamedTuple):
    ours: str  # which also has `BARE_PAGE`, a page that only starts the runtime
    earlier: str


class _Server(SiteServer):
    def look_up(self, name: str) -> bytes | HTTPStatus:
        return _BARE[name].encode() if name in _BARE else super().look_up(name)


@contextlib.contextmanager
def served() -> Iterator[Sites]:
    """Once both have made their slow files, so that no solver runs beside the browser."""
    command = [sys.executable, "-m", "five_dice", "--no-open", "--port", "0"]
    with (
        _Server(0) as server,
        release.unpacked() as environment,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as earlier,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            assert earlier.stdout
            address = re.findall(r"http://\S+", earlier.stdout.readline())[0]
            app = re.findall(r"app-\w+", _text(address))[0]
            _text(address + re.findall(r'"table": "(.+?)"', _text(f"{address}{app}/coach.json"))[0])
            for name in solver_files():
                server.look_up(SOLVER_FOLDER + name)
            yield Sites(server.address, address)
        finally:
            earlier.terminate()
            server.shutdown()


def _text(address: str) -> str:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as response:
        return str(response.read().decode(errors="replace"))
