"""Serves the site from memory on this computer. No address leads to a file on disk."""

import functools
import gzip
import os
import sys
import zlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from typing import Any

from ..core.game.rules import Rules
from .assembly import SOLVER_FOLDER, site_files
from .background import Background
from .rendering import POLICY

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_OTHER_TYPE = "application/octet-stream"


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # there it would let two servers share the port
    request_queue_size = 64

    def __init__(self, port: int, first_choice: Rules | None = None) -> None:
        self._files = site_files(first_choice)
        self._background: Background | None = None
        super().__init__(("127.0.0.1", port), _Handler)
        self._background = Background()

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    def look_up(self, name: str) -> bytes | HTTPStatus:
        slow = name.removeprefix(SOLVER_FOLDER)
        if self._background and slow != name and slow in self._background:
            return self._background.wait_for(slow) or HTTPStatus.SERVICE_UNAVAILABLE
        return self._files.get(name, HTTPStatus.NOT_FOUND)

    def server_close(self) -> None:
        super().server_close()
        if self._background:
            self._background.stop()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # browsers hang up all the time
            super().handle_error(request, client_address)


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
        self.send_header("Content-Type", _TYPES.get(PurePosixPath(name).suffix, _OTHER_TYPE))
        self.send_header("Content-Length", str(len(body)))
        if "/" in name:  # a folder is named after its content
            self.send_header("Cache-Control", "max-age=31536000")
        else:
            self.send_header("Cache-Control", "no-cache")
            self.send_header("ETag", tag)
        self.send_header("Vary", "Accept-Encoding")
        if name.endswith("-worker.js"):  # a page carries its own policy
            self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line in the player's terminal."""
