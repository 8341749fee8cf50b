"""The pad's request for advice. It knows only what the question says."""

from ...game.position import Position
from ..desk import Desk
from ..together.sheet_fields import sheet_from
from .advice import describe_advice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work
    from .advice import AdviceView


def advise(desk: Desk, request: "dict[str, Any]") -> "Work[AdviceView]":
    """With "patient", the chances of the target are worked out however long that takes."""
    rules, question = desk.rules(request["rules"]), request["question"]
    solved = yield from desk.solved(rules)
    sheet, chances = sheet_from(rules, question["sheet"]), None
    if question["target"] is not None:
        wanted = (sheet, question["target"], request.get("patient", False))
        if desk.kept.get("pad", (None,))[0] != wanted:
            desk.kept["pad"] = wanted, (yield from solved.chances(wanted[1], [sheet], wanted[2]))
        chances = desk.kept["pad"][1]
    position = Position(sheet, tuple(question["dice"]), question["rolls_left"])
    return describe_advice(position, solved, chances)
