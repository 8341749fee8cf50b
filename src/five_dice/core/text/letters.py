"""What Unicode says of a character, with the same answer on both interpreters.

MicroPython's strings know ASCII only, so there the browser's own tables are asked.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KNOWS_UNICODE = "\u00c9".lower() == "\u00e9"
_SPACES = "\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"
_searches: "dict[str, Any]" = {}


def is_ascii(text: str) -> bool:
    return not text or max(text) < "\x80"


def lower(text: str) -> str:
    return text.lower() if _KNOWS_UNICODE or is_ascii(text) else _in_browser("toLowerCase", text)


def capitalized(text: str) -> str:
    if _KNOWS_UNICODE:
        return text.capitalize()
    if "\u10d0" <= text[:1] <= "\u10ff":  # Georgian has capitals, but starts no word with one
        return lower(text)
    first = _in_browser("toUpperCase", text[:1])
    if first and first in "\u01c4\u01c7\u01ca\u01f1":  # two letters in one, like DZ: Dz is next
        first = chr(ord(first) + 1)
    return first[:1] + lower(first[1:] + text[1:])


def is_alphanumeric(char: str) -> bool:
    if _KNOWS_UNICODE:
        return char.isalnum()
    return char.isalpha() or char.isdigit() or (char >= "\x80" and _has(r"[\p{L}\p{N}]", char))


def is_printable(text: str) -> bool:
    if _KNOWS_UNICODE:
        return text.isprintable()
    return "\0" not in text and not _has(r"\p{C}|(?! )\p{Z}", text)


def tidy(text: str) -> str:
    """With single plain spaces between the words, and none around them."""
    if not _KNOWS_UNICODE:
        text = "".join([" " if c in _SPACES or "\u2000" <= c <= "\u200a" else c for c in text])
    return " ".join(text.split())


def number_in(text: str) -> int | None:
    """The number that these digits spell, in any script; None if they are not all digits."""
    if not (text and all(_is_digit(char) for char in text)):
        return None
    number = 0
    for char in text:
        zero = ord(char)  # every script lists its digits from 0 to 9
        while _is_digit(chr(zero - 1)):
            zero -= 1
        number = number * 10 + (ord(char) - zero) % 10
    return number


def _is_digit(char: str) -> bool:
    if _KNOWS_UNICODE:
        return char.isdecimal()
    return char.isdigit() or (char >= "\x80" and _has(r"\p{Nd}", char))


def _in_browser(method: str, text: str) -> str:
    change = getattr(__import__("js").String.prototype, method)
    return "\0".join([change.call(part) for part in text.split("\0")])


def _has(pattern: str, text: str) -> bool:
    if pattern not in _searches:
        _searches[pattern] = __import__("js").RegExp.new(pattern, "u")
    return bool(_searches[pattern].test(text))
