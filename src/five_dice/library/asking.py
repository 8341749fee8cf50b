"""Sheets and positions, in the forms in which a caller may give them."""

from collections.abc import Mapping

from ..core.errors import InputError
from ..core.game.position import Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.rulebook.fingerprint import fingerprint
from ..core.text import position_text
from ..core.text.notation import read_dice, read_sheet
from .playing import Dice
from .rule_sets import DEFAULT, RulesLike, load_rules

SheetLike = str | Mapping[str, int | None] | Sheet | None


def as_sheet(rules: Rules, sheet: SheetLike) -> Sheet:
    if isinstance(sheet, Sheet):
        if sheet.rules is not rules and fingerprint(sheet.rules) != fingerprint(rules):
            raise InputError(
                f"the sheet is for {sheet.rules.name}; solve those rules, not {rules.name}"
            )
        return sheet
    if not isinstance(sheet, str):
        if not (sheet is None or hasattr(sheet, "items")):
            raise InputError(
                f'a sheet is text like "ones=3", a mapping or a Sheet, not {type(sheet).__name__}'
            )
        entries = () if sheet is None else sheet.items()
        sheet = ", ".join(f"{box}={points}" for box, points in entries if points is not None)
    return read_sheet(rules, sheet)


def as_position(
    rules: Rules, dice: Dice | Position, rolls_left: int | None, sheet: SheetLike
) -> Position:
    if isinstance(dice, str) and position_text.names_position(dice):
        dice = position_text.read_position(rules, dice)
    if isinstance(dice, Position):
        if rolls_left is not None or as_sheet(rules, sheet).filled:
            raise InputError("a Position has its own rolls left and sheet; give it alone")
        rolls_left, sheet, dice = dice.rolls_left, dice.sheet, dice.dice
    rolls_left = rules.throws - 1 if rolls_left is None else rolls_left
    return position_text.checked_position(as_sheet(rules, sheet), read_dice(dice), rolls_left)


def read_position(text: str, rules: RulesLike = DEFAULT) -> Position:
    """The position whose `text`, or whose printed form, this is."""
    if not isinstance(text, str):
        raise InputError("a position is read from text; give its `text`")
    return position_text.read_position(load_rules(rules), text)
