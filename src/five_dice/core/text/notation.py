"""Reads dice, boxes, moves and sheets as people type them."""

from ..errors import IllegalMoveError, InputError
from ..game.dice import DICE, FACES
from ..game.position import Move
from ..game.rules import Rules
from ..game.sheet import Sheet
from ..language import tr
from .box_names import box_names, unknown_box
from .other_languages import HOLD, NONE, spellings
from .sheet_text import typed_sheet
from .words import is_fraction, quote, split_words, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

KEEP_WORDS = ("keep", "keeps", "kept", "hold", "held")  # which no box may be called
HOLD_WORDS = set(KEEP_WORDS) | set(spellings(HOLD))
NO_DICE_WORDS = set(spellings("none nothing " + NONE))
_LONGEST_TEXT = 2000


def faces_of(digits: str) -> tuple[int, ...]:
    for digit in digits:
        if digit not in "123456":
            raise InputError(tr("{text} is not a face; dice show 1 to 6", text=quote(digit)))
    return tuple(int(digit) for digit in digits)


def read_dice(dice: "str | int | Iterable[int]") -> tuple[int, ...]:
    if isinstance(dice, (str, int)):
        text = _bounded(str(dice))
        faces = faces_of("".join([char for char in text if is_fraction(char)]) + squeeze(text))
    else:
        try:
            faces = tuple(dice)
        except TypeError:
            raise InputError(f"{dice!r} is not five dice; write them like 55521")  # noqa: B904
        for face in faces:
            if getattr(face, "ndim", 0) or face not in FACES:
                raise InputError(f"{face!r} is not a face; dice show 1 to 6")
    if len(faces) != DICE:
        raise InputError(f"expected five dice, got {len(faces)}; write them like 55521")
    return tuple(int(face) for face in faces)


def read_box(rules: Rules, text: str) -> int:
    if text in rules.number_of:
        return rules.number_of[text]
    number = box_names(rules).get(squeeze(_bounded(text)))
    if number is None:
        raise unknown_box(rules, text)
    return number


def read_move(rules: Rules, text: str) -> Move:
    words = split_words(_bounded(text))[0]
    if words and words[0] in HOLD_WORDS and "".join(words) not in box_names(rules):
        kept = "".join(words[1:])
        if kept == "all":
            raise IllegalMoveError("keeping all five is not a move; take a box")
        return Move(keep=() if kept in NO_DICE_WORDS else faces_of(kept))
    return Move(box=rules.boxes[read_box(rules, text)].id)


def read_sheet(rules: Rules, text: str) -> Sheet:
    """Read a sheet like "ones=3, full house=25, extra bonuses=1"."""
    return typed_sheet(rules, _bounded(text))


def _bounded(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"that text is too long; the limit is {_LONGEST_TEXT} characters")
    return text
