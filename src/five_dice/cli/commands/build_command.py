"""five-dice build"""

from argparse import ArgumentParser, Namespace

from ...library.rule_sets import load_rules
from ...site.folder import write_site
from .. import flags
from ..output import progress, show


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=flags.path, metavar="DIR", help="a new folder, or one built before"
    )
    flags.add_rules(parser)


def run(options: Namespace) -> None:
    count = write_site(options.folder, progress, load_rules(options.rules))
    show(f"Wrote {count} files to {options.folder}. Any static HTTPS host can serve them.")
