"""Serves the site from memory on this computer. No address leads to a file on disk."""

import functools
import gzip
import os
import subprocess
import sys
import threading
import zlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any

from . import coach_table
from .assembly import site_files
from .pages import POLICY

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".bin": "application/octet-stream",
}
_SECONDS_TO_WAIT_FOR_TABLE = 60


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # there it would let two servers share the port
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        self._files = site_files()
        self._table_name = coach_table.name()
        self._table_tried = threading.Event()
        self._solver: subprocess.Popen[bytes] | None = None
        super().__init__(("127.0.0.1", port), _Handler)
        # A process of its own, so that compiling the solver never slows the first page.
        self._solver = subprocess.Popen(
            [sys.executable, "-P", "-m", coach_table.__name__],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        threading.Thread(target=self._receive_table, args=(self._solver,), daemon=True).start()

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    def look_up(self, name: str) -> bytes | HTTPStatus:
        if name != self._table_name:
            return self._files.get(name, HTTPStatus.NOT_FOUND)
        self._table_tried.wait(_SECONDS_TO_WAIT_FOR_TABLE)
        return self._files.get(name, HTTPStatus.SERVICE_UNAVAILABLE)

    def server_close(self) -> None:
        super().server_close()
        if self._solver:
            self._solver.kill()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # browsers hang up all the time
            super().handle_error(request, client_address)

    def _receive_table(self, solver: subprocess.Popen[bytes]) -> None:
        data, errors = solver.communicate()
        if solver.returncode == 0:
            self._files[self._table_name] = data
        elif errors:
            cause = errors.decode(errors="replace").strip().rpartition("\n")[2]
            print(
                f"The game plays, but reviews cannot: the solver failed: {cause}", file=sys.stderr
            )
        self._table_tried.set()


@functools.cache
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: SiteServer

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        body = self.server.look_up(name)
        if isinstance(body, HTTPStatus):
            self.send_error(body)
            return
        tag = f'W/"{zlib.crc32(body):08x}"'
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response_only(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        if "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", _TYPES[PurePosixPath(name).suffix])
        self.send_header("Content-Length", str(len(body)))
        if "/" in name:  # a folder is named after its content
            self.send_header("Cache-Control", "max-age=31536000")
        else:
            self.send_header("Cache-Control", "no-cache")
            self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        if name.endswith((".html", "-worker.js")):  # other files follow their page's policy
            self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line in the player's terminal."""
