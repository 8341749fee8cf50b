"""Reads the throws and keeps of a round, from words that hold no box."""

from ..errors import InputError
from ..game.dice import DICE, FACES
from ..text.notation import NO_DICE_WORDS, faces_of
from ..text.words import quote
from .lines import digit_runs
from .vocabulary import (
    AMOUNT_WORDS,
    EXAMPLE,
    FACE_WORDS,
    IDLE_WORDS,
    JOINING_WORDS,
    KEEP_WORDS,
    REROLL_WORDS,
    THROW_WORDS,
)

ALL_FIVE = "after 'keep' come the kept dice, then all five dice as they then lie"
TWO_THROWS = "two throws in a row; say what was kept between them, or 'keep none'"
_PLURALS = ("ones", "twos", "threes", "fours", "fives", "sixes")
_COUNTS = {"both": 2, "pair": 2, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


class StrayWordError(InputError):
    at = 0  # its place among the words


class Keep:
    """These `faces`, and `every` die that shows one of those. `doubt` is a warning."""

    def __init__(self, faces: tuple[int, ...] = (), every: tuple[int, ...] = ()) -> None:
        self.faces = faces
        self.every = every
        self.typed_apart = False
        self.doubt = ""

    def of(self, dice: tuple[int, ...]) -> tuple[int, ...]:
        absent = tuple(face for face in self.every if face not in dice and self.every != FACES)
        return self.faces + absent + tuple(face for face in dice if face in self.every)

    def is_all(self) -> bool:
        return self.every == FACES or len(self.faces) == DICE


TYPE_CHECKING = False
if TYPE_CHECKING:
    Step = tuple[int, ...] | Keep  # a throw or a keep


class _Part:
    """What follows a keep, or precedes the first. `breaks` holds what stands before each number."""

    def __init__(self, keeps: bool) -> None:
        self.keeps = keeps
        self.named: Keep | None = None  # a keep in words, such as "all" or "the 4s"
        self.numbers: list[str] = []
        self.breaks: list[str] = []


def read_throws(words: list[str], gaps: list[str]) -> "list[Step]":
    steps: list[Step] = []
    for part in _parts(words, gaps):
        if part.named:
            steps += [part.named] + ([_five(part.numbers)] if part.numbers else [])
        elif part.keeps:
            steps += _kept_and_thrown(part)
        elif part.numbers:
            steps += _bare_throws(part)
    return steps


def _parts(words: list[str], gaps: list[str]) -> list[_Part]:
    parts, between, at = [_Part(False)], "", 0
    while at < len(words):
        word, part = words[at], parts[-1]
        end = _label_end(words, gaps, at)
        named, named_end = _named_keep(words, gaps, at) if part.keeps else (None, at)
        if word in KEEP_WORDS:
            parts.append(_Part(True))
        elif word in REROLL_WORDS and "".join(words[at + 1 : at + 2]) in ("all", "everything"):
            if not (part.named and not part.named.faces + part.named.every and not part.numbers):
                parts.append(_Part(True))
            parts[-1].named, end = Keep(), at + 2
        elif named and not part.numbers:
            before = part.named or Keep()
            part.named = Keep(before.faces + named.faces, before.every + named.every)
            end = named_end
        elif word in AMOUNT_WORDS and len("".join(part.numbers[-1:])) == DICE and not part.keeps:
            parts.append(_Part(True))
            continue
        elif word.isdigit() and end == at + 1:
            part.numbers.append(word)
            part.breaks.append(between)
            between = ""
        elif word in IDLE_WORDS or end > at + 1:
            between += "" if word in JOINING_WORDS else word
        else:
            error = StrayWordError(f"{quote(word)} has no place here")
            error.at = at
            raise error
        between += gaps[end - 1].strip()
        at = end
    return parts


def _label_end(words: list[str], gaps: list[str], at: int) -> int:
    """The end of this word, or of the label that it starts: "roll 2:", "keep 1:", "2nd"."""
    word, number, after = words[at], "".join(words[at + 1 : at + 2]), words[at + 2 :]
    if word.isdigit():
        return at + 2 if number in ("st", "nd", "rd", "th") and len(word) == 1 else at + 1
    if len(number) != 1 or not number.isdigit() or not after:
        return at + 1
    marked = gaps[at + 1] == ": " and ":" not in gaps[at] and gaps[at + 2] != gaps[at + 1]
    if word in THROW_WORDS:
        return at + 2 if marked or (len(after[0]) == DICE and after[0].isdigit()) else at + 1
    # "Keep 1: 44" has a label, but "keep 1: 12345" keeps a 1.
    run = digit_runs(after)[0] if after[0].isdigit() else []
    labelled = word in KEEP_WORDS and marked and after[0] not in IDLE_WORDS
    return at + 2 if labelled and _is_keep(run) else at + 1


def _is_keep(run: list[str]) -> bool:
    """Whether these numbers start with kept dice, and not with a whole throw."""
    return len("".join(run)) < DICE or (1 < len(run[0]) < DICE and len(run[-1]) == DICE)


def _named_keep(words: list[str], gaps: list[str], at: int) -> tuple[Keep | None, int]:
    """Such as "none", "4s", "both fours" or "a pair of 4s", and where it ends."""
    if words[at] in NO_DICE_WORDS:
        return Keep(), at + 1
    count, start = _COUNTS.get(words[at], 0), at
    if count or words[at] in AMOUNT_WORDS:
        start += 1
        while start < len(words) and words[start] in JOINING_WORDS:
            start += 1
    word, ending = "".join(words[start : start + 1]), words[start + 1 : start + 2]
    if word in _PLURALS:
        face, end = _PLURALS.index(word) + 1, start + 1
    elif len(word) == 1 and word in "123456" and ending == ["s"] and " " not in gaps[start]:
        face, end = int(word), start + 2
    elif words[at] in AMOUNT_WORDS:
        return Keep(every=FACES), at + 1 + (word == FACE_WORDS[DICE - 1])
    else:
        return None, at
    return Keep((face,) * count) if count else Keep(every=(face,)), end


def _five(numbers: list[str]) -> tuple[int, ...]:
    dice = faces_of("".join(numbers))
    if len(dice) > DICE and len(dice) % DICE == 0:
        raise InputError(TWO_THROWS)
    if len(dice) != DICE:
        raise InputError(f"a throw is five dice, not {len(dice)}")
    return dice


def _bare_throws(part: _Part) -> "list[Step]":
    """One throw; or, as a table without headings has them, throws with the kept dice between."""
    numbers = part.numbers
    whole = [len(number) == DICE for number in numbers]
    told_apart = not any(char.isalpha() for before in part.breaks[1::2] for char in before)
    if len(numbers) % 2 and all(whole[::2]) and not any(whole[1::2]) and told_apart:
        return [Keep(faces_of(n)) if at % 2 else faces_of(n) for at, n in enumerate(numbers)]
    for at, before in enumerate(part.breaks):
        after_a_throw = len("".join(numbers[:at])) == DICE and len("".join(numbers)) % DICE
        if after_a_throw and any(word in before for word in REROLL_WORDS):
            raise InputError(f"give the dice that you keep, not those rolled again: {EXAMPLE}")
    return [_five(numbers)]


def _kept_and_thrown(part: _Part) -> "list[Step]":
    """The last five digits are the next throw."""
    numbers, breaks = part.numbers, part.breaks[1:]
    if not numbers:
        raise InputError("say which dice were kept, or 'keep none'")
    faces = faces_of("".join(numbers))
    if len(faces) <= DICE:
        keep = Keep(faces)
        keep.typed_apart = len(faces) == DICE and len(numbers) > 1
        marks = set(breaks if breaks and breaks[-1] else breaks[:-1])  # "1, 2, 3, 4 and 4"
        if keep.typed_apart and (len(numbers) < DICE or len(marks) > 1):
            raise InputError(ALL_FIVE)  # as in "keep 44, 123", where only the new dice follow
        return [keep]
    kept = len(faces) - DICE
    # A cut through the middle of a number means that a die is missing or extra.
    cuts = [len("".join(numbers[:end])) for end in range(1, len(numbers))]
    if kept > DICE or (cuts and kept not in cuts):
        raise InputError(ALL_FIVE)
    keep = Keep(faces[:kept])
    others = [mark for at, mark in enumerate(breaks) if cuts[at] != kept]
    cut = breaks[cuts.index(kept)] if cuts else ""
    stronger = [mark for mark in others if mark and mark != cut and others.count(mark) == 1]
    if stronger and (cut in others or stronger[0][-1].isalpha()):
        shown = "".join(numbers)
        keep.doubt = f"read as 'keep {shown[:kept]}, {shown[kept:]}'; check for a missing die"
    return [keep, faces[kept:]]
