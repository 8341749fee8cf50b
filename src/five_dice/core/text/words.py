"""Splits what people type into words, and quotes it back to them."""

from ..language import tr
from .letters import is_printable, lower

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

_DASHES = "-\u2010\u2011\u2012\u2013\u2014"
_SIGNS = "\u2212~\u2248\u00b1<>\u2264\u2265"
_NO_SIGNS = ("~~", "->", "=>", "\u2013>", "\u2014>", ">>", " > ", "<-", "<!--")


def _is_letter(char: str) -> bool:
    # By code point, because MicroPython's isalpha knows ASCII only.
    if char < "\u00c0":
        return "a" <= char <= "z"
    return (char < "\u2000" and char not in "\u00d7\u00f7") or "\u3040" <= char < "\ufe00"


def _plain(char: str) -> str:
    """Pictures of dice become digits, and full-width forms the usual ones."""
    if "\u2680" <= char <= "\u2685":
        return str(ord(char) - 0x267F)
    return chr(ord(char) - 0xFEE0) if "\uff01" <= char <= "\uff5e" else char


def split_words(text: str) -> tuple[list[str], list[str]]:
    """The runs of letters and of digits, in lower case, and the punctuation after each."""
    words: list[str] = []
    gaps: list[str] = []
    kind = ""
    for typed in lower(text):
        char = typed if typed < "\u2680" else _plain(typed)
        previous, kind = kind, "digit" if "0" <= char <= "9" else "letter" * _is_letter(char)
        if kind and kind == previous:
            words[-1] += char
        elif kind:
            words.append(char)
            gaps.append("")
        elif gaps:
            gaps[-1] += char
    return words, gaps


def is_number(text: str) -> bool:
    """Whether these are plain digits, and few enough to be a score or a count."""
    return 0 < len(text) < 10 and not text.strip("0123456789")


def is_fraction(char: str) -> bool:
    """Or a raised digit: a character that changes the number beside it."""
    raised = char in "\u00b2\u00b3\u00b9" or "\u2070" <= char <= "\u2089"
    return raised or char in "\u00bc\u00bd\u00be" or "\u2150" <= char <= "\u215f"


def changes_number(before: str, after: str) -> bool:
    """Whether this punctuation makes the digits between mean something else, as in -40 or 40%."""
    for arrow in _NO_SIGNS:
        before = before.replace(arrow, " ")
    # A dash or a dot that touches the word before, or is doubled, only sets the number apart.
    leads = len(before) > 1 and before[-1] in _DASHES + "." and before[-2] not in _DASHES + "."
    signed = leads or any(char in _SIGNS for char in before)
    return signed or "%" in after or any(is_fraction(char) for char in before + after)


def squeeze(text: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(split_words(text)[0])


def quote(text: str) -> str:
    """Someone's text, made fit for a one-line message."""
    short = "".join([char if is_printable(char) else " " for char in text[:41]]).strip()
    return "'" + (short[:40] + "..." if len(text) > 40 else short) + "'"


def listed(texts: list[str], last: str = "and") -> str:
    if not texts[1:]:
        return "".join(texts)
    message = tr("{others} or {last}") if last == "or" else tr("{others} and {last}")
    return message.format(others=", ".join(texts[:-1]), last=texts[-1])


def is_slip_for(word: str, meant: str) -> bool:
    """Whether one slip of the fingers, or two in a long word, turns `meant` into `word`."""
    return _within(word, meant, (len(meant) > 3) + (len(meant) > 7))


def _within(word: str, meant: str, slips: int) -> bool:
    while word and word[:1] == meant[:1]:
        word, meant = word[1:], meant[1:]
    if not slips or abs(len(word) - len(meant)) > slips:
        return word == meant
    mended = [(word[1:], meant), (word, meant[1:]), (word[1:], meant[1:])]
    if word[1:2] + word[:1] == meant[:2]:
        mended.append((word[2:], meant[2:]))
    return any(_within(typed, right, slips - 1) for typed, right in mended)


def nearest(word: str, choices: "Iterable[str]") -> str:
    """The choice that shares the most pairs of neighbouring letters with the word."""

    def pairs(text: str) -> set[str]:
        padded = " " + squeeze(text[:60]) + " "
        return {padded[at : at + 2] for at in range(len(padded) - 1)} | set(padded)

    wanted = pairs(word)
    return max(sorted(choices), key=lambda c: len(wanted & pairs(c)) / len(wanted | pairs(c)))
