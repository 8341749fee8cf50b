"""A line of a typed game: its words, its comment, and a fault in it."""

from ..errors import InputError
from ..game.dice import DICE
from ..language import tr
from ..text.box_names import USUAL_NAMES
from ..text.words import split_words
from .vocabulary import ALL_WORDS, FACE_WORDS, KEEP_WORDS, NONE_WORDS, THROW_WORDS

BLOCK_COMMENTS = (("<!--", "-->"), ("/*", "*/"))
_DATE = "\0"  # stands for a date among words


class LineError(InputError):
    line = 0
    cause = ""
    no_dice = False  # in this line
    scores_only = False  # in the whole game, so the score pad would serve better
    later: "tuple[LineError, ...]" = ()  # the faults that further lines have on their own


class NoDiceError(InputError):
    """Scores stand where a round should."""


def at_line(number: int, cause: Exception | str) -> LineError:
    if isinstance(cause, LineError):
        return cause
    error = LineError(tr("line {line}: {cause}", line=number, cause=str(cause)))
    error.line, error.cause, error.no_dice = number, str(cause), isinstance(cause, NoDiceError)
    return error


class Line:
    """`gaps` holds the punctuation after each word."""

    def __init__(self, number: int, text: str) -> None:
        self.number, self.text = number, text
        self.words, self.gaps = split_words(text)

    def typed(self, start: int, end: int) -> str:
        """These words as they were typed."""
        tails = [len("".join(self.words[at:] + self.gaps[at:])) for at in (start, end)]
        size = len(self.text)
        return self.text[max(0, size - tails[0]) : size - tails[1] - len(self.gaps[end - 1])]

    def has_dice(self) -> bool:
        return holds_dice(self.undated())

    def undated(self) -> list[str]:
        """The words, with a mark for the likes of 3/11/25, 11:45, 2026 and "1 of 3"."""
        words, gaps, at = list(self.words), self.gaps, 0
        while at < len(words):
            end = at + 1
            if words[at].isdigit() and gaps[at] in ("/", ".", "-", ":"):
                while word_at(words, end).isdigit() and gaps[end - 1] == gaps[at]:
                    end += 1
            elif word_at(words, end) == "of" and word_at(words, end + 1).isdigit():
                words[at : end + 2] = [_DATE] * 3 if words[at].isdigit() else words[at : end + 2]
            sizes = [2 if _is_year(word) else len(word) for word in words[at:end]]
            if _is_year(words[at]) or (len(sizes) in (2, 3) and max(sizes) == 2):
                words[at:end] = [_DATE] * len(sizes)
            at = end
        return words


def word_at(words: list[str], at: int) -> str:
    return words[at] if 0 <= at < len(words) else ""


def is_faces(word: str) -> bool:
    return bool(word) and not word.strip("123456")


def _is_year(word: str) -> bool:
    return len(word) == 4 and word[:2] in ("19", "20") and word.isdigit()


def digits_from(words: list[str], at: int) -> list[str]:
    """The unbroken run of numbers that starts here."""
    end = at
    while word_at(words, end).isdigit():
        end += 1
    return words[at:end]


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


def uncommented(text: str) -> str:
    """Without its comment, and without what is struck out."""
    text = text.replace("\uff03", "#")
    for opening, closing in BLOCK_COMMENTS + (("~~", "~~"),):
        while opening in text and closing in text.split(opening, 1)[1]:
            before, after = text.split(opening, 1)
            text = before + " " + after.split(closing, 1)[1]
    for mark, goes_on in (("#", _is_number_sign), ("//", _sets_apart)):
        pieces = text.split(mark, 9)
        text = pieces[0]
        for piece in pieces[1:]:
            if not goes_on(text, piece):
                break
            text += mark + piece
    return text


def _is_number_sign(before: str, after: str) -> bool:
    """As in "#3 44413 fours", "Player #2:" and "roll #2", or the end of a name, as in "C#:"."""
    lead, (words, gaps) = split_words(before)[0], split_words(after)
    if not after[:1].isdigit() or len(word_at(words, 0)) not in (1, 2):
        return bool(lead) and after[:1] == ":" and not holds_dice(lead)
    if lead:
        return lead[-1] in THROW_WORDS or not holds_dice(lead)
    is_a_die = len("".join(digits_from(words, 0))) == DICE and gaps[0] == word_at(gaps, 1)
    return not is_a_die and any(word.isdigit() for word in words[1:])


def _sets_apart(before: str, after: str) -> bool:
    """As in "12344 // keep 44 // 44413 // fours", where the round is plainly not over."""
    last, words = "".join(split_words(before)[0][-1:]), split_words(after)[0]
    name = "".join([word for word in words if not word.isdigit()])
    goes_on = word_at(words, 0).isdigit() or word_at(words, 0) in KEEP_WORDS or name in USUAL_NAMES
    return goes_on and (is_faces(last) or last in NONE_WORDS or last in ALL_WORDS)
