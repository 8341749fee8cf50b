"""The advisor's requests."""

from ..desk import Desk
from .advisor import Advisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work


def update(desk: Desk, request: "dict[str, Any]") -> "Work[Any]":
    rules = desk.built_in("five-dice")
    solved = yield from desk.solved(rules)
    if "pad" not in desk.kept or request["action"]["do"] == "start":
        desk.kept["pad"] = Advisor(rules, request.get("stored"))
    return desk.kept["pad"].update(request["action"], solved.points)
