"""A review as plain text, for the terminal, the command and notebooks."""

from ..game.dice import spell
from ..text.sentence import plain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..text.board_view import SheetView
    from .report import ReviewView
    from .steps import StepView

MOMENTS = 3  # the mistakes that are shown unasked


def sum_lines(view: "ReviewView") -> list[str]:
    return [f"{label:<26}{figure:>7}" for label, figure in view["sum"]]


def step_lines(step: "StepView") -> list[str]:
    best, lesson = step["best"], step["lesson"]
    moves = f"Played: {plain(step['played']['words'])}."
    lines = [
        f"{_when(step)}: {_cost(step)}",
        "Sheet: " + _sheet_text(step["board"]),
        moves if best is None else f"{moves} Best: {plain(best['words'])}.",
        plain(step["reason"]),
    ]
    last = f"Lesson: {lesson['title']}." if lesson else step["exception"]
    return lines + [last] if last else lines


def step_line(step: "StepView") -> str:
    line, best = f"{_when(step)}: {plain(step['played']['words'])}. {_cost(step)}", step["best"]
    return line if best is None else f"{line} (best: {plain(best['words'])})"


def _when(step: "StepView") -> str:
    return f"{step['title']}, dice {spell([die['face'] for die in step['board']['dice']])}"


def _cost(step: "StepView") -> str:
    return f"{step['mark']}. {step['cost']}" if step["mark"] else step["cost"]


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
