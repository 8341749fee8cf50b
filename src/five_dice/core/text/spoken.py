"""What happens in a turn, for a screen reader or the terminal. Join the sentences with spaces."""

from ..game.position import Position
from ..game.sheet import Sheet
from .board_view import bonus_line, note
from .phrases import points_text, rolls_text


def say_round(sheet: Sheet) -> str:
    return f"Round {sheet.round} of {len(sheet.scores)}."


def say_hold(position: Position, held: tuple[bool, ...], place: int) -> str:
    number, face = place + 1, position.dice[place]
    said = f"Die {number}: {face}, held." if held[place] else f"Die {number}: {face}, released."
    stuck = " All five are held, so there is nothing to roll." if all(held) else ""
    return said + stuck


def say_dice(position: Position, held: tuple[bool, ...]) -> str:
    left = position.rolls_left
    rolls = rolls_text(left) if left else "No roll left: take a box"
    dice = ", ".join([f"{face} held" if on else str(face) for face, on in zip(position.dice, held)])
    return f"Dice: {dice}. {rolls}. {note(position.sheet, position.dice) or ''}".strip()


def say_take(before: Sheet, after: Sheet, box: str) -> str:
    rules = after.rules
    number = rules.number_of[box]
    text = f"{rules.boxes[number].label}, {points_text(after.scores[number] or 0)}."
    if after.bonus_points > before.bonus_points:
        text += f" {bonus_line(after)}."
    if after.extra_bonuses > before.extra_bonuses:
        text += f" Extra bonus, {rules.extra_bonus} points."
    return text
