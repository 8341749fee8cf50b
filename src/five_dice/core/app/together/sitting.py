"""A match or a pad on a device: read from its store, and written back after every change.

The store is the truth. An action from a screen that another tab has overtaken is dropped, and
the screen catches up. Besides the screen's own actions there are "open", "lobby", "check"
(of "seats") and "new" (with "rules", "seats", an "id" and, to drop a game in play, "replace").
Every action carries the time as "now".
"""

import json

from ...errors import FiveDiceError
from ...game.rules import Rules
from ..stored import last_line_up, past_matches
from .line_up import Seat, describe_seats, line_up, rotated
from .match_results import describe_result, players_and_record
from .next_line_up import describe_lobby

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Protocol, TypedDict, TypeVar

    from ...game.match import Match
    from ...game.turn import Turn
    from ..stored.past_matches import PastMatch
    from .line_up import SeatView
    from .match_results import ResultView
    from .next_line_up import LobbyView

    _Read = TypeVar("_Read")

    class Game(Protocol):
        """What a match and a pad have in common."""

        rules: Rules
        seats: tuple[Seat, ...]
        rule_file: str
        match: Match

    class SittingView(TypedDict, total=False):
        view: Any  # the screen's; absent while there is no match
        rules: Any  # the match's own, given whenever another match comes on screen
        result: ResultView
        rematch: list[SeatView]
        lobby: LobbyView
        in_play: bool  # starting another would lose it
        step: int  # rises with every change
        error: str
        notices: list[str]


class Sitting:
    """`read` gives "" for a key that holds nothing, and `write` says whether the text was kept."""

    key = ""
    noun = ""
    real_dice = False
    opens_blank = False  # with no line-up to ask for

    def __init__(self, read: "Callable[[str], str]", write: "Callable[[str, str], bool]") -> None:
        self._read, self._write = read, write
        self._game: Game | None = None
        self._id = self._text = ""
        self._seen: str | None = None
        self._result: PastMatch | None = None
        self._step = 0
        self._notices: list[str] = []

    def resume(self, text: str) -> "Game":
        raise NotImplementedError

    def begin(self, rules: Rules, seats: tuple[Seat, ...], action: "Mapping[str, Any]") -> "Game":
        raise NotImplementedError

    def act(self, action: "Mapping[str, Any]") -> object:
        raise NotImplementedError

    def dump(self, match_id: str) -> str:
        raise NotImplementedError

    def known_turns(self) -> "Sequence[Turn | None]":
        raise NotImplementedError

    def in_play(self) -> bool:
        raise NotImplementedError

    def door(self, action_json: str) -> str:
        return json.dumps(self.update(json.loads(action_json)))

    def update(self, action: "Mapping[str, Any]") -> "SittingView":
        reply: SittingView = {}
        try:
            self._answer(action, reply)
        except FiveDiceError as error:
            reply = {"error": str(error)}
        reply["in_play"], reply["step"] = self._game is not None and self.in_play(), self._step
        reply["notices"], self._notices = self._notices, []
        return reply

    def _answer(self, action: "Mapping[str, Any]", reply: "SittingView") -> None:
        do, stored = action["do"], self._read(self.key)
        if do == "lobby":
            reply["lobby"] = describe_lobby(
                self._line_ups(), self.key, self._matches(), self.real_dice
            )
            return
        if do == "check":
            line_up(action["seats"])
            return
        overtaken = stored != self._seen
        if overtaken:
            self._open(stored)
        # A game in play goes only if the player was asked, and it has not changed since.
        safe = self._game is None or not self.in_play()
        starting = do == "new" and (safe or (action.get("replace") and not overtaken))
        if starting:
            self._start(action)
        game = self._game
        if game is None:
            return
        if overtaken or starting or do == "open":
            reply["rules"] = game.rules.spec
        stale = overtaken or action.get("step", self._step) != self._step
        reply["view"] = self.act({"do": "look"} if stale or do in ("new", "open") else action)
        self._keep(game, action.get("now", ""))
        if self._result is not None:
            reply["result"] = describe_result(self._result)
            reply["rematch"] = describe_seats(rotated(game.seats))

    def _open(self, stored: str) -> None:
        self._seen, self._step, self._result = stored, self._step + 1, None
        self._game = self._checked(self.resume, stored, self.noun)
        if self._game is not None:
            self._id = str(json.loads(stored).get("id", ""))
            self._text = self.dump(self._id)

    def _start(self, action: "Mapping[str, Any]") -> None:
        seats = line_up(action["seats"])
        unasked = self.opens_blank and self._game is None
        self._game = self.begin(Rules(action["rules"]["spec"]), seats, action)
        self._id, self._result = action["id"], None
        # Until its first change, it leaves alone a stored text that could not be read.
        self._text = self.dump(self._id) if unasked else ""
        self.remember(seats)

    def remember(self, seats: tuple[Seat, ...]) -> None:
        line_ups = self._line_ups()
        line_ups[self.key] = seats
        self._store(last_line_up.KEY, last_line_up.dump_line_ups(line_ups))

    def _keep(self, game: "Game", now: str) -> None:
        text = self.dump(self._id)
        changed, was = text != self._text, self._result
        if changed or was is None:
            self._result = self.finished(game, was["played"] if was else now)
        if not changed:
            return
        if was != self._result:
            self.keep_result(self._result)
        self._text, self._step = text, self._step + 1
        if self._store(self.key, text):
            self._seen = text

    def keep_result(self, result: "PastMatch | None") -> None:
        """A correction after the end changes the result that is kept, and an undo drops it."""
        others = [match for match in self._matches() if match["id"] != self._id]
        matches = others + [result] if result else others
        self._store(past_matches.KEY, past_matches.dump_matches(matches))

    def finished(self, game: "Game", played: str) -> "PastMatch | None":
        if not game.match.over:
            return None
        turns = self.known_turns()
        players, record = players_and_record(game.seats, game.match, turns, game.rule_file)
        return {
            "id": self._id,
            "played": played,
            "rules": game.rules.name,
            "real_dice": self.real_dice,
            "players": players,
            "record": record,
        }

    def _line_ups(self) -> dict[str, tuple[Seat, ...]]:
        text = self._read(last_line_up.KEY)
        return self._checked(last_line_up.read_line_ups, text, "line-up") or {}

    def _matches(self) -> "list[PastMatch]":
        text = self._read(past_matches.KEY)
        found = self._checked(past_matches.read_matches, text, "list of past matches")
        if found and found[1]:
            self._notices.append("Some past matches could not be read.")
        return found[0] if found else []

    def _checked(self, read: "Callable[[str], _Read]", text: str, noun: str) -> "_Read | None":
        try:
            return read(text) if text else None
        except FiveDiceError:
            self._notices.append(f"The saved {noun} could not be read.")
            return None

    def _store(self, key: str, text: str) -> bool:
        kept = self._write(key, text)
        if not kept:
            self._notices.append(f"Storage is blocked or full, so this {self.noun} is not kept.")
        return kept
