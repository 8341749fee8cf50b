"""A file's bytes as text, in whichever encoding an editor or a spreadsheet saved them.

MicroPython decodes UTF-8 alone, so the others are spelt out here.
"""

from ..errors import InputError

_UNKNOWN = "\ufffd"
# Windows-1252 is Latin-1 but for these, from 0x80 on.
_WINDOWS = (
    "\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\ufffd\u017d\ufffd"
    "\ufffd\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\ufffd\u017e\u0178"
)
# The mark, the bytes to a unit, and whether the low byte comes first.
_MARKS = (
    (b"\xff\xfe\0\0", 4, True),
    (b"\0\0\xfe\xff", 4, False),
    (b"\xff\xfe", 2, True),
    (b"\xfe\xff", 2, False),
)


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252."""
    text = _decoded(data)
    if "\0" in text:
        raise InputError("it is not a text file; save it as plain text")
    return text


def _decoded(data: bytes) -> str:
    for mark, size, low_first in _MARKS:
        if data.startswith(mark):
            return _from_units(data[len(mark) :], size, low_first)
    if b"\0" in data[:2]:  # UTF-16 without its mark
        return _from_units(data, 2, data[0] != 0)
    try:
        return (data[3:] if data.startswith(b"\xef\xbb\xbf") else data).decode()
    except UnicodeError:
        high = list(_WINDOWS) + [chr(byte) for byte in range(0xA0, 0x100)]
        return "".join([chr(byte) if byte < 0x80 else high[byte - 0x80] for byte in data])


def _from_units(data: bytes, size: int, low_first: bool) -> str:
    chars: list[str] = []
    lead = 0  # the first half of a character that takes two units
    for at in range(0, len(data) - size + 1, size):
        unit = int.from_bytes(data[at : at + size], "little" if low_first else "big")
        if lead and 0xDC00 <= unit < 0xE000:
            chars[-1] = chr(0x10000 + ((lead - 0xD800) << 10) + unit - 0xDC00)
        else:
            chars.append(_UNKNOWN if 0xD800 <= unit < 0xE000 or unit > 0x10FFFF else chr(unit))
        lead = unit if 0xD800 <= unit < 0xDC00 else 0
    return "".join(chars) + _UNKNOWN * (len(data) % size > 0)
