"""The phone's network as a relay, which also holds back what workers fetch."""

import contextlib
import socket
import threading
import time
from collections.abc import Iterator
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

from phone import BYTES_A_SECOND, LATENCY_SECONDS

_PACKET = 3000


class _Link(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site: str) -> None:
        super().__init__(("127.0.0.1", 0), _Relay)
        self.site_port = urlsplit(site).port or 80
        self._turns = threading.Lock()
        self._free_at = 0.0

    def carry(self, size: int) -> None:
        with self._turns:
            start = max(self._free_at, time.monotonic() - _PACKET / BYTES_A_SECOND)
            arrival = self._free_at = start + size / BYTES_A_SECOND
        time.sleep(max(0, arrival - time.monotonic()))


class _Relay(BaseRequestHandler):
    server: _Link

    def handle(self) -> None:
        self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        site = socket.create_connection(("127.0.0.1", self.server.site_port))
        with site, contextlib.suppress(OSError):
            threading.Thread(target=self._answer, args=(site,), daemon=True).start()
            while request := self.request.recv(_PACKET):
                time.sleep(LATENCY_SECONDS)
                site.sendall(request)

    def _answer(self, site: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while packet := site.recv(_PACKET):
                self.server.carry(len(packet))
                self.request.sendall(packet)


@contextlib.contextmanager
def slow_link(site: str) -> Iterator[str]:
    """Gives the address at which the site is that slow."""
    with _Link(site) as link:
        threading.Thread(target=link.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{link.server_address[1]}/"
        finally:
            link.shutdown()
