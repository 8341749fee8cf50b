"""Reads the header lines of a record, and tells them from titles that use the same words."""

from ..errors import InputError
from ..game.rules import LEVELS
from ..text.sums import POINT_WORDS
from ..text.words import changes_number, is_slip_for, quote
from .entry import Entry
from .figures import dropped
from .lines import Line
from .vocabulary import word_set

_KEYS = {
    "format": "format",
    "version": "format",
    "target": "target",
    "level": "level",
    "rules": "rules",
    "ruleset": "rules",
}
_KEY_ENDINGS = ("score", "set", "is", "of")
_AFTER_A_TARGET = set(POINT_WORDS) | set(LEVELS) | word_set("to win or more")
_MEANT_AS = {"goal": "target", "aim": "target", "difficulty": "target", "variant": "rules"}
_TIME_SHAPE = [4, 2, 2, 2, 2, 2, 3]
_LEAST_LIKELY_TARGET = 50


class _Field:
    """A key and the words after it. It is `marked` by a colon, and `leads` a line or a clause."""

    def __init__(self, key: str, marked: bool, leads: bool) -> None:
        self.key, self.marked, self.leads = key, marked, leads
        self.before = ""  # the punctuation before its first word
        self.words: list[str] = []
        self.gaps: list[str] = []


def format_in(line: Line) -> int | None:
    for field in _fields(line):
        number = "".join(field.words)
        if field.key == "format" and len(field.words) == 1 and number.isdigit() and len(number) < 3:
            in_a_title = not (field.marked or field.leads or "record" in line.words)
            return None if in_a_title and int(number) != 1 else int(number)
    return None


def read_header(entry: Entry, line: Line) -> bool:
    """Whether the line is surely a header. One that may be a title is left to be read as such."""
    words = line.words
    if words[0] == "played" and [len(word) for word in words[1:]] == _TIME_SHAPE:
        entry.played = "{}-{}-{} {}:{}:{} UTC".format(*words[1:7])
        return True
    found = False
    for field in _fields(line):
        if field.key == "rules" and field.words and (field.marked or field.leads):
            entry.rules_named.append((line.number, "-".join(field.words), field.marked))
            found = found or field.marked
        elif field.key in ("target", "level"):
            found = _read_target(entry, line.number, field) or found
    if not found:
        _notice_slip(entry, line)
    return found


def _fields(line: Line) -> list[_Field]:
    words, gaps = line.words, line.gaps
    fields: list[_Field] = []
    for at, word in enumerate(words):
        marked = ":" in gaps[at] or "=" in gaps[at]
        if word in _KEYS or (word == "rule" and words[at + 1 : at + 2] == ["set"]):
            leads = not at or bool(gaps[at - 1].strip())
            fields.append(_Field(_KEYS.get(word, "rules"), marked, leads))
        elif fields and not fields[-1].words and word in _KEY_ENDINGS:
            fields[-1].marked = fields[-1].marked or marked
        elif fields:
            fields[-1].before = fields[-1].before or gaps[at - 1] or " "
            fields[-1].words.append(word)
            fields[-1].gaps.append(gaps[at])
    return fields


def _read_target(entry: Entry, number: int, field: _Field) -> bool:
    first, rest = "".join(field.words[:1]), field.words[1:]
    is_total = field.key == "target" and first.isdigit()
    if not (field.marked or first in LEVELS or is_total):
        return False
    clause = [word for at, word in enumerate(rest) if not "".join(field.gaps[: at + 1]).strip()]
    runs_on = any(word not in _AFTER_A_TARGET for word in clause)
    # As in "Target 2 wins tonight".
    counts_things = runs_on and is_total and rest[0][-1] == "s" and rest[0] not in POINT_WORDS
    if counts_things and not field.marked:
        return False
    if rest and rest[0].isdigit() and not rest[0].strip("0") and len(rest[0]) < 3:
        rest = rest[1:]  # 250.0, from a spreadsheet
    goes_on = bool(rest) and rest[0].isdigit() and len(rest[0]) == 3
    if not (first in LEVELS or (is_total and len(first) < 5 and not goes_on)):
        raise InputError("the target is a plain number up to 9999, or easy, normal or hard")
    target = first if first in LEVELS else int(first)
    unlikely = isinstance(target, int) and target < _LEAST_LIKELY_TARGET
    if not field.marked and runs_on and (unlikely or first in LEVELS):
        entry.warn(number, f"read as a title; for a target, write 'target: {target}' by itself")
        return False
    if runs_on or (unlikely and not (field.marked or field.leads)):
        entry.warn(number, f"read as 'target: {target}'; if it is a title, start it with #")
    decimals = bool(rest) and rest[0].isdigit() and field.gaps[0] in (".", ",")
    if is_total and (decimals or changes_number(field.before, field.gaps[0])):
        entry.warn(number, dropped(first))
    if entry.target is not None and type(entry.target) is type(target) and entry.target != target:
        entry.warn(number, f"the target {target} replaces {entry.target}; give only one")
    entry.target = target
    return True


def _notice_slip(entry: Entry, line: Line) -> None:
    """A title that was surely meant as a header, such as "traget: 250"."""
    words, gaps = line.words, line.gaps
    for at, word in enumerate(words[:-1]):
        marked = ":" in gaps[at] or "=" in gaps[at]
        value = words[at + 1]
        if word in _KEYS or word in ("player", "players", "played"):
            continue
        if marked or (len(words) == 2 and (value.isdigit() or value in LEVELS)):
            keys = ("target", "level", "rules", "format", "players")
            meant = [key for key in keys if is_slip_for(word, key)] + [_MEANT_AS.get(word, "")]
            if meant[0]:
                skipped = f"{quote(word)} is no header, so it was skipped"
                entry.warn(line.number, f"{skipped}; the nearest is '{meant[0]}:'")
