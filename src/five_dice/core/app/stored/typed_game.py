"""The game that is being typed in. `static/pages/progress/typing.js` writes and reads this."""

from .formats import damaged, load

KEY = "typed-game"


def restored(mine: str | None, theirs: str) -> str:
    """What is being typed on this device stays."""
    if not isinstance(load(theirs).get("text"), str):
        raise damaged()
    return mine or theirs
