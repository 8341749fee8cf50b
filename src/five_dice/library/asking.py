"""Sheets and positions, in the forms in which a caller may give them."""

from collections.abc import Mapping

from ..core.errors import InputError
from ..core.game.position import Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.rulebook.fingerprint import fingerprint
from ..core.text.notation import read_dice, read_sheet
from .playing import Dice

SheetLike = str | Mapping[str, int | None] | Sheet | None


def as_sheet(rules: Rules, sheet: SheetLike) -> Sheet:
    if isinstance(sheet, Sheet):
        if sheet.rules is not rules and fingerprint(sheet.rules) != fingerprint(rules):
            raise InputError(
                f"the sheet is for {sheet.rules.name}; solve those rules, not {rules.name}"
            )
        return sheet
    if not isinstance(sheet, str):
        entries = (sheet or {}).items()
        sheet = ", ".join(f"{box}={points}" for box, points in entries if points is not None)
    return read_sheet(rules, sheet)


def as_position(
    rules: Rules, dice: Dice | Position, rolls_left: int | None, sheet: SheetLike
) -> Position:
    if isinstance(dice, Position):
        if rolls_left is not None or sheet:
            raise InputError("a Position has its own rolls left and sheet; give it alone")
        rolls_left, sheet, dice = dice.rolls_left, dice.sheet, dice.dice
    most = rules.throws - 1
    rolls_left = most if rolls_left is None else rolls_left
    if rolls_left not in range(rules.throws):
        raise InputError(f"rolls left must be from 0 to {most} in {rules.name}, not {rolls_left!r}")
    position = Position(as_sheet(rules, sheet), read_dice(dice), int(rolls_left))
    if position.sheet.full:
        last = rules.boxes[-1].label
        raise InputError(f"all boxes are full, {last} too, so no move is left; leave one open")
    return position
