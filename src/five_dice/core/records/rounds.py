"""Reads a line as a round, a part of one, or a sum.

Each name of a box in the line gives a reading. Those that are well formed must agree.
"""

from ..errors import InputError
from ..game.dice import DICE
from ..game.rules import Rules
from ..language import tr
from ..text.box_names import box_names, unknown_box
from ..text.notation import faces_of
from ..text.sums import POINT_WORDS, SUM_NAMED
from ..text.words import changes_number, is_fraction, quote
from .examples import example_round
from .faults import not_all_five, unclear_hold
from .lines import Line, digits_from, holds_dice, is_faces, word_at
from .steps import ANY_SUM, BOX, KEEP, KEEP_ALL, ROUND, SUM, THROW
from .throws import StrayWordError, labelled_last, read_throws
from .vocabulary import (
    ALL_WORDS,
    FACE_WORDS,
    IDLE_WORDS,
    JOINING_WORDS,
    KEEP_WORDS,
    ORDINAL_ENDINGS,
    ORDINALS,
    ROUND_WORDS,
    SCRATCH_WORDS,
    SUM_WORDS,
    THROW_WORDS,
    ZERO_WORDS,
    word_set,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from .steps import Step

_BESIDE_A_SUM = set(POINT_WORDS) | word_set(
    "is was of and with the my so far won win lost loss yes no none easy normal hard"
)
_LONGEST_NAME = 60  # in letters


def written_steps(text: str, rules: Rules) -> "list[Step] | None":
    """A whole round just as the program writes it. That is quick, and any box's name will do."""
    steps: list[Step] = []
    for part in text.split(", "):
        dice, move = part[:DICE], part[DICE + 1 :]
        if not is_faces(dice) or part[DICE : DICE + 1] != " " or (steps and steps[-1][0] == BOX):
            return None
        steps.append((THROW, faces_of(dice)))
        kept = move[len("keep ") :] if move.startswith("keep ") else ""
        if move.replace(" ", "-") in rules.number_of:
            steps.append((BOX, (rules.number_of[move.replace(" ", "-")], None, False)))
        elif kept == "none" or (is_faces(kept) and len(kept) <= DICE):
            steps.append((KEEP, (() if kept == "none" else faces_of(kept), ())))
        else:
            return None
    return steps


def read_round(line: Line, rules: Rules) -> "list[Step]":
    names = box_names(rules)
    spans = named_spans(line.words, names)
    readings: list[list[Step]] = []
    faults: list[InputError] = []
    held_box = False
    for start, end in spans:
        box = names["".join(line.words[start:end])]
        try:
            readings.append(_with_box(line, start, end, box))
        except InputError as fault:
            faults.append(fault)
            continue
        held_box = held_box or bool(rules.boxes[box].face and _follows_all(line, start, end))
    plays = [[step for step in steps if step[0] in (THROW, KEEP)] for steps in readings]
    if any(other != plays[0] for other in plays):
        raise InputError(tr("it is unclear where the dice end; put a comma before the box"))
    if held_box:
        raise unclear_hold()
    if readings:
        return readings[0]
    try:
        number, at = _round_number(line, len(line.words))
        return number + read_throws(line, at, len(line.words))
    except InputError as fault:
        faults.append(fault)
    # A reading that knows every word tells best what is wrong.
    known = [fault for fault in faults if not isinstance(fault, StrayWordError)]
    if known:
        raise known[0]
    places = [fault.args[0] for fault in faults]
    unnamed = [at for at in places if not any(start <= at < end for start, end in spans)]
    raise _stray(line, rules, (unnamed + places)[0], spans)


def _follows_all(line: Line, start: int, end: int) -> bool:
    """Whether the line ends like "hold all the fours", which may name dice or a box."""
    at = start - 1
    while word_at(line.words, at) in JOINING_WORDS:
        at -= 1
    joined = end == len(line.words) and not "".join(line.gaps[at:start]).strip()
    return joined and word_at(line.words, at) in ALL_WORDS


def named_spans(words: list[str], names: "Container[str]") -> list[tuple[int, int]]:
    """Where these names stand among the words: the last first, and then the longest."""
    spans = []
    for start in range(len(words)):
        name = ""
        for end in range(start, len(words)):
            name += words[end]
            if len(name) > _LONGEST_NAME:
                break
            if name in names:
                spans.append((-end - 1, start))
    return [(start, -end) for end, start in sorted(spans)]


def _with_box(line: Line, start: int, end: int, box: int) -> "list[Step]":
    """The reading in which the box stands from `start` to `end`, after its throws or before."""
    words, size = line.words, len(line.words)
    number, at = _round_number(line, start)
    plain = _all_figures(words[end:]) and not holds_dice(words[end:])
    first = not plain and _figures_start(line, end, size) > end
    if first and read_throws(line, at, start):  # so more than figures follow a round's box
        read_throws(line, end + len(digits_from(words, end)), size)
        raise InputError(tr("give one round a line, like: {example}", example=example_round()))
    at, stop = (end, size) if first else (at, start)
    # The throws may have figures after them, and after a leading box one before them too.
    tail = _figures_start(line, at, stop)
    head = at + (first and _is_figure(line, at, at + 1))
    head += word_at(words, head) in POINT_WORDS
    cuts = [(at, stop), (at, tail), (head, stop), (head, tail)]
    faults = []
    for left, right in cuts:
        try:
            steps = read_throws(line, left, right)
            if steps and steps[-1][0] == KEEP and not _keeps_all(steps[-1]):
                raise not_all_five()
        except InputError as fault:
            faults.append(fault)
            continue
        around = list(range(at, left)) + list(range(right, stop))
        around += [] if first else list(range(end, size))
        points, sums = figures(line, around)
        points = 0 if points is None and SCRATCH_WORDS & set(words) else points
        for place in around:
            if steps and word_at(words, place + 1) in THROW_WORDS:
                steps = labelled_last(steps, ORDINALS.get(words[place], 0))
        return number + steps + [(BOX, (box, points, first))] + sums
    raise faults[isinstance(faults[0], StrayWordError)]


def _keeps_all(keep: "Step") -> bool:
    return keep == KEEP_ALL or len(keep[1][0]) == DICE


def _round_number(line: Line, end: int) -> "tuple[list[Step], int]":
    """The round's number that starts the line, if one does, and where it ends."""
    words, gaps = line.words[:end], line.gaps
    at = int(word_at(words, 0) in ROUND_WORDS)
    word, after = word_at(words, at), at + 1 + (word_at(words, at + 1) in ORDINAL_ENDINGS)
    if word_at(words, after) in ROUND_WORDS and (word in ORDINALS or after > at + 1):
        return [(ROUND, int(word))] if word.isdigit() else [], after + 1
    if not word.isdigit() or len(word) > 2 or after > at + 1:
        return [], at
    if at and word_at(words, 2) == "of" and word_at(words, 3).isdigit():
        return [(ROUND, int(word))], 4
    if at and gaps[1] == "/" and len(word_at(words, 2)) == 2:
        return [(ROUND, int(word))], 3
    rest, apart = digits_from(words, 1), gaps[0] != word_at(gaps, 1)
    marked = at or "#" in line.text[:3] or (apart and gaps[0].strip()[:1] in tuple(".):"))
    if rest:
        marked = marked or (holds_dice(rest) and (apart or len(word + rest[0]) > 2))
    else:  # without dice in the line, the number is the points: "12 in fours"
        marked = marked or holds_dice(line.words[1:])
    return ([(ROUND, int(word))], at + 1) if marked else ([], 0)


def _is_figure(line: Line, at: int, beside: int) -> bool:
    """Whether this word can be points, and is not one more of the dice `beside` it."""
    word, other = word_at(line.words, at), word_at(line.words, beside)
    if not word.isdigit() or len(word) >= DICE:
        return word in ZERO_WORDS
    if is_faces(word) and len(word) > 2:  # a total follows dice, or else these are too few dice
        return holds_dice(line.words[:at])
    if not (is_faces(word) and len(other) == 1 and other.isdigit()):
        return True
    inner, outer = (at, beside) if beside > at else (beside, beside - 1)
    return len(word) > 1 or line.gaps[inner] != word_at(line.gaps, outer)


def _figures_start(line: Line, start: int, end: int) -> int:
    """Where the points and sums start that these words end with."""
    words = line.words
    while end > start and (
        _is_beside_figures(words[end - 1]) or _is_figure(line, end - 1, end - 2)
    ):
        end -= 1
    return end


def _all_figures(words: list[str]) -> bool:
    return all(_is_beside_figures(w) or (w.isdigit() and len(w) < DICE) for w in words)


def _is_beside_figures(word: str) -> bool:
    return word in IDLE_WORDS or word in POINT_WORDS or word in SUM_WORDS or word in ZERO_WORDS


def figures(line: Line, places: list[int]) -> "tuple[int | None, list[Step]]":
    """The points and the sums that stand in these places."""
    words, points, labelled = line.words, None, False
    sums: list[Step] = []
    for at in places:
        labelled = labelled or words[at] in SUM_WORDS
        figure = 0 if words[at] in ZERO_WORDS else whole_number(line, at)
        is_bonus = "bonus" in words[at + 1 : at + 3] and "+" in line.gaps[at - 1]
        if points is None and not (labelled or sums or is_bonus):
            points = figure
        elif figure is not None:
            sums.append((SUM, (ANY_SUM, figure)))
    return points, sums


def whole_number(line: Line, at: int) -> int | None:
    """None for a word that is no number, or only the zeros of a spreadsheet's 12.0."""
    words, gaps = line.words, line.gaps
    if not words[at].isdigit():
        return None
    before, zeros = gaps[at - 1] if at else "", not words[at].strip("0")
    is_part = word_at(words, at - 1).isdigit() and len(words[at - 1]) < DICE
    if is_part and before in (".", ",") and zeros and len(words[at]) < 3:
        return None
    if (is_part and before == ".") or changes_number(before, gaps[at]):
        raise _not_whole()
    return int(words[at])


def read_sums(line: Line) -> "list[Step] | None":
    """A line such as "Upper 63, bonus 35". None if it holds anything else."""
    words, places, at = line.words, [], 0
    ends = {start: end for start, end in named_spans(words, SUM_NAMED)[::-1]}  # noqa: C416
    kind, named = ANY_SUM, False
    while at < len(words):
        if at in ends and not (named and words[at] in POINT_WORDS):
            kind, named, at = SUM_NAMED["".join(words[at : ends[at]])], True, ends[at]
            continue
        if named and words[at].isdigit() and len(words[at]) < DICE:
            places.append((kind, at))
            kind = ANY_SUM
        elif words[at] not in _BESIDE_A_SUM:
            return None
        at += 1
    if not named or holds_dice([word if len(word) == 1 else "" for word in words]):
        return None
    stated = [(kind, whole_number(line, at)) for kind, at in places]
    return [(SUM, pair) for pair in stated if pair[1] is not None]


def check_marks(line: Line) -> None:
    """Punctuation is free, except where it may mean something."""
    text = line.text.strip()
    lone = text.count(text[0]) == 1
    aside = lone and (text[0] + text[-1] in ("()", "[]", "{}") or text[0] in ";%'")
    if aside or text[:2] in ("--", "; ") or any(mark in text for mark in ("~~", "/*", "<!--")):
        raise InputError(
            tr("if this is a comment, start it with #; if not, take off the signs around it")
        )
    if any(is_fraction(char) for gap in line.gaps for char in gap):
        raise _not_whole()


def _not_whole() -> InputError:
    return InputError(tr("give a whole number; take the sign or fraction off"))


def _stray(line: Line, rules: Rules, at: int, spans: list[tuple[int, int]]) -> InputError:
    """The fault of a word that no reading knows: it is a note, a misspelt box, or out of place."""
    words, word = line.words, quote(line.typed(at, at + 1))
    start = end = at
    while start and not words[start - 1].isdigit():
        start -= 1
    while end < len(words) and not _all_figures(words[end:]):
        end += 1
    if start > 1 and (not line.gaps[start - 1] or len(words[start - 2]) == DICE):
        start -= len(words[start - 1]) == 1  # as in "3er" and "3 of a kynd"
    while words[start] in IDLE_WORDS:
        start += 1
    boxes = [span for span in spans if span[1] <= at and holds_dice(words[: span[0]])]
    if words[at] in FACE_WORDS and holds_dice(words[at:]):
        return InputError(
            tr("write numbers and dice in digits, like: {example}", example=example_round())
        )
    is_note = boxes and "".join(words[boxes[0][0] : boxes[0][1]]) not in FACE_WORDS + ("full",)
    plays_on = holds_dice(words[at:]) or any(other in KEEP_WORDS for other in words[at:])
    if (
        is_note
        or plays_on
        or any(span[0] > at and span[1] >= end for span in spans)
        or end <= start
    ):
        message = tr(
            "{text} has no place here; write a round like {example}, and start a note with #"
        )
        return InputError(message.format(text=word, example=example_round()))
    return unknown_box(rules, line.typed(start, end))
