"""What a player's device keeps between visits, as versioned JSON text.

A reader raises `InputError` for text that is damaged.
"""

import json

from ...errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def dump(fields: "dict[str, Any]", version: int = 1) -> str:
    return json.dumps(dict(fields, version=version))


def load(text: str, newest: int = 1) -> "dict[str, Any]":
    try:
        fields = json.loads(text)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        fields = {}
    version = fields.get("version") if isinstance(fields, dict) else None
    if type(version) is not int or not 1 <= version <= newest:
        raise InputError("the stored text is damaged, or comes from a newer release")
    return dict(fields)
