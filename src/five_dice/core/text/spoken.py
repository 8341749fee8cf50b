"""What happens in a turn, for a screen reader or the terminal. Join the sentences with spaces."""

from ..game.position import Position
from ..game.sheet import Sheet
from ..language import tr, trn
from .board_view import bonus_line, box_with_points, note


def say_round(sheet: Sheet) -> str:
    return tr("Round {round} of {rounds}", round=sheet.round, rounds=len(sheet.scores)) + "."


def say_hold(position: Position, held: tuple[bool, ...], place: int) -> str:
    number, face = place + 1, position.dice[place]
    if not held[place]:
        return tr("Die {number}: {face}, released.", number=number, face=face)
    said = tr("Die {number}: {face}, held.", number=number, face=face)
    return said + " " + tr("All five are held, so there is nothing to roll.") if all(held) else said


def say_dice(position: Position, held: tuple[bool, ...]) -> str:
    left = position.rolls_left
    rolls = trn("{count} roll left.", "{count} rolls left.", left)
    if not left:
        rolls = tr("No roll left: take a box.")
    faces = [
        tr("{face} held", face=face) if on else str(face) for face, on in zip(position.dice, held)
    ]
    dice = tr("Dice: {dice}", dice=", ".join(faces))
    return f"{dice}. {rolls} {note(position.sheet, position.dice) or ''}".strip()


def say_take(before: Sheet, after: Sheet, box: str) -> str:
    rules = after.rules
    number = rules.number_of[box]
    text = box_with_points(rules.boxes[number].label, after.scores[number] or 0) + "."
    if after.bonus_points > before.bonus_points:
        text += f" {bonus_line(after)}."
    if after.extra_bonuses > before.extra_bonuses:
        text += " " + tr("Extra bonus: {points}.", points=rules.extra_bonus)
    return text
