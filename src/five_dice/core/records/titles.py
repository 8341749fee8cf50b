"""Tells a title from a first round that is faulty, so that no round is dropped unsaid."""

from ..text.sums import POINT_WORDS
from ..text.words import is_slip_for
from .lines import Line, digit_runs, holds_dice, is_faces, is_year, nearly_dice, without_dates
from .vocabulary import (
    AMOUNT_WORDS,
    FACE_WORDS,
    GAME_NAMES,
    IDLE_WORDS,
    KEEP_WORDS,
    ROUND_WORDS,
    THROW_WORDS,
    word_set,
)

NO_DICE = "it holds scores, but no dice to review; give each round's throws, like: 44413 fours"
TITLE, DOUBTFUL, ROUND = "title", "doubtful", "round"
_ROUND_TALK = IDLE_WORDS | KEEP_WORDS | ROUND_WORDS | AMOUNT_WORDS | set(POINT_WORDS) | {"x"}
# Short names of boxes that are everyday words too.
_EVERYDAY = set(FACE_WORDS) | word_set("ace house full trips quads ch ss ls sr lr k h")
_LONGEST_NAME = 6  # in words


def first_line_kind(line: Line, names: dict[str, int]) -> str:
    """ROUND for what must be read as one, and DOUBTFUL for a title that may have been meant so."""
    boxes, others, last = _boxes_in(line.words, names)
    plain_boxes = [box for box in boxes if box not in _EVERYDAY and box not in GAME_NAMES]
    keeps = any(word in KEEP_WORDS and word not in _EVERYDAY for word in others)
    round_talk = all(word.isdigit() or word in _ROUND_TALK for word in others)
    has_move = keeps or last in plain_boxes or (round_talk and last in _EVERYDAY)
    words = line.words if has_move else without_dates(line.words, line.gaps)
    if holds_dice(words) or nearly_dice(words):
        return ROUND

    others = _boxes_in(without_dates(line.words, line.gaps), names)[1]
    numbers = [
        word
        for at, word in enumerate(others)
        if word.isdigit() and not is_year(word) and not (at and others[at - 1] in ROUND_WORDS)
    ]
    some_dice = any(len("".join(run)) > 2 and is_faces("".join(run)) for run in digit_runs(others))
    thrown = some_dice and any(word in THROW_WORDS for word in others)
    leads = bool(numbers) and line.words[0] == numbers[0]
    if round_talk and numbers:
        # "Yahtzee 2" is a game's number, but "Yahtzee 50" is a score.
        scored = bool(boxes) and (leads or len(numbers) > 1 or numbers[0] in ("0", "50"))
        if plain_boxes or keeps or thrown or (boxes and some_dice) or (scored and last):
            return ROUND
    if some_dice and (last in plain_boxes or (last in GAME_NAMES and line.words[-1] == last)):
        return ROUND
    letters = "".join([word for word in line.words if not word.isdigit()])
    slip = numbers and any(len(name) > 4 and is_slip_for(letters, name) for name in names)
    mentions = plain_boxes and (numbers or round_talk)
    spelt = round_talk and len(boxes) > 1
    doubtful = mentions or thrown or spelt or (keeps and numbers) or (slip and not boxes)
    return DOUBTFUL if doubtful else TITLE


def _boxes_in(words: list[str], names: dict[str, int]) -> tuple[list[str], list[str], str]:
    """The names of boxes, the other words, and the name that only figures follow, if one does."""
    boxes, others, last = [], [], ""
    at = 0
    while at < len(words):
        ends = range(at + 1, min(len(words), at + _LONGEST_NAME) + 1)
        found = [end for end in ends if "".join(words[at:end]) in names]
        if found:
            last = "".join(words[at : found[-1]])
            boxes.append(last)
            others.append("box")
        else:
            others.append(words[at])
            if not (words[at].isdigit() or words[at] in POINT_WORDS or words[at] == "for"):
                last = ""
        at = found[-1] if found else at + 1
    return boxes, others, last
