"""Reads the rounds of a game record. docs/records.md has the grammar."""

from ..errors import FiveDiceError, InputError
from ..game.dice import DICE, contains, spell
from ..game.position import Move, Position
from ..game.rules import Rules
from ..game.turn import Turn
from ..text.box_names import box_names, unknown_box
from ..text.notation import KEEP_WORDS, NO_DICE_WORDS, faces_of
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


def read_rounds(entry: Entry, rules: Rules) -> Turn:
    if entry.fault:
        raise InputError(entry.fault)
    reader = _RoundReader(rules)
    for number, line in entry.lines:
        try:
            reader.read(line, number)
        except FiveDiceError as error:
            raise at_line(reader.line_at_fault, error)  # noqa: B904  (MicroPython warns on `from`)
    if not reader.turn.log and reader.turn.position is None:
        raise InputError(f"no round found; write one a line, like: {_EXAMPLE}")
    return reader.turn


class _RoundReader:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.names = box_names(rules)
        self.turn = Turn.start(rules)
        self.line_at_fault = 0
        self._unfinished = False

    def read(self, line: str, number: int) -> None:
        if self._unfinished:
            raise InputError("the round has no box; only the last round may be unfinished")
        self.line_at_fault = number
        words, gaps = split_words(line)
        words = without_unit(words)
        throws, box, points = self._split_off_box(words)
        if not self.turn.log and self._is_title(words, gaps, box):
            return
        if states_total(words):
            if int(words[-1]) != self.turn.sheet.total:
                raise InputError(f"the rounds add up to {self.turn.sheet.total}, not {words[-1]}")
            return
        if self.turn.sheet.full:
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
        return (
            words[1:]
            if set_apart and one_over and int(words[0]) == self.turn.sheet.round
            else words
        )

    def _check_round(self, number: str) -> None:
        if int(number) != self.turn.sheet.round:
            raise InputError(f"this is round {self.turn.sheet.round}, not round {number}")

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
        self.turn = self.turn.throw(_five(parts[0]))
        for part in parts[1:]:
            self._keep(part)

    def _on_the_table(self) -> Position:
        if self.turn.position is None:
            raise InputError("a keep is followed by all five dice as they then lie")
        return self.turn.position

    def _keep(self, words: list[str]) -> None:
        dice = self._on_the_table().dice
        keep, thrown = _kept_and_thrown(words, dice)
        self.turn = self.turn.play(Move(keep=keep))
        if thrown is not None or len(keep) == DICE:
            self.turn = self.turn.throw(thrown or dice)

    def _take(self, number: int, points: int | None) -> None:
        dice, box = self._on_the_table().dice, self.rules.boxes[number]
        self.turn = self.turn.play(Move(box=box.id))
        score = self.turn.sheet.scores[number]
        if points is not None and points != score:
            raise InputError(f"{spell(dice)} pays {score} in {box.label}, not {points}")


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
