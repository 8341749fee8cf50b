"""Serves the site to measure, with `BARE_PAGE`, a page that only starts the runtime."""

import contextlib
import threading
from collections.abc import Iterator
from http import HTTPStatus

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


class _Server(SiteServer):
    def look_up(self, name: str) -> bytes | HTTPStatus:
        return _BARE[name].encode() if name in _BARE else super().look_up(name)


@contextlib.contextmanager
def served() -> Iterator[str]:
    """Gives the address once the slow files are made, so that no solver runs beside the browser."""
    with _Server(0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            for name in solver_files():
                server.look_up(SOLVER_FOLDER + name)
            yield server.address
        finally:
            server.shutdown()
