"""Reads throws and keeps: `dice { keep kept dice }`, with labels and idle words between."""

from ..errors import InputError
from ..game.dice import DICE
from ..language import tr
from ..text.notation import faces_of
from ..text.words import quote
from .examples import example_round
from .faults import not_all_five, two_rolls, unclear_dice, unclear_hold
from .lines import Line, digits_from, word_at
from .steps import KEEP, KEEP_ALL, KEEP_NONE, NTH, THROW
from .vocabulary import (
    ALL_WORDS,
    COUNTS,
    FACE_NAMED,
    IDLE_WORDS,
    JOINING_WORDS,
    KEEP_LAST_WORDS,
    KEEP_WORDS,
    LAST,
    NONE_WORDS,
    ORDINAL_ENDINGS,
    ORDINALS,
    REROLL_WORDS,
    ROUND_TALK,
    THROW_WORDS,
    word_set,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .steps import Step

_FIVE = word_set("five fünf cinco fem")
_KNOWN = ROUND_TALK | set(FACE_NAMED) | set(COUNTS) | _FIVE | {"s"}
_AND = "and"  # stands for the gap that a joining word fills


class StrayWordError(InputError):
    """Its argument is the place of a word that has none in a round."""


def read_throws(line: Line, at: int, end: int) -> "list[Step]":
    """The steps in the line's words from `at` to `end`."""
    words, gaps = line.words[:end], line.gaps
    steps: list[Step] = []
    start, nth = at, 0
    for place in range(at, end):
        if not (words[place].isdigit() or words[place] in _KNOWN):
            raise StrayWordError(place)
    while at < end:
        word, following = words[at], word_at(words, at + 1)
        if word in KEEP_WORDS:
            at = _read_keep(steps, words, gaps, at + 1 + _is_keep_label(words, gaps, at + 1))
        elif word in THROW_WORDS and following in ALL_WORDS:
            steps += [KEEP_NONE] * (steps[-1:] != [KEEP_NONE])
            at += 2
        elif (word in NONE_WORDS or word in ALL_WORDS) and (at == start or words[at - 1].isdigit()):
            at = _read_keep(steps, words, gaps, at)
            at += word_at(words, at) in KEEP_LAST_WORDS
        elif word.isdigit() and following in ORDINAL_ENDINGS and not gaps[at]:
            nth, at = int(word), at + 2
        elif word.isdigit():
            if word_at(words, at - 1) in REROLL_WORDS and steps and steps[-1][0] == THROW:
                raise InputError(
                    tr(
                        "give the dice that you hold, not those rolled again: {example}",
                        example=example_round(),
                    )
                )
            numbers, between, at = _run(words, gaps, at)
            if steps and steps[-1][0] == KEEP and len("".join(numbers)) < DICE:
                raise _not_five(numbers)
            held = _held_last(numbers) if word_at(words, at) in KEEP_LAST_WORDS else []
            steps += [(NTH, nth)] * bool(nth) + (held or _bare_throws(numbers, between))
            at += bool(held)
            nth = 0
        elif word in IDLE_WORDS:
            labelled = word in THROW_WORDS and _is_throw_label(words, gaps, at + 1)
            nth = int(following) if labelled else ORDINALS.get(word, nth)
            nth, at = LAST if word in REROLL_WORDS else nth, at + 1 + labelled
        else:
            raise StrayWordError(at)
    return labelled_last(steps, nth)


def labelled_last(steps: "list[Step]", nth: int) -> "list[Step]":
    """A label follows its throw, as in "44413 on the third roll", or has a line of its own."""
    if nth and (not steps or steps[-1][0] == THROW):
        return steps[:-1] + [(NTH, nth)] + steps[-1:]
    return steps


def _is_throw_label(words: list[str], gaps: list[str], at: int) -> bool:
    """The 2 of "roll 2: 4 4 2 5 6", but not that of "roll 2 3 4 5 6"."""
    numbers = digits_from(words, at)
    if not numbers or len(numbers[0]) > 1:
        return False
    if not numbers[1:] or len(numbers[1]) == DICE:
        return ":" in gaps[at] or bool(numbers[1:])
    return gaps[at] != gaps[at + 1] and (":" in gaps[at] or len("".join(numbers)) > DICE)


def _is_keep_label(words: list[str], gaps: list[str], at: int) -> bool:
    """The 1 of "keep 1: 44", but not that of "keep 1: 12345"."""
    numbers = digits_from(words, at)
    if not numbers or len(numbers[0]) > 1 or at + 1 == len(words) or words[at + 1] in IDLE_WORDS:
        return False
    marked = ":" in gaps[at] and ":" not in gaps[at - 1] + gaps[at + 1]
    return marked and len("".join(numbers[1:])) != DICE


def _run(words: list[str], gaps: list[str], at: int) -> tuple[list[str], list[str], int]:
    """The numbers that start here, the gaps between them, and their end."""
    numbers, end = [words[at]], at + 1
    between: list[str] = []
    while True:
        at = _past_joining(words, end)
        if not word_at(words, at).isdigit() or word_at(words, at + 1) in ORDINAL_ENDINGS:
            return numbers, between, end
        numbers.append(words[at])
        between.append(gaps[end - 1] if at == end else _AND)
        end = at + 1


def _past_joining(words: list[str], at: int) -> int:
    while word_at(words, at) in JOINING_WORDS:
        at += 1
    return at


def _held_last(numbers: list[str]) -> "list[Step]":
    """A throw and then a keep, as in "12344, 44 halten". No steps for any other numbers."""
    kept = "".join(numbers[1:])
    if len(numbers[0]) != DICE or not 0 < len(kept) < DICE:
        return []
    return [(THROW, faces_of(numbers[0])), (KEEP, (faces_of(kept), ()))]


def _bare_throws(numbers: list[str], between: list[str]) -> "list[Step]":
    """One throw; or, as a table without headings has them, throws with the kept dice between."""
    whole = [len(number) == DICE for number in numbers]
    if len(numbers) % 2 and all(whole[::2]) and not any(whole[1::2]):
        faces = [faces_of(number) for number in numbers]
        return [(KEEP, (dice, ())) if at % 2 else (THROW, dice) for at, dice in enumerate(faces)]
    dice = faces_of("".join(numbers))
    if len(dice) % DICE:
        message = tr("a roll is five dice, not {number} as in {text}")
        raise InputError(message.format(number=len(dice), text=quote(" ".join(numbers))))
    if len(dice) > DICE:
        raise two_rolls()
    # The first number may be the round's, as in "1 2344", and the last its points: "444 12".
    marks, last = [gap.strip() for gap in between], numbers[-1]
    leads = len(numbers) == 2 and len(numbers[0]) == 1
    scores = len(numbers) == 2 and int(last) == sum(dice[: -len(last)])
    if leads or scores or marks[-1] not in (marks[0], _AND):
        raise unclear_dice(" ".join(numbers))
    return [(THROW, dice)]


def _read_keep(steps: "list[Step]", words: list[str], gaps: list[str], at: int) -> int:
    """Adds the keep that starts here, and a throw that runs on from it. Returns their end."""
    while word_at(words, at) in IDLE_WORDS and words[at] not in THROW_WORDS:
        if words[at] in ORDINALS:  # "the last 2" are places, not faces
            raise unclear_hold()
        at += 1
    if word_at(words, at) in NONE_WORDS or word_at(words, at) == "0":
        steps.append(KEEP_NONE)
        return at + 1
    faces, every, end = _in_words(words, at)
    if end > at:
        steps.append((KEEP, (faces, every)))
    elif word_at(words, at) in ALL_WORDS:
        steps.append(KEEP_ALL)
        five = _past_joining(words, at + 1)
        end = five + 1 if word_at(words, five) in _FIVE else at + 1
    elif word_at(words, at).isdigit():
        numbers, between, end = _run(words, gaps, at)
        is_range = steps and between[:1] == ["-"] and "-" not in between[1:2] + gaps[: at - 1]
        if is_range and len(numbers[0] + numbers[1]) == 2 and int(numbers[0]) + 1 < int(numbers[1]):
            raise unclear_hold()  # the dash may mean a range
        steps += _kept_and_thrown(numbers, between)
    else:
        raise unclear_hold()
    return end


def _in_words(words: list[str], end: int) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """Such as "4s", "both fours" or "a pair of 4s and the 5s": as a keep has them, and the end."""
    faces: tuple[int, ...] = ()
    every: tuple[int, ...] = ()
    while True:
        at = _past_joining(words, end)
        count = COUNTS.get(word_at(words, at), 0)
        if count or word_at(words, at) in ALL_WORDS:
            at = _past_joining(words, at + 1)
        word = word_at(words, at)
        if word in FACE_NAMED:
            face, end = FACE_NAMED[word], at + 1
        elif len(word) == 1 and word.isdigit() and word_at(words, at + 1) == "s":
            face, end = faces_of(word)[0], at + 2
        else:
            return faces, every, end
        faces, every = faces + (face,) * count, every + (face,) * (not count)


def _kept_and_thrown(numbers: list[str], between: list[str]) -> "list[Step]":
    """The last five digits are the next throw, where the spacing agrees with that."""
    faces = faces_of("".join(numbers))
    if len(faces) <= DICE:
        if len(faces) == DICE and between and not (len(numbers) == DICE and _even(between)):
            raise _not_five(numbers)  # as in "keep 44, 123", where only the new dice follow
        return [(KEEP, (faces, ()))]
    cuts = [len("".join(numbers[at + 1 :])) for at in range(len(between))]
    if len(faces) > 2 * DICE or (cuts and DICE not in cuts):
        raise _not_five(numbers)
    if cuts:
        at = cuts.index(DICE)
        kept, cut, thrown = between[:at], between[at], between[at + 1 :]
        plain = not thrown or (len(thrown) == DICE - 1 and (cut not in thrown or _even(between)))
        if not (_even(kept) and _even(thrown) and (plain or (cut.strip() and cut not in thrown))):
            raise not_all_five()
    return [(KEEP, (faces[:-DICE], ())), (THROW, faces[-DICE:])]


def _not_five(numbers: list[str]) -> InputError:
    """Points at the throw, where its dice are written together."""
    if len(numbers[-1]) in (1, DICE):
        return not_all_five()
    return InputError(
        tr("{text} is not five dice; {advice}", text=quote(numbers[-1]), advice=str(not_all_five()))
    )


def _even(gaps: list[str]) -> bool:
    """Whether the gaps are alike, as in "1, 2, 3" and "1, 2 and 3"."""
    return len(set(gaps[:-1] if gaps[-1:] == [_AND] else gaps)) < 2
