"""What a player's device keeps between visits, as versioned JSON text.

A reader raises `InputError` for text that is damaged.
"""

import json

from ...errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1


def dump(fields: "dict[str, Any]") -> str:
    return json.dumps(dict(fields, version=VERSION))


def load(text: str) -> "dict[str, Any]":
    try:
        fields = json.loads(text)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        fields = None
    if not isinstance(fields, dict) or fields.get("version") != VERSION:
        raise InputError("the stored text is damaged, or comes from a newer release")
    return fields
