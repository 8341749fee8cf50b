"""House rules that are half made. `static/pages/rules/unfinished.js` writes and reads this."""

from .formats import damaged, load

KEY = "rules-form"


def restored(mine: str | None, theirs: str) -> str:
    """What is being made on this device stays."""
    if not isinstance(load(theirs).get("forms"), list):
        raise damaged()
    return mine or theirs
