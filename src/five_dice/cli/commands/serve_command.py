"""five-dice serve"""

import contextlib
import errno
import threading
import webbrowser
from argparse import ArgumentParser, Namespace

from ...core.errors import FiveDiceError
from ...files import describe
from ...library.rule_sets import load_rules
from ...site.first_choice import completed
from ...site.server import SiteServer
from .. import flags
from ..output import progress

DEFAULT_PORT = 5555


def add_flags(parser: ArgumentParser) -> None:
    text = f"default {DEFAULT_PORT}; the best score belongs to the address"
    parser.add_argument(
        "--port", type=flags.whole(0, 65535), default=DEFAULT_PORT, metavar="N", help=text
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    flags.add_rules(parser)


def run(options: Namespace) -> None:
    first_choice = completed(load_rules(options.rules), progress)
    try:
        server = SiteServer(options.port, first_choice)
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
        print(f"Five Dice is at {server.address}  (Ctrl-C stops it)", flush=True)
        if not options.no_open:
            threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
        server.serve_forever()
