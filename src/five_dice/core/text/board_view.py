"""A position in the words and numbers that a screen shows. It holds no advice."""

from ..game.dice import DICE, NONE_HELD, five_alike
from ..game.position import Position
from ..game.rules import LEVELS
from ..game.sheet import Sheet
from ..language import tr, trn
from .box_pictures import box_pictures
from .phrases import level_label, points_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    class BoxView(TypedDict):
        id: str
        label: str
        name: str  # for a screen reader
        picture: str  # see `box_pictures.py`
        pay: int | None  # if it is fixed
        upper: bool
        filled: bool
        points: int | None  # written, or on offer; None if the dice may not go here

    class SheetView(TypedDict):
        boxes: list[BoxView]
        bonus: str  # empty under rules without a bonus
        bonus_points: int | None
        bonus_percent: int
        extra_points: int | None  # None under rules without an extra bonus
        note: str | None  # None under rules that never have one
        total: int
        round: int
        rounds: int
        over: bool

    class DieView(TypedDict):
        face: int  # 0 while it is missing
        held: bool
        name: str

    class ThrowView(TypedDict):
        dice: list[DieView]
        roll: str
        why_off: str
        can_hold: bool
        can_roll: bool

    class BoardView(SheetView, ThrowView):
        pass

    class LevelView(TypedDict):
        id: str
        label: str
        target: int


def bonus_line(sheet: Sheet) -> str:
    step, earned = _next_step(sheet), sheet.bonus_points
    won = (
        trn("Bonus earned: {count} point", "Bonus earned: {count} points", earned) if earned else ""
    )
    if step is None:
        return won
    total, (needed, bonus) = sheet.upper_total, step
    if _upper_filled(sheet):
        return tr("{total} out of {needed}: no bonus", total=total, needed=needed)
    if earned:
        return (
            won
            + "; "
            + tr("{total} out of {needed} for {bonus}", total=total, needed=needed, bonus=bonus)
        )
    return tr(
        "{total} out of {needed} for the {bonus}-point bonus",
        total=total,
        needed=needed,
        bonus=bonus,
    )


def _upper_filled(sheet: Sheet) -> bool:
    return sheet.filled & sheet.rules.upper_boxes == sheet.rules.upper_boxes


def _next_step(sheet: Sheet) -> tuple[int, int] | None:
    if sheet.bonus_earned and _upper_filled(sheet):
        return None
    for step in sheet.rules.steps:
        if sheet.upper_total < step[0]:
            return step
    return None


def note(sheet: Sheet, dice: tuple[int, ...] = ()) -> str | None:
    """What a forced order, a joker or an extra bonus means for these dice."""
    rules = sheet.rules
    if not (rules.forced_order or rules.five_alike_box):
        return None
    if sheet.full:
        return ""
    parts = []
    if rules.forced_order:
        parts.append(tr("In order: {box} is next.", box=rules.boxes[sheet.next_numbers()[0]].label))
    if len(dice) == DICE and five_alike(dice) and sheet.filled & rules.five_alike_box:
        parts.append(_joker(sheet, dice))
        if sheet.extras_for(dice):
            parts.append(tr("Extra bonus: {points}.", points=rules.extra_bonus))
    return " ".join([part for part in parts if part])


def _joker(sheet: Sheet, dice: tuple[int, ...]) -> str:
    boxes = [sheet.rules.boxes[number] for number, _ in sheet.options(dice)]
    if len(boxes) < len(sheet.next_numbers()):
        if boxes[1:]:
            return tr("Joker: it must go in a lower box.")
        return tr("Joker: it must go in {box}.", box=boxes[0].label)
    needed = sheet.rules.joker_terms(dice[0])[1]
    if sheet.marks & needed != needed:
        return ""
    if sheet.rules.joker == "highest":
        return tr("Joker: top points in any box.") if boxes[1:] else tr("Joker: top points.")
    if all(box.upper for box in boxes):
        return ""
    return tr("The joker fits.") if len(boxes) == 1 else tr("Joker: it fits any lower box.")


def box_with_points(label: str, points: int) -> str:
    return f"{label}, {points_text(points)}"


def describe_sheet(
    sheet: Sheet, pays: dict[str, int] | None = None, dice: tuple[int, ...] = ()
) -> "SheetView":
    """`pays` holds what the `dice` on the table would pay in each box that may take them."""
    rules, pays = sheet.rules, pays or {}
    boxes: list[BoxView] = []
    pictures = box_pictures(rules)
    for number, box in enumerate(rules.boxes):
        score = sheet.scores[number]
        points = pays.get(box.id) if score is None else score
        name = box.label if points is None else box_with_points(box.label, points)
        boxes.append(
            {
                "id": box.id,
                "label": box.label,
                "picture": pictures[number][0],
                "pay": pictures[number][1],
                "upper": box.upper,
                "filled": score is not None,
                "points": points,
                "name": name if score is None else tr("{box}, filled", box=name),
            }
        )
    step = _next_step(sheet)
    return {
        "boxes": boxes,
        "bonus": bonus_line(sheet),
        "bonus_points": sheet.bonus_points or None,
        "bonus_percent": 100 * sheet.upper_total // step[0] if step else 100 * sheet.bonus_earned,
        "extra_points": sheet.extra_bonuses * rules.extra_bonus if rules.extra_bonus else None,
        "note": note(sheet, dice),
        "total": sheet.total,
        "round": sheet.round,
        "rounds": len(boxes),
        "over": sheet.full,
    }


def can_roll(position: Position, held: "Sequence[bool]") -> bool:
    return position.rolls_left > 0 and not all(held)


def describe_dice(dice: tuple[int, ...], held: "Sequence[bool]" = NONE_HELD) -> "list[DieView]":
    """Always five: those that are not there yet have the face 0."""
    return [
        {"face": face, "held": held[place], "name": _die_name(place + 1, face)}
        for place, face in enumerate(dice + (0,) * (DICE - len(dice)))
    ]


def _die_name(number: int, face: int) -> str:
    if face:
        return tr("Die {number}: {face}", number=number, face=face)
    return tr("Die {number}: not entered", number=number)


def describe_throw(position: Position, held: "Sequence[bool]" = NONE_HELD) -> "ThrowView":
    rolling, why_off = can_roll(position, held), ""
    if not rolling and not position.sheet.full:
        why_off = tr("Release a die, or take a box") if position.rolls_left else tr("Take a box")
    return {
        "dice": describe_dice(position.dice, held),
        "roll": trn("Roll ({count} left)", "Roll ({count} left)", position.rolls_left),
        "why_off": why_off,
        "can_hold": position.rolls_left > 0,
        "can_roll": rolling,
    }


def describe_board(position: Position, held: "Sequence[bool]" = NONE_HELD) -> "BoardView":
    pays = position.pays() if len(position.dice) == DICE else {}
    sheet = describe_sheet(position.sheet, pays, position.dice)
    return dict(sheet, **describe_throw(position, held))  # type: ignore[return-value]


def describe_levels(targets: dict[str, int]) -> "list[LevelView]":
    return [{"id": id_, "label": level_label(id_), "target": targets[id_]} for id_ in LEVELS]
