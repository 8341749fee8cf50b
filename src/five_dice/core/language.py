"""Puts messages into the player's language. Only the site chooses one: all else is in English.

A message is a whole English sentence with named slots, written out in the call so that Babel
finds it. docs/languages.md has the rules.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

CONTEXT_END = "\x04"  # as in gettext's own files


def english(key: str, count: int) -> str:
    return ""


_look_up: "Callable[[str, int], str]" = english
_found: dict[str, str] = {}  # asking a script is slow


def use(look_up: "Callable[[str, int], str]") -> None:
    """`look_up` gives a message's translation in the form for a count, or "" if there is none."""
    global _look_up
    _look_up = look_up
    _found.clear()


def tr(message: str, **slots: object) -> str:
    """Without any slots, the braces stay as they are."""
    text = _translation(message) or message
    return text.format(**slots) if slots else text


def trc(context: str, message: str, **slots: object) -> str:
    """For words that mean something else elsewhere."""
    text = _translation(context + CONTEXT_END + message) or message
    return text.format(**slots) if slots else text


def trn(one: str, many: str, count: int, **slots: object) -> str:
    """`count` chooses the form, and fills the slot of that name."""
    text = _look_up(one, count) or (one if count == 1 else many)
    text = text.replace("{count}", whole_number(count))
    return text.format(**slots) if slots else text


def N_(message: str) -> str:
    """Marks a constant, which goes through `tr` where it is shown."""
    return message


def NC_(context: str, message: str) -> str:
    """Marks a constant for `trc`."""
    return message


def whole_number(number: int) -> str:
    if -1000 < number < 1000:
        return str(number)
    return f"{number:,}".replace(",", _translation("thousands" + CONTEXT_END) or ",")


def decimal_mark() -> str:
    return _translation("decimal" + CONTEXT_END) or "."


def _translation(key: str) -> str:
    text = _found.get(key)
    if text is None:
        text = _found[key] = _look_up(key, 1)
    return text
