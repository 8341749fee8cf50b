"""The name under which this device last played a challenge."""

from ...errors import InputError
from .formats import damaged, dump, load

KEY = "challenge-name"


def dump_name(name: str) -> str:
    return dump({"name": name})


def read_name(text: str | None) -> str:
    """One that is damaged is simply asked for again."""
    try:
        name = load(text or "").get("name")
    except InputError:
        return ""
    return name if isinstance(name, str) else ""


def restored(mine: str | None, theirs: str) -> str:
    if not read_name(theirs):
        raise damaged()
    return mine if mine and read_name(mine) else theirs
