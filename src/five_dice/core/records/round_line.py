"""Reads one line as a round, or as a part of one: its number, throws, box and points."""

from ..errors import InputError
from ..game.dice import DICE
from ..game.rules import Rules
from ..text.box_names import box_names, unknown_box
from ..text.sums import POINT_WORDS
from ..text.words import quote
from .footers import ANY_SUM
from .lines import digit_runs, holds_dice, is_faces
from .throws import ALL_FIVE, Keep, StrayWordError, read_throws
from .vocabulary import (
    EXAMPLE,
    FACE_WORDS,
    IDLE_WORDS,
    KEEP_WORDS,
    ROUND_WORDS,
    SCORE_WORDS,
    THROW_WORDS,
    word_set,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .throws import Step

    _Reading = tuple["Round", list[str], list[str]]  # and the words and gaps left for the throws

_SUM_WORDS = word_set("total running sum bonus extra upper yahtzee joker plus")
_ZERO_WORDS = word_set("x zero")
_SHORT_BOXES = word_set("ones twos aces")  # other short names may start a misspelt long one
_LONGEST_NAME = 24  # in words


class Round:
    """What a line says. `sums` are running totals and bonuses, to be checked."""

    def __init__(self, box: int | None = None, points: int | None = None) -> None:
        self.number: int | None = None
        self.steps: list[Step] = []
        self.box = box
        self.box_first = False
        self.points = points
        self.sums: list[tuple[str, int]] = []


def read_round(words: list[str], gaps: list[str], rules: Rules, round_now: int) -> Round:
    """The first reading that is well formed counts. Whether it can be played is another matter."""
    first_fault = None
    for found, rest, rest_gaps in _readings(words, gaps, box_names(rules)):
        start = 0
        if not found.box_first:
            found.number, start = _round_number(rest, rest_gaps, round_now)
        try:
            found.steps = read_throws(rest[start:], rest_gaps[start:])
            last = found.steps[-1] if found.steps else None
            if found.box is not None and isinstance(last, Keep) and not last.is_all():
                raise InputError(ALL_FIVE)
            return found
        except StrayWordError as stray:
            first_fault = first_fault or _stray(rules, rest[start:], stray.at, found.box)
        except InputError as error:
            first_fault = first_fault or error
    raise first_fault or InputError(f"write a round like: {EXAMPLE}")


def _readings(words: list[str], gaps: list[str], names: dict[str, int]) -> "Iterator[_Reading]":
    for end in range(len(words), 0, -1):
        figures = _figures(words, gaps, end)
        if figures is None:
            continue
        for start in range(max(0, end - _LONGEST_NAME), end):
            box = names.get("".join(words[start:end]))
            if box is not None and not _starts_with_a_die(words, gaps, start, end, names):
                points, sums = figures
                for before, stop in _endings(words[:start], gaps) if points is None else ():
                    yield _with_sums(Round(box, before), sums), words[:stop], gaps[:stop]
                if points is not None:
                    yield _with_sums(Round(box, points), sums), words[:start], gaps[:start]
    yield from _box_first(words, gaps, names)
    yield Round(), words, gaps


def _starts_with_a_die(
    words: list[str], gaps: list[str], start: int, end: int, names: dict[str, int]
) -> bool:
    """In "1 1 3 4 2 pair", the 2 is the last die, and the box is not Two pairs."""
    in_a_row = start > 1 and len(words[start - 1]) == 1 and gaps[start - 1] == gaps[start - 2]
    return in_a_row and words[start] in ("1", "2") and "".join(words[start + 1 : end]) in names


def _with_sums(found: Round, sums: list[int]) -> Round:
    found.sums = [(ANY_SUM, figure) for figure in sums]
    return found


def _figures(words: list[str], gaps: list[str], start: int) -> tuple[int | None, list[int]] | None:
    """The points and the sums that follow a box. None if anything else follows it."""
    points, labelled = None, False
    sums: list[int] = []
    for at in range(start, len(words)):
        word, following = words[at], words[at + 1 : at + 3]
        if word in _SUM_WORDS:
            labelled = True
        elif (word.isdigit() and len(word) < DICE) or word in _ZERO_WORDS:
            if gaps[at - 1] == "." and words[at - 1].isdigit() and not word.strip("0"):
                continue  # 12.0, from a spreadsheet
            figure = int(word) if word.isdigit() else 0
            is_bonus = following in (["bonus"], ["yahtzee", "bonus"], ["extra", "bonus"])
            if points is None and not (labelled or sums or (is_bonus and "+" in gaps[at - 1])):
                points = figure
            else:
                sums.append(figure)
        elif word not in IDLE_WORDS and word not in POINT_WORDS:
            return None
    return (points, sums) if len(sums) <= 1 + labelled else None


def _endings(words: list[str], gaps: list[str]) -> list[tuple[int | None, int]]:
    """The throws may end with the points. Each way to read them: the points, and their end."""
    plain: list[tuple[int | None, int]] = [(None, len(words))]
    at = len(words) - 1
    while at >= 0 and (words[at] in IDLE_WORDS or words[at] in POINT_WORDS):
        at -= 1
    if at < 0 or not (words[at] in _ZERO_WORDS or (words[at].isdigit() and len(words[at]) <= 3)):
        return plain
    scored = [(int(words[at]) if words[at].isdigit() else 0, at)]
    before = words[at - 1] if at else ""
    marked = before in SCORE_WORDS or any(word in POINT_WORDS for word in words[at + 1 :])
    if marked or (at and ("=" in gaps[at - 1] or "(" in gaps[at - 1])):
        return scored + plain if marked else plain + scored
    too_few_dice = is_faces(words[at]) and (before in THROW_WORDS or len(words[at]) > 2)
    if too_few_dice and not holds_dice(words[:at]):
        return plain
    set_apart = len(before) >= DICE or before in IDLE_WORDS or not is_faces(words[at])
    return plain + scored if set_apart else plain


def _box_first(words: list[str], gaps: list[str], names: dict[str, int]) -> "Iterator[_Reading]":
    """As a score card has it: the box, and its points before or after the throws."""
    for start, word in enumerate(words[:4]):
        numbers = [int(lead) for lead in words[:start] if lead.isdigit()]
        for end in range(min(len(words) - 1, start + _LONGEST_NAME), start, -1):
            box = names.get("".join(words[start:end]))
            if box is None:
                continue
            rest, rest_gaps = words[end:], gaps[end:]
            ways = [(points, 0, stop) for points, stop in _endings(rest, rest_gaps)]
            if rest[1:] and rest[0].isdigit() and len(rest[0]) <= 3:
                spaced = rest_gaps[0] != rest_gaps[1] or len(rest[0]) > 1 or len(rest[1]) > 1
                ways += [(int(rest[0]), 1 + (rest[1] in POINT_WORDS), len(rest))] * spaced
            for points, first, stop in ways:
                found = Round(box, points)
                found.box_first, found.number = True, numbers[0] if numbers else None
                if holds_dice(rest[first:stop]) or points is None:
                    yield found, rest[first:stop], rest_gaps[first:stop]
        if not (word in IDLE_WORDS or word in ROUND_WORDS or (word.isdigit() and len(word) <= 2)):
            return


def _round_number(words: list[str], gaps: list[str], round_now: int) -> tuple[int | None, int]:
    """The round's number, if the words start with one, and where the throws start."""
    if len(words) > 1 and words[0] in ROUND_WORDS and words[1].isdigit():
        of_all = words[2:3] == ["of"] and len("".join(words[3:4])) <= 2
        return int(words[1]), 4 if of_all else 2
    if not (words and words[0].isdigit() and len(words[0]) <= 2):
        return None, 0
    if len(words) == 1:
        return (int(words[0]), 1) if gaps[0].strip() in (".", ")") else (None, 0)
    number, set_apart = int(words[0]), len(words[1]) > 1 or gaps[0] != gaps[1]
    if words[1] in ("st", "nd", "rd", "th"):
        return (number, 3) if words[2:3] and words[2] in ROUND_WORDS else (None, 0)
    marked = set_apart and any(mark in gaps[0] for mark in ".):")
    before_dice = len(words[1]) == DICE and words[1].isdigit()
    one_over = len("".join(digit_runs(words)[0][1:])) == DICE
    fits = number == round_now and set_apart and (one_over or before_dice)
    return (number, 1) if marked or fits else (None, 0)


def _stray(rules: Rules, words: list[str], at: int, box: int | None) -> InputError:
    word, names = quote(words[at]), box_names(rules)
    if not any(earlier.isdigit() for earlier in words[:at]):
        return InputError(f"a round starts with five dice in digits, not {word}")
    remark = _remark(words[at:], names, "" if box is None else rules.boxes[box].label)
    if remark:
        return InputError(f"{quote(remark)} has no place after the box; start a note with #")
    if box is not None or holds_dice(words[at:]):
        return InputError(f"{word} has no place here; write a round like: {EXAMPLE}")
    if words[max(0, at - 2) : at] == ["of", "a"] and len(words[at - 3]) == 1:  # "3 of a knd"
        at -= 3
    end = len(words) - (words[-1].isdigit() and len(words) > at + 1)
    return unknown_box(rules, " ".join(words[at:end]))


def _remark(words: list[str], names: dict[str, int], last_box: str) -> str:
    """If the words start with a box, the first that cannot follow it. A remark may name a box."""
    for end in range(min(len(words), _LONGEST_NAME), 0, -1):
        name = "".join(words[:end])
        if name in names and name not in FACE_WORDS and (len(name) >= DICE or name in _SHORT_BOXES):
            for at in range(end, len(words)):
                if words[at] in KEEP_WORDS or holds_dice(words[end : at + 1]):
                    return ""  # more throws, or another round
                if not (words[at].isdigit() or words[at] in IDLE_WORDS or words[at] in POINT_WORDS):
                    return words[at]
            return last_box
    return ""
