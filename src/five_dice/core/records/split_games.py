"""Splits a file of records into games, and reads their headers. `record` reads the rounds."""

from ..errors import FiveDiceError, InputError
from ..game.dice import DICE
from ..game.rules import LEVELS
from ..text.words import split_words
from .write_record import RECORD_FORMAT

LARGEST_RECORD = 1000000  # bytes
LARGEST_FILE = 8 * LARGEST_RECORD  # a backup of everything on a device
TOO_LARGE = "the file is larger than 1 MB, the limit for game records"
_LONGEST_LINE = 1000
_MOST_LINES = 100
_TIME_SHAPE = [4, 2, 2, 2, 2, 2, 3]
_KEYS = {
    "format": "format",
    "version": "format",
    "target": "target",
    "level": "level",
    "rules": "rules",
    "ruleset": "rules",
}
_KEY_ENDINGS = ("score", "set", "is", "of")
_POINT_WORDS = ("points", "point", "pts", "p")
_TOTAL_LINES = ("total", "totalscore", "finalscore", "finaltotal")
_FACE_WORDS = ("one", "two", "three", "four", "five", "six")


class Entry:
    """One game of a file: its header read, its rounds still text, as (line number, line)."""

    def __init__(self) -> None:
        self.rules_id: str | None = None
        self.rule_file = ""
        self.target: int | str | None = None
        self.played = ""
        self.lines: list[tuple[int, str]] = []
        self.rounds_end = 0  # after its last line with dice, or its total
        self.fault = ""  # the first one in the header, raised when the game is read


def at_line(number: int, error: Exception | str) -> InputError:
    return InputError(f"line {number}: {error}")


def split_entries(text: str) -> list[Entry]:
    """The games in a file. A format line after some rounds starts the next game."""
    if len(text) > LARGEST_RECORD:
        raise InputError(TOO_LARGE)
    entries = [Entry()]
    for at, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        if len(line) > _LONGEST_LINE:
            raise at_line(at + 1, f"the line is longer than {_LONGEST_LINE} characters")
        try:
            _file_line(entries, at + 1, line)
        except FiveDiceError as error:
            entries[-1].fault = entries[-1].fault or str(at_line(at + 1, error))
        if len(entries[-1].lines) > _MOST_LINES:
            fix = "start each further game with 'format 1'"
            raise at_line(at + 1, f"a game has {_MOST_LINES} lines at most; {fix}")
    return entries


def without_unit(words: list[str]) -> list[str]:
    """Leaves out the "points" of a line that ends like "12 points"."""
    has_unit = len(words) > 1 and words[-1] in _POINT_WORDS and words[-2].isdigit()
    return words[:-1] if has_unit else words


def states_total(words: list[str]) -> bool:
    return words[-1].isdigit() and "".join(words[:-1]) in _TOTAL_LINES


def digit_runs(words: list[str]) -> list[list[str]]:
    runs: list[list[str]] = [[]]
    for word in words:
        if word.isdigit():
            runs[-1].append(word)
        elif runs[-1]:
            runs.append([])
    return [run for run in runs if run]


def holds_dice(words: list[str]) -> bool:
    """Whether some word, or some unbroken run of words, is five faces."""
    run = single = spelt = 0
    for word in words + ["end"]:
        faces = len(word) if word.isdigit() and not word.strip("123456") else 0
        single = single + 1 if faces == 1 else 0
        spelt = spelt + 1 if word in _FACE_WORDS else 0
        if DICE in (faces, single, spelt) or (run == DICE and not faces):
            return True
        run = run + faces if faces else 0
    return False


def without_dates(words: list[str], gaps: list[str]) -> list[str]:
    """Leaves out the likes of 3/11/25, 2026-12-25 and 11:45."""
    skipped: list[int] = []
    for run in range(len(words)):
        if not words[run].isdigit() or (
            run and words[run - 1].isdigit() and " " not in gaps[run - 1]
        ):
            continue
        end, mark = run + 1, gaps[run]
        while end < len(words) and words[end].isdigit() and gaps[end - 1] == mark:
            end += 1
        sizes = [len(word) for word in words[run:end]]
        is_date = mark in ("/", ".", "-") and len(sizes) == 3 and max(sizes) in (2, 4)
        if is_date or (mark == ":" and sizes in ([1, 2], [2, 2])):
            skipped += range(run, end)
    return [word for at, word in enumerate(words) if at not in skipped]


def _file_line(entries: list[Entry], number: int, line: str) -> None:
    words, gaps = split_words(line)
    if words[:1] == ["rule"] and ":" in gaps[0]:
        entries[-1].rule_file += line.split(":", 1)[1].strip() + "\n"
        return
    if "#" in line:
        before, comment = line.split("#", 1)
        words_before, gaps_before = split_words(before)
        # In "#2 12344 fours" it is no comment.
        if holds_dice(words_before) or not holds_dice(split_words(comment)[0]):
            line, words, gaps = before, words_before, gaps_before
    if not words:
        return
    entry = entries[-1]
    if words[0] == "played" and [len(word) for word in words[1:]] == _TIME_SHAPE:
        entry.played = "{}-{}-{} {}:{}:{} UTC".format(*words[1:7])
    elif states_total(without_unit(words)) or holds_dice(without_dates(words, gaps)):
        entry.lines.append((number, line))
        entry.rounds_end = len(entry.lines)
    elif not any([_read_field(entries, *field) for field in _fields(words, gaps)]):  # noqa: C419
        entry.lines.append((number, line))  # a title or a faulty round: the boxes tell which


def _fields(words: list[str], gaps: list[str]) -> list[tuple[str, list[str], bool]]:
    """Each header key in a line, the words after it, and whether a colon marks it as a key."""
    fields: list[tuple[str, list[str], bool]] = []
    for at, word in enumerate(words):
        marked = ":" in gaps[at] or "=" in gaps[at]
        if word in _KEYS or words[at : at + 2] == ["rule", "set"]:
            key = _KEYS.get(word, "rules")
            fields.append((key, [], marked or (key == "rules" and at == 0)))
        elif fields and not fields[-1][1] and word in _KEY_ENDINGS:
            fields[-1] = (fields[-1][0], [], fields[-1][2] or marked)
        elif fields:
            fields[-1][1].append(word)
    return fields


def _read_field(entries: list[Entry], key: str, value: list[str], marked: bool) -> bool:
    """Whether this was a header field, and not just a word in a title."""
    first = value[0] if value else ""
    is_total = key == "target" and first.isdigit()
    in_thousands = len(value) > 1 and value[1].isdigit() and len(value[1]) == 3  # as in 1,000
    if key == "format" and len(value) == 1 and first.isdigit() and len(first) < 3:
        _start_game(entries)
        if int(first) != RECORD_FORMAT:
            raise InputError(f"this release reads format {RECORD_FORMAT}, not {first}; upgrade")
    elif key in ("target", "level") and (marked or first in LEVELS or is_total):
        if not (first in LEVELS or (is_total and len(first) < DICE and not in_thousands)):
            raise InputError("the target is a plain number up to 9999, or easy, normal or hard")
        entries[-1].target = first if first in LEVELS else int(first)
    elif key == "rules" and marked and value:
        entries[-1].rules_id = "-".join(value)
    else:
        return False
    return True


def _start_game(entries: list[Entry]) -> None:
    last = entries[-1]
    if last.rounds_end:
        entries.append(Entry())
        # What stands between two games is the title of the second.
        last.lines, entries[-1].lines = last.lines[: last.rounds_end], last.lines[last.rounds_end :]
