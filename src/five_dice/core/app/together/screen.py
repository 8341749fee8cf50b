"""The screen of a match or a pad: read from storage, and written back after every change.

Storage is the truth. An action from a screen that another tab has overtaken is dropped, and the
screen catches up. Besides the game's own actions there are "open", "lobby", "check" (of "seats")
and "new" (with "seats", "rules" unless they stay and, to drop a game in play, "replace"). The table
changes with "join" (of a "player"), "rename" (a "seat", to a "name"), "leave" and "come back" (of a
"seat"), "finish" and "carry on".
"""

from ...errors import FiveDiceError
from ...game.rules import Rules
from ...language import tr
from ..model.seats import Seat, SeatedGame, describe_seats, line_up, rotated
from ..screen import Device, Screen
from ..stored import last_line_up, past_matches
from .results import describe_lobby, describe_result
from .standings import card_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypedDict

    from ...game.turn import Turn
    from ..model.seats import SeatView
    from ..screen import Action
    from ..stored.past_matches import PastMatch
    from .results import LobbyView, ResultView
    from .standings import RowView

    class SeatedView(TypedDict, total=False):
        view: Any  # of the game; absent while there is none
        rules: Any  # the game's own, given whenever another game comes on screen
        rule_file: str  # with the rules, as are the card's rows
        rows: list[RowView]
        result: ResultView
        rematch: list[SeatView]
        lobby: LobbyView
        in_play: bool  # starting another would lose it
        step: int  # rises with every change
        error: str
        notices: list[str]
        unsaved: dict[str, str]


class SeatedScreen(Screen):
    key = ""
    if_damaged = if_refused = ""
    real_dice = False
    opens_blank = False  # with no line-up to ask for

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._game: SeatedGame | None = None
        self._text = ""
        self._seen: str | None = ""
        self._result: PastMatch | None = None
        self._step = 0
        self._behind = False  # storage lacks the last change
        self._unsaved: dict[str, str] = {}  # results that storage has refused, by key

    def resume(self, text: str) -> SeatedGame:
        raise NotImplementedError

    def begin(
        self, rules: Rules, rule_file: str, seats: tuple[Seat, ...], action: "Action"
    ) -> SeatedGame:
        raise NotImplementedError

    def act(self, action: "Action") -> object:
        raise NotImplementedError

    def dump(self) -> str:
        raise NotImplementedError

    def known_turns(self) -> "Sequence[Turn | None]":
        """Each player's game, if it is known throw by throw."""
        raise NotImplementedError

    def update(self, action: "Action") -> "SeatedView":
        reply: SeatedView = {}
        self.forget_archived(self._unsaved, action)
        try:
            self._answer(action, reply)
        except FiveDiceError as error:
            reply = {"error": str(error)}
        reply["in_play"], reply["step"] = self._in_play(), self._step
        reply["notices"], reply["unsaved"] = self.take_notices(), dict(self._unsaved)
        return reply

    def _in_play(self) -> bool:
        return self._game is not None and self._game.in_play

    def _answer(self, action: "Action", reply: "SeatedView") -> None:
        do, stored = action["do"], self.device.storage.read(self.key)
        if do == "lobby":
            reply["lobby"] = describe_lobby(self._line_ups(), self.key, self.real_dice)
            return
        if do == "check":
            line_up(action["seats"])
            return
        overtaken = stored != self._seen
        if overtaken:
            self._open(stored)
        # A game in play goes only if the player was asked, and it has not changed since.
        starting = do == "new" and (
            not self._in_play() or (action.get("replace") and not overtaken)
        )
        if starting:
            self._start(action)
        game = self._game
        if game is None:
            return
        if overtaken or starting or do == "open":
            reply["rules"], reply["rule_file"] = game.rules.spec, game.rule_file
            reply["rows"] = card_rows(game.rules)
        table = game.seats, game.match.gone
        stale = overtaken or action.get("step", self._step) != self._step
        look = stale or do in ("new", "open", "archived") or game.change_table(action)
        reply["view"] = self.act({"do": "look"} if look else action)
        self._store(game, action["now"])
        if (game.seats, game.match.gone) != table:
            self.remember(game.staying)
        if self._result is not None:
            reply["result"] = self.describe(self._result)
            reply["rematch"] = describe_seats(rotated(game.staying))

    def _open(self, stored: str | None) -> None:
        self._seen, self._step, self._result = stored, self._step + 1, None
        self._behind = False
        self._game = self.load(self.key, self.resume, tr(self.if_damaged))
        if self._game is not None:
            self._text = self.dump()

    def _start(self, action: "Action") -> None:
        seats = line_up(action["seats"])
        unasked = self.opens_blank and self._game is None
        if self._game is None or action.get("rules"):
            rules, rule_file = Rules(action["rules"]["spec"]), action["rules"]["text"]
        else:
            rules, rule_file = self._game.rules, self._game.rule_file
        self._game = self.begin(rules, rule_file, seats, action)
        self._game.id, self._result = action["id"], None
        # Until its first change, it leaves alone a stored text that could not be read.
        self._text = self.dump() if unasked else ""
        self.remember(seats)

    def remember(self, seats: tuple[Seat, ...]) -> None:
        line_ups = self._line_ups()
        line_ups[self.key] = seats
        self.save(last_line_up.KEY, last_line_up.dump_line_ups(line_ups), tr(self.if_refused))

    def _store(self, game: SeatedGame, now: str) -> None:
        text = self.dump()
        changed, was = text != self._text, self._result
        if changed and game.match.over != bool(game.ended):
            game.ended = now if game.match.over else ""
            text = self.dump()
        if changed or was is None:
            self._result = self.finished(game, game.ended or now)
        if changed:
            if was != self._result:
                self.store_result(game.id, self._result)
            self._text, self._step, self._behind = text, self._step + 1, True
        self.save_results(self._unsaved)
        # Stored without its result, a finished match would never be counted.
        if self._behind and not self._unsaved and self.save(self.key, text, tr(self.if_refused)):
            self._seen, self._behind = text, False
        elif self._unsaved:
            self.tell(tr(self.if_refused))

    def store_result(self, match_id: str, result: "PastMatch | None") -> None:
        """A correction after the end changes the stored result, and an undo drops it."""
        text = past_matches.dump_match(result) if result else past_matches.UNDONE
        self._unsaved[past_matches.match_key(match_id)] = text

    def finished(self, game: SeatedGame, played: str) -> "PastMatch | None":
        if not game.match.over:
            return None
        return past_matches.past_match(game, self.known_turns(), played, self.real_dice)

    def describe(self, result: "PastMatch") -> "ResultView":
        return describe_result(result)

    def _line_ups(self) -> dict[str, tuple[Seat, ...]]:
        damaged = tr("The saved line-up could not be read.")
        return self.load(last_line_up.KEY, last_line_up.read_line_ups, damaged) or {}
