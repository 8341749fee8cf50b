"""A match's requests: the computers' moves."""

from ...coach import computers
from ...game.position import Position
from ...game.sheet import Sheet
from ..desk import Desk
from .sheet_fields import sheet_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from ...coach.work import Work

    class ComputerMove(TypedDict):
        keep: tuple[int, ...] | None
        box: str | None


def move(desk: Desk, request: "dict[str, Any]") -> "Work[ComputerMove]":
    """The move for a view's "question". "draw" is a random number from 0 up to 1."""
    rules, question = desk.rules(request["rules"]), request["question"]
    solved = yield from desk.solved(rules)
    sheets, seat = [sheet_from(rules, fields) for fields in question["sheets"]], question["seat"]
    position = Position(sheets[seat], tuple(question["dice"]), question["rolls_left"])
    chosen = yield from computers.choose(
        question["computers"][seat],
        position,
        _rivals(sheets, seat),
        solved,
        lambda: request["draw"],
    )
    return {"keep": chosen.keep, "box": chosen.box}


def prepare(desk: Desk, request: "dict[str, Any]") -> "Work[None]":
    """Work out what the computers' next moves will need, while someone else plays."""
    rules, question = desk.rules(request["rules"]), request["question"]
    solved = yield from desk.solved(rules)
    sheets = [sheet_from(rules, fields) for fields in question["sheets"]]
    for seat, name in enumerate(question["computers"]):
        if name and not sheets[seat].full:
            yield from computers.prepare(name, sheets[seat], _rivals(sheets, seat), solved)
            solved.points.round(sheets[seat]).before_throwing()
            yield "Thinking ahead", None


def _rivals(sheets: list[Sheet], seat: int) -> list[Sheet]:
    return sheets[:seat] + sheets[seat + 1 :]
