"""Tells a title from a first round that is faulty, so that no round is dropped unsaid."""

from ..game.outcomes import possible_scores
from ..game.rules import Rules
from ..text.box_names import box_names
from ..text.notation import KEEP_WORDS as PLAIN_KEEPS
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
_ORDINALS = word_set("first second third last final next")
_LONGEST_NAME = 6  # in words


def line_kind(line: Line, rules: Rules, above: bool) -> str:
    """ROUND for what must be read as one, and DOUBTFUL for a title that may have been meant so.

    Titles belong `above` the rounds, so there a line has the benefit of the doubt.
    """
    kind = _kind_by_words(line, box_names(rules))
    return DOUBTFUL if kind == ROUND and above and not _is_surely_a_round(line, rules) else kind


def _is_surely_a_round(line: Line, rules: Rules) -> bool:
    """Whether it has dice, or a round's number and a move, or a box and a score that fits it."""
    words, names = without_dates(line.words, line.gaps), box_names(rules)
    if holds_dice(words) or nearly_dice(words):
        return True
    boxes, others, last = _boxes_in(line.words, names)
    plain = bool(last) and last not in _EVERYDAY and last not in GAME_NAMES
    numbered = line.words[0].isdigit() or line.words[0] in ROUND_WORDS
    moves = any(word in PLAIN_KEEPS for word in others) or (plain and others[-1] == "box")
    if numbered and moves:
        return True
    if _has_date_or_count(line) or any(
        word == "box" and others[at - 1] in _ORDINALS for at, word in enumerate(others) if at
    ):
        return False
    round_talk = all(word.isdigit() or word in _ROUND_TALK for word in others)
    if (round_talk or plain) and _has_too_few_dice(others, round_talk):
        return True
    figures = [
        word
        for at, word in enumerate(others)
        if word.isdigit() and not (at and others[at - 1] in ROUND_WORDS)
    ]
    if not (round_talk and boxes and figures) or boxes[0] in _EVERYDAY:
        return False
    return any(int(figure) in possible_scores(rules, names[boxes[0]]) for figure in figures[:2])


def _has_too_few_dice(words: list[str], round_talk: bool) -> bool:
    """As in "444 fours", "5x6 yahtzee" or "I kept 44". Each box's name is the word "box"."""
    for at, word in enumerate(words):
        if not is_faces(word):
            continue
        run = digit_runs(words[at:])[0]
        count = len(run) if len("".join(run)) == len(run) else len(word)
        after = [later for later in words[at + len(run) :] if later not in ("in", "as")]
        times = word in ("3", "4", "5") and after[:1] == ["x"] and after[2:3] == ["box"]
        if times or (count > 2 and after[:1] == ["box"]):
            return True
        before = words[at - 1] if at and round_talk else ""
        if (count > 1 and before in KEEP_WORDS) or (count > 2 and before in THROW_WORDS):
            return True
    return False


def _has_date_or_count(line: Line) -> bool:
    """Such as 12/25, 25.12., 11:45 or "1 of 3"."""
    words = line.words
    return any(
        (line.gaps[at] in ("/", ".", "-", ":") and words[at + 1].isdigit())
        or (words[at + 1] == "of" and "".join(words[at + 2 : at + 3]).isdigit())
        for at in range(len(words) - 1)
        if words[at].isdigit()
    )


def _kind_by_words(line: Line, names: dict[str, int]) -> str:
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
