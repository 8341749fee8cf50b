"""Splits what people type into words, and quotes it back to them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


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
    for typed in text.lower():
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


def squeeze(text: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(split_words(text)[0])


def quote(text: str) -> str:
    """Someone's text, made fit for a one-line message."""
    short = "".join([char if char >= " " else " " for char in text[:41]]).strip()
    return "'" + (short[:40] + "..." if len(text) > 40 else short) + "'"


def nearest(word: str, choices: "Iterable[str]") -> str:
    """The choice that shares the most pairs of neighbouring letters with the word."""

    def pairs(text: str) -> set[str]:
        padded = " " + squeeze(text[:60]) + " "
        return {padded[at : at + 2] for at in range(len(padded) - 1)} | set(padded)

    wanted = pairs(word)
    return max(sorted(choices), key=lambda c: len(wanted & pairs(c)) / len(wanted | pairs(c)))
