"""A position in the words and numbers that a screen shows. It holds no advice."""

from ..game.position import Position
from ..game.rules import LEVELS, wins
from ..game.sheet import Sheet
from .phrases import level_label, points_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


def bonus_line(sheet: Sheet) -> str:
    rules = sheet.rules
    if not rules.bonus:
        return ""
    if sheet.bonus_earned:
        return f"Bonus earned: {rules.bonus} points"
    return f"{sheet.upper_total} out of {rules.threshold} for the {rules.bonus}-point bonus"


def describe_sheet(sheet: Sheet, pays: dict[str, int]) -> "dict[str, Any]":
    """`pays` holds what the dice on the table would pay in each box that may take them."""
    boxes = []
    for number, box in enumerate(sheet.rules.boxes):
        score = sheet.scores[number]
        points = pays.get(box.id) if score is None else score
        name = box.label if points is None else f"{box.label}, {points_text(points)}"
        boxes.append(
            {
                "id": box.id,
                "label": box.label,
                "upper": box.upper,
                "filled": score is not None,
                "points": points,
                "name": name if score is None else name + ", filled",
            }
        )
    threshold = sheet.rules.threshold
    return {
        "boxes": boxes,
        "bonus": bonus_line(sheet),
        "bonus_points": sheet.rules.bonus if sheet.bonus_earned else None,
        "bonus_percent": min(100, 100 * sheet.upper_total // threshold) if threshold else 0,
        "extra_points": sheet.extra_bonuses * sheet.rules.extra_bonus,
        "total": sheet.total,
        "round": sheet.round,
        "rounds": len(boxes),
        "over": sheet.full,
    }


def can_roll(position: Position, held: "Sequence[bool]") -> bool:
    return position.rolls_left > 0 and not all(held)


def describe_throw(position: Position, held: "Sequence[bool]") -> "dict[str, Any]":
    return {
        "dice": [
            {"face": face, "held": held[place], "name": f"Die {place + 1}: {face}"}
            for place, face in enumerate(position.dice)
        ],
        "roll": f"Roll ({position.rolls_left} left)",
        "can_hold": position.rolls_left > 0,
        "can_roll": can_roll(position, held),
    }


def describe_levels(targets: dict[str, int]) -> "list[dict[str, Any]]":
    return [{"id": id_, "label": level_label(id_), "target": targets[id_]} for id_ in LEVELS]


def describe(
    position: Position, held: tuple[bool, ...], level: str, targets: dict[str, int]
) -> "dict[str, Any]":
    sheet = position.sheet
    view = describe_sheet(sheet, position.pays())
    view.update(describe_throw(position, held))
    view["levels"] = describe_levels(targets)
    view["level"], view["target"] = level, targets[level]
    view["won"] = sheet.full and wins(sheet.total, targets[level])
    return view
