"""five-dice build"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ...core.text.words import quote
from ...library.rule_sets import load_rules
from ...site.folder import write_site
from .. import flags
from ..output import progress, show


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=flags.path, metavar="DIR", help="a new folder, or one built before"
    )
    flags.add_rules(parser)
    text = "where the site will be, so that chat apps show a picture with its links"
    parser.add_argument("--address", type=_address, default="", metavar="URL", help=text)


def _address(text: str) -> str:
    if text and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise ArgumentTypeError(f"{quote(text)} is not like https://example.org/dice/")
    return text and text.removesuffix("index.html").rstrip("/") + "/"


def run(options: Namespace) -> None:
    count = write_site(options.folder, progress, load_rules(options.rules), options.address)
    show(f"Wrote {count} files to {options.folder}. Any static HTTPS host can serve them.")
