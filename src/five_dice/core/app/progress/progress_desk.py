"""The progress page's requests."""

from ..desk import Desk
from ..review.review_desk import reviewed
from . import history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work


def costs(desk: Desk, request: "dict[str, Any]") -> "Work[str]":
    text = request["stored"]
    return history.with_costs(text, (yield from reviewed(desk, history.read_game(text)["record"])))


def summary(desk: Desk, request: "dict[str, Any]") -> "Any":
    return history.summarise(request["items"], desk.built_in("five-dice"))


def import_games(desk: Desk, request: "dict[str, Any]") -> "Any":
    return history.import_games(request["text"], desk.built_in("five-dice"))


def export_games(desk: Desk, request: "dict[str, Any]") -> str:
    return history.export_games(request["games"], desk.built_in("five-dice"))
