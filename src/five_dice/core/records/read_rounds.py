"""Reads the rounds of a game record. docs/records.md has the grammar."""

from ..errors import FiveDiceError, InputError
from ..game.dice import DICE, contains, spell
from ..game.position import Move, Position
from ..game.rules import Rules
from ..game.sheet import Sheet
from ..text.notation import KEEP_WORDS, NO_DICE_WORDS, box_names, faces_of, unknown_box
from ..text.words import quote, split_words
from .split_games import (
    Entry,
    at_line,
    digit_runs,
    holds_dice,
    states_total,
    without_dates,
    without_unit,
)

_EXAMPLE = "12344 keep 44, 44413 fours"
_ROUND_WORDS = ("round", "r", "turn")
_GAME_NAMES = ("yahtzee", "yatzy", "yacht")
_IDLE_WORDS = [
    "and",
    "as",
    "for",
    "got",
    "in",
    "into",
    "on",
    "reroll",
    "rerolled",
    "roll",
    "rolled",
    "score",
    "scored",
    "scratch",
    "scratched",
    "take",
    "then",
    "threw",
    "throw",
    "to",
    "took",
]


class Record:
    """A game that obeys the rules. `pending` is dice on the table that await a move."""

    def __init__(
        self, log: list[tuple[Position, Move]], pending: Position | None, sheet: Sheet
    ) -> None:
        self.log = log
        self.pending = pending
        self.sheet = sheet


def read_rounds(entry: Entry, rules: Rules) -> Record:
    if entry.fault:
        raise InputError(entry.fault)
    reader = _RoundReader(rules)
    for number, line in entry.lines:
        try:
            reader.read(line, number)
        except FiveDiceError as error:
            raise at_line(reader.line_at_fault, error)  # noqa: B904  (MicroPython warns on `from`)
    if not reader.log and reader.pending is None:
        raise InputError(f"no round found; write one a line, like: {_EXAMPLE}")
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
        words = without_unit(words)
        throws, box, points = self._split_off_box(words)
        if not self.log and self._is_title(words, gaps, box):
            return
        if states_total(words):
            if int(words[-1]) != self.sheet.total:
                raise InputError(f"the rounds add up to {self.sheet.total}, not {words[-1]}")
            return
        if self.sheet.full:
            rounds = len(self.rules.boxes)
            raise InputError(f"the game ended after round {rounds}; start another with 'format 1'")
        throws = self._without_round_number(throws, gaps)
        if throws or box is not None:  # else the line is a heading, such as "Round 2"
            self._round(throws, box, points)

    def _round(self, throws: list[str], box: int | None, points: int | None) -> None:
        self._throws([word for word in throws if word not in _IDLE_WORDS], box is not None)
        if box is None:
            self._unfinished = True
        else:
            self._take(box, points)

    def _split_off_box(self, words: list[str]) -> tuple[list[str], int | None, int | None]:
        """A round ends with its box, which the points may follow."""
        ends: list[tuple[int, int | None]] = [(len(words), None)]
        if len(words) > 1 and words[-1].isdigit():
            ends.append((len(words) - 1 - (words[-2] == "for"), int(words[-1])))
        for end, points in ends:
            for start in range(max(0, end - 12), end):
                name = "".join(words[start:end])
                if name in self.names:
                    return words[:start], self.names[name], points
        return words, None, None

    @staticmethod
    def _is_title(words: list[str], gaps: list[str], box: int | None) -> bool:
        has_move = any(word in KEEP_WORDS for word in words)
        has_move = has_move or (box is not None and words[-1] not in _GAME_NAMES)
        if not has_move:
            words = without_dates(words, gaps)
        if holds_dice(words) or any(_nearly_dice(run) for run in digit_runs(words)):
            return False
        # Any digits before a keep or a box are faulty dice too.
        return not (has_move and (words[0].isdigit() or words[0] in _ROUND_WORDS))

    def _without_round_number(self, words: list[str], gaps: list[str]) -> list[str]:
        if len(words) > 1 and words[0] in _ROUND_WORDS and words[1].isdigit():
            self._check_round(words[1])
            return words[2:]
        if len(words) < 2 or not (words[0].isdigit() and len(words[0]) <= 2):
            return words
        set_apart = len(words[1]) > 1 or gaps[0] != gaps[1]
        if set_apart and any(mark in gaps[0] for mark in ".):"):
            self._check_round(words[0])
            return words[1:]
        one_over = len("".join(digit_runs(words)[0][1:])) == DICE
        return words[1:] if set_apart and one_over and int(words[0]) == self.sheet.round else words

    def _check_round(self, number: str) -> None:
        if int(number) != self.sheet.round:
            raise InputError(f"this is round {self.sheet.round}, not round {number}")

    def _throws(self, words: list[str], has_box: bool) -> None:
        parts: list[list[str]] = [[]]
        for at, word in enumerate(words):
            if word in KEEP_WORDS:
                parts.append([])
            elif word.isdigit() or (len(parts) > 1 and not parts[-1] and _is_amount(word)):
                parts[-1].append(word)
            elif not parts[0]:
                raise InputError(f"a round starts with five dice in digits, not {quote(word)}")
            elif has_box or holds_dice(words[at:]):
                raise InputError(f"{quote(word)} has no place here; write a round like: {_EXAMPLE}")
            else:
                raise unknown_box(self.rules, " ".join(words[at:]))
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


def _nearly_dice(run: list[str]) -> bool:
    """Whether these numbers look like a mistyped throw, and not like a date or a year."""
    digits = "".join(run)
    plain = len(run) in (1, len(digits)) and not (len(digits) == 4 and digits[:2] in ("19", "20"))
    strays = len([digit for digit in digits if digit not in "123456"])
    return plain and (len(digits) == DICE or (abs(len(digits) - DICE) == 1 and not strays))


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
