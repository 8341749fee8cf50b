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
    step, earned = _next_step(sheet), sheet.bonus_points
    if step is None:
        return f"Bonus earned: {earned} points" if earned else ""
    way = f"{sheet.upper_total} out of {step[0]} for"
    if earned:
        return f"Bonus earned: {earned} points; {way} {step[1]}"
    return f"{way} the {step[1]}-point bonus"


def _next_step(sheet: Sheet) -> tuple[int, int] | None:
    ahead = [step for step in sheet.rules.steps if sheet.upper_total < step[0]]
    return ahead[0] if ahead else None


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
    threshold = (_next_step(sheet) or (sheet.rules.threshold, 0))[0]
    return {
        "boxes": boxes,
        "bonus": bonus_line(sheet),
        "bonus_points": sheet.bonus_points or None,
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
