"""Reads game records: text that a person can type. docs/records.md has the grammar."""

from .dice import DICE, contains, spell
from .errors import FiveDiceError, InputError
from .notation import (
    KEEP_WORDS,
    NO_DICE_WORDS,
    box_names,
    faces_of,
    quote,
    split_words,
    unknown_box,
)
from .position import Move, Position
from .rules import LEVELS, Rules
from .sheet import Sheet
from .transcript import RECORD_FORMAT

LARGEST_RECORD = 1000000  # bytes
TOO_LARGE = "the file is larger than 1 MB, the limit for game records"
_LONGEST_LINE = 1000
_MOST_LINES = 100
_TIME_SHAPE = [4, 2, 2, 2, 2, 2, 3]
_FORMAT_LINES = ("fivedicerecordformat", "fivedicerecord", "format", "version")


class Entry:
    """One game of a file: its header read, its rounds still text, as (line number, line)."""

    def __init__(self) -> None:
        self.rules_id: str | None = None
        self.rule_file = ""
        self.target: int | str | None = None
        self.played = ""
        self.lines: list[tuple[int, str]] = []


class Record:
    """A game that obeys the rules. `pending` is dice on the table that await a move."""

    def __init__(
        self, log: list[tuple[Position, Move]], pending: Position | None, sheet: Sheet
    ) -> None:
        self.log = log
        self.pending = pending
        self.sheet = sheet


def split_entries(text: str) -> list[Entry]:
    """The games in a file. A format line after some rounds starts the next game."""
    if len(text) > LARGEST_RECORD:
        raise InputError(TOO_LARGE)
    entries = [Entry()]
    for at, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        try:
            _file_line(entries, at + 1, line)
        except FiveDiceError as error:
            raise _at_line(at + 1, error)  # noqa: B904  (MicroPython warns on `from`)
    return entries


def _at_line(number: int, error: Exception) -> InputError:
    return InputError(f"line {number}: {error}")


def _file_line(entries: list[Entry], number: int, line: str) -> None:
    if len(line) > _LONGEST_LINE:
        raise InputError(f"the line is longer than {_LONGEST_LINE} characters")
    words = split_words(line)[0] if line else []
    if not words:
        return
    entry, key, value = entries[-1], words[0], "".join(words[1:])
    if key == "rule" and ":" in line:
        entry.rule_file += line.split(":", 1)[1].strip() + "\n"
    elif "".join(words[:-1]) in _FORMAT_LINES and words[-1].isdigit() and len(words[-1]) < DICE:
        if int(words[-1]) != RECORD_FORMAT:
            raise InputError(f"this release reads format {RECORD_FORMAT}, not {words[-1]}; upgrade")
        if entry.lines:
            entries.append(Entry())
    elif key == "played" and [len(word) for word in words[1:]] == _TIME_SHAPE:
        entry.played = "{}-{}-{} {}:{}:{} UTC".format(*words[1:7])
    elif _holds_dice(words):
        entry.lines.append((number, line))
    elif key in ("target", "level") and (len(words) <= 2 or words[1] in LEVELS):
        if not (words[-1] in LEVELS or (words[-1].isdigit() and len(words[-1]) < DICE)):
            raise InputError("the target is a number up to 9999, or easy, normal or hard")
        entry.target = words[-1] if words[-1] in LEVELS else int(words[-1])
    elif key == "rules" and value:
        entry.rules_id = "-".join(words[1:])
    elif not line.lstrip("\ufeff \t").startswith("#"):
        entry.lines.append((number, line))  # a title or a faulty round: the boxes tell which
    if len(entry.lines) > _MOST_LINES:
        raise InputError(
            f"a game has {_MOST_LINES} lines at most; start each further game with 'format 1'"
        )


def _holds_dice(words: list[str]) -> bool:
    """Whether some word, or some unbroken run of words, is five faces."""
    run = 0
    for word in words + ["end"]:
        if word.isdigit() and not word.strip("123456"):
            if len(word) == DICE:
                return True
            run += len(word)
        elif run == DICE:
            return True
        else:
            run = 0
    return False


def read_rounds(entry: Entry, rules: Rules) -> Record:
    reader = _RoundReader(rules)
    for number, line in entry.lines:
        try:
            reader.read(line, number)
        except FiveDiceError as error:
            raise _at_line(reader.line_at_fault, error)  # noqa: B904
    if not reader.log and reader.pending is None:
        raise InputError("no round found; write one a line, like: 12344 keep 44, 44413 fours")
    return Record(reader.log, reader.pending, reader.sheet)


