"""The names in a match: the header that lists them, and the one that a line starts with."""

from ..game.rules import Rules
from ..text.box_names import USUAL_NAMES, box_names
from ..text.letters import lower, tidy
from ..text.words import is_slip_for, split_words
from .lines import Line, holds_dice, uncommented, word_at
from .rounds import named_spans
from .vocabulary import COUNTS, NOTE_WORDS, ROUND_TALK, ROUND_WORDS, THROW_WORDS, word_set

_DECORATION = " \t-*_>|"  # ASCII only, since MicroPython strips by bytes
_CLOSING_QUOTE = {'"': '"', "\u201c": "\u201d"}
_LINKS = (" and ", " And ", " AND ", " & ", " vs ", " vs. ", " VS ", " v ", " / ")
_LABELS = ROUND_TALK | NOTE_WORDS | set(COUNTS) | word_set("example result end after hand ps todo")
_LISTS = word_set("players player names spieler jugadores spelare")
_NAMES_TOO = word_set(
    "a an i we my k h p x y en inga alla nada hall holl halla nota azar par uno ess"
)


def same_name(one: str, other: str) -> bool:
    return one == other or lower(tidy(one)) == lower(tidy(other))


def alike(one: str, other: str) -> bool:
    """Whether one name may be a slip for the other, or short for it."""
    one, other = [lower(name).rstrip("0123456789# ") for name in (one, other)]
    short = one.startswith(other) or other.startswith(one)
    return short or is_slip_for(one, other) or is_slip_for(other, one)


def listed_names(line: Line) -> list[tuple[str, bool]] | None:
    """Each name of a `players:` line, and whether it is in quotes. None for any other line."""
    marks = [line.text.find(mark) for mark in ":=,;\t\uff1a" if mark in line.text]
    if word_at(line.words, 0) not in _LISTS or not any(mark in line.gaps[0] for mark in ":=,;\t"):
        return None
    if "#" in line.text[: min(marks or [0])] or "//" in line.text[: min(marks or [0])]:
        return None
    rest, names = line.text[min(marks or [0]) + 1 :].lstrip("*"), []
    while rest.strip():
        name, rest = _quoted(rest.lstrip())
        end = min([rest.find(mark) for mark in ",;\t\uff0c" if mark in rest] + [len(rest)])
        piece = uncommented(rest[:end])
        rest = rest[end + 1 :] if piece == rest[:end] else ""
        for link in _LINKS:
            piece = piece.replace(link, "\n")
        names += [] if name is None else [(name, True)]
        names += [(tidy(name), False) for name in piece.split("\n") if name.strip()]
    return names if line.words[0] == "players" or (names[1:] and not line.has_dice()) else None


def known_name(text: str, names: list[str]) -> tuple[str, str] | None:
    """The one of these names that the line starts with, and the line without it."""
    longest_first = [name for _, name in sorted([(-len(name), name) for name in names])]
    for lead, rest in (("", text.lstrip()), _past_lead(text)):
        quoted, after = _quoted(rest)
        for exact in (True, False):
            for name in longest_first:
                typed, tail = (rest[: len(name)], rest[len(name) :])
                typed, tail = (typed, tail) if quoted is None else (quoted, after)
                if (typed == name if exact else same_name(typed, name)) and _ends(name, tail):
                    return name, lead + tail.lstrip(_DECORATION + ":")
    return None


def new_name(text: str, rules: Rules) -> str:
    """The name before a colon and dice. A label such as "First roll:" or "Fours:" is none."""
    name, after = _quoted(_past_lead(text)[1])
    before, colon, rest = uncommented(after).replace("\uff1a", ":").partition(":")
    if not (colon and Line(0, rest).has_dice()):
        return ""
    if name is not None:
        return "" if before.strip() else name
    line = Line(0, before)
    words, joined = line.words, "".join(line.words)
    is_label = all(word in _LABELS or word.isdigit() for word in words) and bool(words)
    is_label = is_label and joined.rstrip("0123456789") not in _NAMES_TOO
    box = "".join([word for at, word in enumerate(words) if not (at and word.isdigit())])
    boxes = box_names(rules)
    is_box = box in boxes or joined in boxes
    if is_box and joined in _NAMES_TOO:  # Azar is a player, if the round has a box of its own
        is_box = not named_spans(split_words(rest)[0], boxes)
    if is_label or is_box or holds_dice(words):
        return ""
    for at in range(1, len(words) - 1):  # as in "Ana, round 2:"
        if (words[at] in ROUND_WORDS or words[at] in THROW_WORDS) and words[at + 1].isdigit():
            return line.typed(0, at)
    return tidy(before).strip(_DECORATION)


def _ends(name: str, after: str) -> bool:
    """A colon ends any name. A space or a comma will do after one that is no number."""
    if after.lstrip(_DECORATION)[:1] in (":", "\uff1a"):
        return True
    last = "".join(split_words(name)[0][-1:])
    # In "Ana Maria: 12344" and "Ana 2: 12344" the name goes on.
    rest = split_words(after.split(":")[0])[0] if ":" in after else []
    goes_on = len(rest) == 1 and rest[0] not in ROUND_TALK and rest[0] not in USUAL_NAMES
    return len(last) > 1 and not last.isdigit() and after[:1] in " \t,;|" and not goes_on


def _past_lead(text: str) -> tuple[str, str]:
    """A round's number that leads the line, and the rest, without a bullet."""
    bare = text.replace("\u2022", " ").replace("\xa0", " ").lstrip(_DECORATION)
    words, gaps = split_words(bare[:16])
    at = int(word_at(words, 0) in ROUND_WORDS)
    number = word_at(words, at)
    if not (number.isdigit() and len(number) <= 2 and gaps[at] and number in bare):
        return "", bare
    if not at and (not gaps[0].strip() or word_at(words, 1).isdigit()):  # then it is a die
        return "", bare
    return f"round {number}: ", bare.split(number, 1)[1].lstrip(_DECORATION + ".):,;")


def _quoted(text: str) -> tuple[str | None, str]:
    """The text in the opening quotes, where a doubled quote stands for one, and what follows."""
    closing = _CLOSING_QUOTE.get(text[:1])
    at = 1
    while closing and at < len(text):
        if text[at] == closing and text[at + 1 : at + 2] != closing:
            return text[1:at].replace(closing * 2, closing), text[at + 1 :]
        at += 2 if text[at] == closing else 1
    return None, text
