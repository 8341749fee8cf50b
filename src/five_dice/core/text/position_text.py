"""Reads a position back from its short text, or from the sentence that it prints as."""

from ..errors import InputError
from ..game.dice import DICE
from ..game.match import MOST_SEATS
from ..game.position import Position
from ..game.rules import Rules
from ..game.sheet import Sheet
from .notation import read_dice, read_sheet
from .possible_sheet import checked_sheet
from .words import is_number, quote

_OPEN = ("-", "")


def names_position(text: str) -> bool:
    """Whether this is meant as a whole position, and not as dice alone."""
    parts = text.strip().split(":")
    return (len(parts) == 3 and len(parts[0]) == DICE) or "rolls left" in text


def read_position(rules: Rules, text: str) -> Position:
    dice, rolls_left, sheets = (_printed if "rolls left" in text else _short)(rules, text.strip())
    if not is_number(rolls_left.strip()):
        raise _no_position(rules, text)
    alone = checked_position(sheets[0], read_dice(dice), int(rolls_left))
    return Position(alone.sheet, alone.dice, alone.rolls_left, tuple(sheets[1:]))


def checked_position(sheet: Sheet, dice: tuple[int, ...], rolls_left: int) -> Position:
    rules = sheet.rules
    if getattr(rolls_left, "ndim", 0) or rolls_left not in range(rules.throws):
        most = rules.throws - 1
        raise InputError(f"rolls left must be from 0 to {most} in {rules.name}, not {rolls_left!r}")
    if sheet.full:
        last = rules.boxes[-1].label
        raise InputError(f"all boxes are full, {last} too, so no move is left; leave one open")
    return Position(sheet, dice, int(rolls_left))


def _short(rules: Rules, text: str) -> tuple[str, str, list[Sheet]]:
    parts = text.split(":")
    if len(parts) != 3:
        raise _no_position(rules, text)
    sheets = parts[2].split("/")
    if len(sheets) > MOST_SEATS:
        raise InputError(f"the position has {len(sheets)} sheets; a match has {MOST_SEATS} at most")
    return parts[0], parts[1], [_short_sheet(rules, sheet, text) for sheet in sheets]


def _short_sheet(rules: Rules, sheet: str, text: str) -> Sheet:
    boxes, plus, extras = sheet.partition("+")
    scores = [score.strip() for score in boxes.split(",")]
    written = [score for score in scores if score not in _OPEN] + [extras.strip()] * len(plus)
    if not all(is_number(score) for score in written):
        raise _no_position(rules, text)
    if len(scores) != len(rules.boxes):
        raise InputError(
            f"the position has {len(scores)} boxes, but {rules.name} has {len(rules.boxes)};"
            " name the rules that it was played under"
        )
    entries = {number: int(score) for number, score in enumerate(scores) if score not in _OPEN}
    return checked_sheet(rules, entries, int(extras or 0))


def _printed(rules: Rules, text: str) -> tuple[str, str, list[Sheet]]:
    dice, _, rest = text.partition("rolls left")
    rolls_left, _, sheet = rest.partition(", sheet:")
    sheet = "" if sheet.strip() == "empty" else sheet
    return dice.replace("dice", ""), rolls_left, [read_sheet(rules, sheet)]


def _no_position(rules: Rules, text: str) -> InputError:
    example = f"12344:{rules.throws - 1}:" + ",".join(["-"] * len(rules.boxes))
    return InputError(
        f"{quote(text)} is no position; write the dice, rolls left and boxes, like {example}"
    )
