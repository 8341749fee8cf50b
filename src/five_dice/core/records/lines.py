"""A line of a record as words, a fault in one, and how to spot dice among words."""

from ..errors import InputError
from ..game.dice import DICE
from ..text.words import split_words
from .vocabulary import FACE_WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .table_columns import Row


class LineError(InputError):
    line = 0


class Line:
    """`gaps` holds the punctuation after each word. `player` and `row` are set where known."""

    def __init__(self, number: int, text: str, player: str | None = None) -> None:
        self.number = number
        self.text = text
        self.words, self.gaps = split_words(text)
        self.player = player
        self.row: Row | None = None

    def has_dice(self) -> bool:
        return holds_dice(without_dates(self.words, self.gaps))

    def without_comment(self) -> "Line":
        """Dice after the # are no comment unless dice precede it, as in "#2 12344 fours"."""
        if "#" not in self.text:
            return self
        before, comment = self.text.split("#", 1)
        line = Line(self.number, before, self.player)
        return line if holds_dice(line.words) or not holds_dice(split_words(comment)[0]) else self


def at_line(number: int, cause: Exception | str) -> LineError:
    error = LineError(f"line {number}: {cause}")
    error.line = number
    return error


def is_faces(word: str) -> bool:
    return bool(word) and not word.strip("123456")


def is_year(word: str) -> bool:
    return len(word) == 4 and word[:2] in ("19", "20") and word.isdigit()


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
        faces = len(word) if is_faces(word) else 0
        single = single + 1 if faces == 1 else 0
        spelt = spelt + 1 if word in FACE_WORDS else 0
        if DICE in (faces, single, spelt) or (run == DICE and not faces):
            return True
        run = run + faces if faces else 0
    return False


def nearly_dice(words: list[str]) -> bool:
    """Whether some numbers look like a mistyped throw, and not like a date or a year."""
    for run in digit_runs(words):
        digits = "".join(run)
        plain = len(run) in (1, len(digits)) and not is_year(digits)
        if plain and (len(digits) == DICE or (abs(len(digits) - DICE) == 1 and is_faces(digits))):
            return True
    return False


def without_dates(words: list[str], gaps: list[str]) -> list[str]:
    """Leaves out the likes of 3/11/25, 2026-12-25 and 11:45."""
    skipped: list[int] = []
    for run, mark in enumerate(gaps):
        if mark not in ("/", ".", "-", ":") or not words[run].isdigit():
            continue
        if run and words[run - 1].isdigit() and " " not in gaps[run - 1]:
            continue
        end = run + 1
        while end < len(words) and words[end].isdigit() and gaps[end - 1] == mark:
            end += 1
        sizes = [len(word) for word in words[run:end]]
        is_date = mark != ":" and len(sizes) == 3 and max(sizes) in (2, 4)
        if is_date or (mark == ":" and sizes in ([1, 2], [2, 2])):
            skipped += range(run, end)
    return [word for at, word in enumerate(words) if at not in skipped] if skipped else words
