"""The coaching pages' door into the core: JSON text in, JSON text out. It runs in a worker."""

import json

from ..coach.pattern_odds import all_odds
from ..coach.ranking import Valuer
from ..coach.small_table import SmallTable
from ..errors import FiveDiceError
from ..game.position import Move
from ..game.rules import Rules
from ..records.split_games import split_entries
from ..review.game_review import Review
from ..review.report import card, describe_verdict, report
from .pad.advisor import Advisor
from .progress import history

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Desk:
    def __init__(self, rules_json: str) -> None:
        self._rules = Rules(json.loads(rules_json))
        all_odds(self._rules)  # now, while nobody is waiting
        self._table: SmallTable | None = None
        self._points: Valuer | None = None
        self._advisor: Advisor | None = None
        self._last_review: tuple[str, Review] | None = None

    def use_table(self, data: bytes) -> None:
        self._table = SmallTable(self._rules, data)
        self._points = Valuer(self._table.expected_total)

    def answer(self, request_json: str) -> str:
        request = json.loads(request_json)
        try:
            return json.dumps({"answer": getattr(self, "_ask_" + request["ask"])(request)})
        except FiveDiceError as error:
            return json.dumps({"error": str(error)})

    def _review(self, text: str) -> Review:
        if self._table is None or self._points is None:
            raise FiveDiceError("the review is not ready yet: its table is still loading")
        if self._last_review is None or self._last_review[0] != text:
            record, target = history.read_record(split_entries(text)[0], self._rules)
            known = self._table.last_round_chances
            self._last_review = text, Review(record, self._points, target, None, known)
        return self._last_review[1]

    def _ask_review(self, request: "dict[str, Any]") -> "Any":
        return report(self._review(request["record"]))

    def _ask_card(self, request: "dict[str, Any]") -> "Any":
        return card(self._review(request["record"]), request["number"])

    def _ask_retry(self, request: "dict[str, Any]") -> "Any":
        review = self._review(request["record"])
        position = review.decisions[request["number"]].position
        verdict = review.judge(position, Move(request.get("keep"), request.get("box")))
        view = describe_verdict(verdict)
        view["reason"] = verdict.reason()
        return view

    def _ask_costs(self, request: "dict[str, Any]") -> "Any":
        text = request["stored"]
        return history.with_costs(text, self._review(history.read_game(text)["record"]))

    def _ask_progress(self, request: "dict[str, Any]") -> "Any":
        return history.summarise(request["items"], self._rules)

    def _ask_import(self, request: "dict[str, Any]") -> "Any":
        return history.import_games(request["text"], self._rules)

    def _ask_export(self, request: "dict[str, Any]") -> "Any":
        return history.export_games(request["games"], self._rules)

    def _ask_advisor(self, request: "dict[str, Any]") -> "Any":
        if self._advisor is None or request["action"]["do"] == "start":
            self._advisor = Advisor(self._rules, request.get("stored"))
        return self._advisor.update(request["action"], self._points)
