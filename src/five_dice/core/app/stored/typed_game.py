"""The game that is being typed in. `static/pages/progress/typing.js` writes and reads this."""

from ...errors import InputError
from .formats import load

KEY = "typed-game"


def restored(mine: str | None, theirs: str) -> str:
    """What is being typed on this device stays."""
    if not isinstance(load(theirs).get("text"), str):
        raise InputError("the stored draft is damaged")
    return mine or theirs
