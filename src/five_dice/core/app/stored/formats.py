"""What every stored format shares: each is JSON text with a version, under a key.

A reader raises `damaged()` for a text that it cannot use.
"""

import json

from ...errors import InputError
from ...language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any

# What reading JSON of the wrong shape can raise.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)
_LARGEST = 1000000
_BETWEEN = "\x1e"


def damaged() -> InputError:
    return InputError(tr("the stored text is damaged, or comes from a newer release"))


def dump(fields: "dict[str, Any]", version: int = 1) -> str:
    return json.dumps(dict(fields, version=version))


def load(text: str, newest: int = 1) -> "dict[str, Any]":
    try:
        fields = json.loads(text)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        fields = {}
    version = fields.get("version") if isinstance(fields, dict) else None
    if type(version) is not int or not 1 <= version <= newest:
        raise damaged()
    return dict(fields)


def joined(texts: dict[str, str]) -> str:
    """Keys and texts on their way to the browser. As JSON they would cross far more slowly."""
    return _BETWEEN.join([key + _BETWEEN + text for key, text in texts.items()])


def parted(text: str) -> dict[str, str]:
    parts = text.split(_BETWEEN)
    return {parts[at - 1]: parts[at] for at in range(1, len(parts), 2)}


def digest(text: str, size: int = 6) -> str:
    """`size` is in bytes."""
    import binascii  # not needed for the first dice
    import hashlib

    return binascii.hexlify(hashlib.sha256(text.encode()).digest()[:size]).decode()


def among(value: object, allowed: "Container[int] | None" = None) -> int:
    """JSON's 1.0 and true equal 1, and 10**400 is a whole number too."""
    if type(value) is int and 0 <= value <= _LARGEST and (allowed is None or value in allowed):
        return value
    raise damaged()


def unless_in_play(mine: str | None, theirs: str, in_play: "Callable[[str], bool]") -> str:
    """A backup's game is checked, and taken, unless one is being played here."""
    in_play(theirs)
    try:
        return mine if mine and in_play(mine) else theirs
    except InputError:
        return theirs
