"""The level that was picked last, under whichever rules."""

from ...errors import InputError
from ...game.rules import LEVELS
from .formats import damaged, dump, load

KEY = "level"


def dump_level(level: str) -> str:
    return dump({"level": level})


def read_level(text: str) -> str:
    level = load(text).get("level")
    if level not in LEVELS:
        raise damaged()
    return str(level)


def restored(mine: str | None, theirs: str) -> str:
    """A level that was picked on this device stays."""
    level = read_level(theirs)
    try:
        return dump_level(read_level(mine or ""))
    except InputError:
        return dump_level(level)
