import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

_USED_PORTS = set()


class StaticHost(ThreadingHTTPServer):
    """A plain static host, with the site under a sub-path. It refuses names that are `blocked`."""

    request_queue_size = 64

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            self.server.asked.append(self.path)
            if self.server.unreachable:
                self.close_connection = True
            elif any(name in self.path for name in self.server.blocked):
                self.send_error(503)
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    def __init__(self, root):
        while True:  # a browser that outlives a test keeps what it stored for the port
            super().__init__(("127.0.0.1", 0), functools.partial(self.Handler, directory=root))
            if self.server_port not in _USED_PORTS:
                break
            self.server_close()
        _USED_PORTS.add(self.server_port)
        self.blocked, self.asked = set(), []
        self.unreachable = False
        self.address = f"http://127.0.0.1:{self.server_port}/games/dice/"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def handle_error(self, *_):
        """Browsers hang up all the time."""

    def stop(self):
        self.shutdown()
        self.server_close()
