"""A review's cards as plain text, for the terminal and the command."""

from ..game.dice import spell
from ..text.phrases import level_label

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..text.board_view import SheetView
    from .cards import DecisionCard, DecisionView


def card_lines(view: "DecisionCard") -> list[str]:
    grade = view["grade"] and level_label(view["grade"]) + ". "
    better = "" if view["best"] == view["yours"] else f" {view['best_label']}: {view['best']}."
    lines = [
        f"{view['title']}, dice {spell(view['dice'])}: {grade}{view['cost']}",
        "Sheet: " + _sheet_text(view["position"]),
        f"Played: {view['yours']}.{better}",
        view["reason"],
    ]
    return lines + [f"Habit: {view['habit']}."] if view["habit"] else lines


def decision_line(view: "DecisionView") -> str:
    better = f" (best: {view['best']})" if view["mistake"] else ""
    return f"{view['title']}, dice {spell(view['dice'])}: {view['yours']}. {view['cost']}{better}"


def _sheet_text(sheet: "SheetView") -> str:
    filled = [f"{box['label']} {box['points']}" for box in sheet["boxes"] if box["filled"]]
    open_ = [box["label"] for box in sheet["boxes"] if not box["filled"]]
    if not filled:
        return "empty"
    for name, points in (
        ("bonus", sheet["bonus_points"]),
        ("extra bonuses", sheet["extra_points"]),
    ):
        if points:
            filled.append(f"{name} {points}")
    return f"{', '.join(filled)}; total {sheet['total']}; open: {', '.join(open_)}"
