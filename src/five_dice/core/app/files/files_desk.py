"""The request for a file's text."""

import binascii

from ...text.decoding import decode
from ..desk import Desk


def text(_desk: Desk, request: dict[str, str]) -> str:
    return decode(binascii.a2b_base64(request["base64"].encode()))
