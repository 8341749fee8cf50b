"""five-dice serve"""

import contextlib
import errno
import threading
import webbrowser
from argparse import ArgumentParser, Namespace

from ...core.errors import FiveDiceError
from ...files import describe
from ...site.server import SiteServer
from .. import flags

DEFAULT_PORT = 5555


def add_flags(parser: ArgumentParser) -> None:
    text = f"default {DEFAULT_PORT}; the best score belongs to the address"
    parser.add_argument(
        "--port", type=flags.whole(0, 65535), default=DEFAULT_PORT, metavar="N", help=text
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def run(options: Namespace) -> None:
    try:
        server = SiteServer(options.port)
    except OSError as error:
        taken = error.errno == errno.EADDRINUSE
        cause = "is taken" if taken else f"cannot be used ({describe(error)})"
        already = (
            "If Five Dice is already running there, use that. Else choose" if taken else "Choose"
        )
        raise FiveDiceError(
            f"port {options.port} {cause}. {already} another with --port N"
        ) from None
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Five Dice is at {server.address}  (Ctrl-C stops it)")
        print("For a game with real dice, add advisor.html to that address.", flush=True)
        if not options.no_open:
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()
