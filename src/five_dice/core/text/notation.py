"""Reads dice, boxes, moves and sheets as people type them."""

from ..errors import InputError
from ..game.dice import DICE, FACES
from ..game.outcomes import possible_scores
from ..game.position import Move
from ..game.rules import Rules
from ..game.sheet import Sheet
from .words import nearest, quote, split_words, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

KEEP_WORDS = ("keep", "keeps", "kept", "hold", "held")
NO_DICE_WORDS = ("none", "nothing")
_EXTRA_BONUS_NAMES = (
    "extrabonus",
    "extrabonuses",
    "extra",
    "extras",
    "yahtzeebonus",
    "yahtzeebonuses",
)
_LONGEST_TEXT = 2000
OTHER_NAMES = {
    "ones": "aces 1s",
    "twos": "2s",
    "threes": "3s",
    "fours": "4s",
    "fives": "5s",
    "sixes": "6s",
    "one-pair": "pair",
    "two-pairs": "twopair",
    "three-of-a-kind": "3ofakind 3kind",
    "four-of-a-kind": "4ofakind 4kind",
    "five-of-a-kind": "5ofakind 5kind yahtzee yatzy yacht",
    "full-house": "fh",
    "small-run": "smallstraight smstraight",
    "large-run": "largestraight lgstraight",
    "chance": "choice",
}


def faces_of(digits: str) -> tuple[int, ...]:
    for digit in digits:
        if digit not in "123456":
            raise InputError(f"{quote(digit)} is not a face; dice show 1 to 6")
    return tuple(int(digit) for digit in digits)


def read_dice(dice: "str | int | Iterable[int]") -> tuple[int, ...]:
    if isinstance(dice, (str, int)):
        faces = faces_of(squeeze(_bounded(str(dice))))
    else:
        try:
            faces = tuple(dice)
        except TypeError:
            raise InputError(f"{dice!r} is not five dice; write them like 55521")  # noqa: B904
        for face in faces:
            if face not in FACES:
                raise InputError(f"{face!r} is not a face; dice show 1 to 6")
    if len(faces) != DICE:
        raise InputError(f"expected five dice, got {len(faces)}; write them like 55521")
    return tuple(int(face) for face in faces)


def box_names(rules: Rules) -> dict[str, int]:
    """Every squeezed name that a box answers to, and the box's number."""
    names = {}
    for number, box in enumerate(rules.boxes):
        for name in OTHER_NAMES.get(box.id, "").split():
            names[name] = number
    for number, box in enumerate(rules.boxes):
        names[squeeze(box.label)] = names[squeeze(box.id)] = number
    return names


def unknown_box(rules: Rules, text: str) -> InputError:
    guess = nearest(text, [box.label for box in rules.boxes])
    return InputError(f"{rules.name} has no box {quote(text)}; the nearest is {guess}")


def read_box(rules: Rules, text: str) -> int:
    if text in rules.number_of:
        return rules.number_of[text]
    number = box_names(rules).get(squeeze(_bounded(text)))
    if number is None:
        raise unknown_box(rules, text)
    return number


def read_move(rules: Rules, text: str) -> Move:
    words = split_words(_bounded(text))[0]
    if words and words[0] in KEEP_WORDS and text not in rules.number_of:
        kept = "".join(words[1:])
        return Move(keep=() if kept in NO_DICE_WORDS else faces_of(kept))
    return Move(box=rules.boxes[read_box(rules, text)].id)


def read_sheet(rules: Rules, text: str) -> Sheet:
    """Read a sheet like "ones=3, full house=25, extra bonuses=1"."""
    words, gaps = split_words(_bounded(text))
    names = dict.fromkeys(_EXTRA_BONUS_NAMES, -1)
    names.update(box_names(rules))
    entries: dict[int, int] = {}
    at = 0
    while at < len(words):
        ends = [end for end in range(at + 1, len(words) + 1) if "".join(words[at:end]) in names]
        if not ends and words[at] in ("bonus", "total"):
            raise InputError(
                f"the {words[at]} is worked out from the boxes; leave it off the sheet"
            )
        if not ends:
            stop = at + 1
            while stop < len(words) and not words[stop].isdigit():
                stop += 1
            raise unknown_box(rules, " ".join(words[at:stop]))
        numbered = [end for end in ends if end < len(words) and words[end].isdigit()]
        end = (numbered or ends)[-1]
        number = names["".join(words[at:end])]
        label = rules.boxes[number].label if number >= 0 else "Extra bonuses"
        negative = len(gaps[end - 1]) > 1 and gaps[end - 1][-1] == "-"
        if (
            not numbered
            or negative
            or (gaps[end] == "." and "".join(words[end + 1 : end + 2]).isdigit())
        ):
            raise InputError(f"{label} needs a whole number from 0 up, as in fives=15")
        if number in entries:
            raise InputError(f"{label} is on the sheet twice; give it once")
        entries[number] = int(words[end])
        at = end + 1
    extras = entries.pop(-1, 0)
    return _checked_sheet(rules, entries, extras)


def _checked_sheet(rules: Rules, entries: dict[int, int], extras: int = 0) -> Sheet:
    """The sheet with these points under these box numbers, if a game can lead to it."""
    five_alike_filled = any(1 << number == rules.five_alike_box for number in entries)
    joker = five_alike_filled and rules.joker != "none"
    sheet = Sheet.empty(rules)
    could_be_extra = []
    for number in sorted(entries):
        box, points = rules.boxes[number], entries[number]
        possible = possible_scores(rules, number, joker)
        if points not in possible:
            raise InputError(f"{box.label} cannot hold {points}; it pays {_listed(possible)}")
        earns = extras > 0 and _could_earn_extra(rules, entries, number)
        if earns:
            could_be_extra.append(number)
        sheet = sheet.written(number, points, 1 if earns and len(could_be_extra) <= extras else 0)
    if extras and not rules.extra_bonus:
        raise InputError(f"{rules.name} has no extra bonus; leave it off the sheet")
    if extras and not sheet.earns_extra:
        raise InputError("an extra bonus needs points in Five of a kind; add that box")
    if extras > len(could_be_extra):
        most = len(could_be_extra)
        raise InputError(
            f"Extra bonuses cannot be {extras}: it is a count, and the filled boxes allow {most}"
        )
    return sheet


def _could_earn_extra(rules: Rules, entries: dict[int, int], number: int) -> bool:
    """Whether five alike can have filled this box after Five of a kind: next, or last of all."""
    soonest = latest = Sheet.empty(rules)
    for other in entries:
        if other != number:
            latest = latest.written(other, entries[other])
            if 1 << other == rules.five_alike_box:
                soonest = soonest.written(other, entries[other])
    return soonest.earns_extra and any(
        (number, entries[number]) in sheet.options((face,) * DICE)
        for sheet in (soonest, latest)
        for face in FACES
    )


def _listed(scores: list[int]) -> str:
    if len(scores) > 7 and scores[-1] - scores[1] == len(scores) - 2:
        low = f"{scores[0]}, or {scores[1]}" if scores[1] > scores[0] + 1 else str(scores[0])
        return f"{low} to {scores[-1]}"
    texts = [str(score) for score in scores]
    return ", ".join(texts[:-1]) + " or " + texts[-1] if texts[1:] else texts[0]


def _bounded(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"that text is too long; the limit is {_LONGEST_TEXT} characters")
    return text
