"""Finds the name that a round starts with, and reads the header that lists the players."""

from ..text.letters import lower, tidy
from ..text.words import split_words
from .lines import Line
from .vocabulary import ROUND_WORDS

_DECORATION = " \t-*_>|\u2022\ufeff\xa0"
_CLOSING_QUOTE = {'"': '"', "\u201c": "\u201d"}
_COLONS = ":\uff1a"
_LINKS = (" and ", " And ", " AND ", " & ", " vs ", " vs. ", " VS ", " v ", " / ")


def same_name(one: str, other: str) -> bool:
    return one == other or lower(tidy(one)) == lower(tidy(other))


def listed_names(line: Line) -> list[tuple[str, bool]] | None:
    """Each name of a `players:` line, and whether it is in quotes. None for any other line."""
    if line.words[:1] != ["players"] or not any(mark in line.gaps[0] for mark in ":=,;\t"):
        return None
    start = min([line.text.find(mark) for mark in ":=,;\t\uff1a" if mark in line.text] or [0])
    rest, names = line.text[start + 1 :].lstrip("*"), []
    while rest.strip():
        name, rest = _quoted(rest.lstrip())
        ends = [rest.find(mark) for mark in (",", ";", "\t", "\uff0c", " #") if mark in rest]
        piece, rest = rest[: min(ends or [len(rest)])], rest[min(ends or [len(rest)]) :]
        rest = "" if rest.startswith(" # ") else rest[1:]
        if name is not None:
            names.append((name, True))
            continue
        for link in _LINKS:
            piece = piece.replace(link, "\n")
        names += [(tidy(name), False) for name in piece.split("\n") if name.strip()]
    return names


def known_name(text: str, names: list[str]) -> tuple[str, str] | None:
    """The one of these names that the line starts with, and the line without it."""
    longest_first = [name for _, name in sorted([(-len(name), name) for name in names])]
    for lead, rest in _starts(text):
        quoted, after = _quoted(rest)
        for exact in (True, False):
            for name in longest_first:
                typed, tail = rest[: len(name)], rest[len(name) :]
                if quoted is not None:
                    typed, tail = quoted, after
                if (typed == name if exact else same_name(typed, name)) and _ends_name(name, tail):
                    return name, lead + " " + tail.lstrip(_DECORATION + _COLONS)
    return None


def name_before_colon(text: str) -> tuple[str, str] | None:
    lead, rest = _starts(text)[-1]
    name, after = _quoted(rest)
    colons = [after.find(colon) for colon in _COLONS if colon in after]
    if not colons or (name is not None and after[: min(colons)].strip()):
        return None
    name = name or tidy(after[: min(colons)]).strip(_DECORATION)
    return (name, lead + " " + after[min(colons) + 1 :]) if name else None


def _ends_name(name: str, after: str) -> bool:
    """A colon ends any name. A space or a comma will do after one that is no number."""
    if after.lstrip(_DECORATION)[:1] in tuple(_COLONS):
        return True
    words = split_words(name)[0]
    return bool(words) and len(words[-1]) > 1 and not words[-1].isdigit() and after[:1] in " \t,;|"


def _starts(text: str) -> list[tuple[str, str]]:
    """Where a name may start: at the line's start, past a bullet, and past a round's number."""
    bare = text.lstrip(_DECORATION)
    starts = [("", text.lstrip()), ("", bare)]
    words, gaps = split_words(bare[:16])
    count = 2 if words and words[0] in ROUND_WORDS else 1
    if len(words) >= count and words[count - 1].isdigit() and gaps[count - 1]:
        number = words[count - 1]
        end = bare.find(number) + len(number)
        is_a_die = count == 1 and (not gaps[0].strip() or "".join(words[1:2]).isdigit())
        if len(number) <= 2 and number in bare and not is_a_die:
            starts.append((f"round {number}:", bare[end:].lstrip(_DECORATION + ".):,;")))
    return starts


def _quoted(text: str) -> tuple[str | None, str]:
    """The text in the opening quotes, where a doubled quote stands for one, and what follows."""
    closing = _CLOSING_QUOTE.get(text[:1])
    at = 1
    while closing and at < len(text):
        if text[at] == closing and text[at + 1 : at + 2] != closing:
            return text[1:at].replace(closing * 2, closing), text[at + 1 :]
        at += 2 if text[at] == closing else 1
    return None, text