class _RoundReader:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.names = box_names(rules)
        self.sheet = Sheet.empty(rules)
        self.log: list[tuple[Position, Move]] = []
        self.pending: Position | None = None
        self.line_at_fault = 0
        self._unfinished = False

    def read(self, line: str, number: int) -> None:
        if self._unfinished:
            raise InputError("the round has no box; only the last round may be unfinished")
        self.line_at_fault = number
        words, gaps = split_words(line)
        throws, box, points = self._split_off_box(words)
        if not self.log and self._is_title(words, throws, box):
            return
        if words[0] == "total" and len(words) == 2 and words[1].isdigit():
            if int(words[1]) != self.sheet.total:
                raise InputError(f"the rounds add up to {self.sheet.total}, not {words[1]}")
            return
        if self.sheet.full:
            raise InputError(f"the game ended after round {len(self.rules.boxes)}; this is extra")
        self._throws(self._without_round_number(throws, gaps))
        if box is None:
            self._unfinished = True
        else:
            self._take(box, points)

    def _split_off_box(self, words: list[str]) -> tuple[list[str], int | None, int | None]:
        """A round ends with its box, which the points may follow."""
        last = len(words) - (words[-1] in ("points", "point", "pts", "p"))
        ends: list[tuple[int, int | None]] = [(len(words), None)]
        if last > 1 and words[last - 1].isdigit():
            ends.append((last - 1, int(words[last - 1])))
        for end, points in ends:
            for start in range(max(0, end - 12), end):
                name = "".join(words[start:end])
                if name in self.names:
                    return words[:start], self.names[name], points
        return words, None, None

    @staticmethod
    def _is_title(words: list[str], throws: list[str], box: int | None) -> bool:
        numbers = [word for word in throws if word.isdigit()]
        if not numbers:
            return True
        if _holds_dice(words) or any(len(number) == DICE for number in numbers):
            return False
        # Faulty dice beside a keep or a box are a mistake to report, not a title.
        starts_with_dice = words[0].isdigit() or words[0] in ("round", "r")
        return not (starts_with_dice and (box is not None or any(w in KEEP_WORDS for w in words)))

    def _without_round_number(self, words: list[str], gaps: list[str]) -> list[str]:
        number = str(self.sheet.round)
        if len(words) > 1 and words[0] in ("round", "r") and words[1].lstrip("0") == number:
            return words[2:]
        digits = 0
        for word in words[1:]:
            if not word.isdigit():
                break
            digits += len(word)
        if digits == DICE and words[0].lstrip("0") == number:
            return words[1:] if len(words[1]) == DICE or gaps[0] != gaps[1] else words
        return words

    def _throws(self, words: list[str]) -> None:
        parts: list[list[str]] = [[]]
        for at, word in enumerate(words):
            if word in KEEP_WORDS:
                parts.append([])
            elif word.isdigit() or (len(parts) > 1 and not parts[-1] and _is_amount(word)):
                parts[-1].append(word)
            elif parts[0]:
                raise unknown_box(self.rules, " ".join(words[at:]))
            else:
                raise InputError(f"a round starts with five dice, not {quote(word)}")
        self.pending = Position(self.sheet, _five(parts[0]), self.rules.throws - 1)
        for part in parts[1:]:
            if self.pending is None:
                raise InputError("a keep is followed by all five dice as they then lie")
            self._keep(self.pending, part)

    def _keep(self, position: Position, words: list[str]) -> None:
        keep, thrown = _kept_and_thrown(words, position.dice)
        position.check_keep(keep)
        self.log.append((position, Move(keep=keep)))
        if thrown is None and len(keep) == DICE:
            thrown = position.dice
        if thrown is not None and not contains(thrown, keep):
            raise InputError(f"{spell(keep)} was kept, but the next dice are {spell(thrown)}")
        left = position.rolls_left - 1
        self.pending = None if thrown is None else Position(self.sheet, thrown, left)

    def _take(self, number: int, points: int | None) -> None:
        if self.pending is None:
            raise InputError("a keep is followed by all five dice as they then lie")
        box = self.rules.boxes[number]
        self.sheet = self.pending.take(box.id)
        if points is not None and points != self.sheet.scores[number]:
            dice = spell(self.pending.dice)
            raise InputError(
                f"{dice} pays {self.sheet.scores[number]} in {box.label}, not {points}"
            )
        self.log.append((self.pending, Move(box=box.id)))
        self.pending = None


def _is_amount(word: str) -> bool:
    return word == "all" or word in NO_DICE_WORDS


def _five(words: list[str]) -> tuple[int, ...]:
    dice = faces_of("".join(words))
    if len(dice) > DICE and len(dice) % DICE == 0:
        raise InputError("two throws in a row; say what was kept between them, or 'keep none'")
    if len(dice) != DICE:
        raise InputError(f"a throw is five dice, not {len(dice)}")
    return dice


def _kept_and_thrown(
    words: list[str], dice: tuple[int, ...]
) -> tuple[tuple[int, ...], tuple[int, ...] | None]:
    """Split what follows "keep": the last five digits are the next throw."""
    if not words:
        raise InputError("say which dice were kept, or 'keep none'")
    if _is_amount(words[0]):
        return dice if words[0] == "all" else (), _five(words[1:]) if words[1:] else None
    faces = faces_of("".join(words))
    if len(faces) < DICE or (len(faces) == DICE and (len(words) == 1 or contains(dice, faces))):
        return faces, None
    kept = len(faces) - DICE
    # A cut through the middle of a number means that a die is missing or extra.
    cuts = [len("".join(words[:end])) for end in range(1, len(words))]
    if not 0 < kept <= DICE or (cuts and kept not in cuts):
        raise InputError("after 'keep' come the kept dice, then all five dice as they then lie")
    return faces[:kept], faces[kept:]
