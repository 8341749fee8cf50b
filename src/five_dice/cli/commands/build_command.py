"""five-dice build"""

from argparse import Namespace

from ...site.folder import write_site
from ..output import progress, show


def run(options: Namespace) -> None:
    count = write_site(options.folder, progress)
    show(f"Wrote {count} files to {options.folder}. Any static HTTPS host can serve them.")
