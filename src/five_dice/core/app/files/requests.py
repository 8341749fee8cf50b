"""The request for a file's text."""

from ...text.decoding import decode
from ..context import Context


def decode_file(_context: Context, text: str) -> dict[str, str]:
    """`text` is the file's bytes in hexadecimal."""
    return {"text": decode(bytes.fromhex(text))}
