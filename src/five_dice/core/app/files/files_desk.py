"""The request for a file's text."""

from ...text.decoding import decode
from ..desk import Desk


def text(_desk: Desk, request: dict[str, str]) -> str:
    # Not base64: MicroPython's decoder takes time and memory by the square of the size.
    return decode(bytes.fromhex(request["hex"]))
