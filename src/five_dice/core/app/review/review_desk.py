"""The review's requests."""

from ...game.position import Move
from ...records.split_games import split_entries
from ...review import report as reports
from ...review.game_review import Review
from ..desk import Desk
from ..progress.history import read_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work


def reviewed(desk: Desk, text: str) -> "Work[Review]":
    if desk.kept.get("review", ("", None))[0] != text:
        rules = desk.built_in("five-dice")
        turn, target = read_record(split_entries(text)[0], rules)
        solved = yield from desk.solved(rules)
        desk.kept["review"] = text, Review(turn, solved.points, target)
    review: Review = desk.kept["review"][1]
    return review


def report(desk: Desk, request: "dict[str, Any]") -> "Work[Any]":
    return reports.report((yield from reviewed(desk, request["record"])))


def card(desk: Desk, request: "dict[str, Any]") -> "Work[Any]":
    return reports.card((yield from reviewed(desk, request["record"])), request["number"])


def retry(desk: Desk, request: "dict[str, Any]") -> "Work[Any]":
    review = yield from reviewed(desk, request["record"])
    position = review.decisions[request["number"]].position
    verdict = review.judge(position, Move(request.get("keep"), request.get("box")))
    view = reports.describe_verdict(verdict)
    view["reason"] = verdict.reason()
    return view
