"""What the page's worker is given: its Python, and the files that are slow to make."""

from collections.abc import Callable

from ..solver.reporting import Progress
from . import coach_table

WORKER_ENTRIES = ("core",)  # modules or folders of the package; their imports come along


def made_files() -> dict[str, Callable[[Progress], bytes]]:
    """The most needed first. A name is known beforehand, and changes with the content."""
    return {coach_table.name(): coach_table.make}
