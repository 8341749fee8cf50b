"""JSON for requests and answers that may hold a whole backup.

MicroPython takes time by the square of a text's length to write JSON, or to read one string of
it. So long texts cross in pieces.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PIECE = 4000
_LEVELS_IN_PIECES = 3


def read_request(text: str) -> "dict[str, Any]":
    """A long text among its values may come as {"pieces": [...]}."""
    request: dict[str, Any] = json.loads(text)
    for key, value in list(request.items()):
        if isinstance(value, dict) and "pieces" in value:
            request[key] = "".join(value["pieces"])
    return request


def written(value: object, levels: int = _LEVELS_IN_PIECES) -> str:
    if levels and isinstance(value, dict):
        pairs = [json.dumps(str(key)) + ":" + written(value[key], levels - 1) for key in value]
        return "{" + ",".join(pairs) + "}"
    if levels and isinstance(value, list):
        return "[" + ",".join([written(item, levels - 1) for item in value]) + "]"
    if isinstance(value, str) and len(value) > _PIECE:
        return '"' + _escaped(value) + '"'
    return json.dumps(value)


def _escaped(text: str) -> str:
    """By halves, since finding a place in a text takes as long as reading up to it."""
    half = len(text) // 2
    return (
        json.dumps(text)[1:-1] if half < _PIECE else _escaped(text[:half]) + _escaped(text[half:])
    )
