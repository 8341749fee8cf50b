"""The solo game behind the page and the terminal: an action goes in, a view comes out.

An action is a dict: {"do": "start" | "hold" | "roll" | "take" | "new" | "level" | "refresh"},
with "die", "box" or "level" as needed. It may bring "stored": the texts that the device holds
now under "best" and, for "start", under "level" and "session". A view's "store" holds the texts
to write back. An action that is not possible now changes nothing.
"""

from ...errors import FiveDiceError
from ...game.dice import DICE
from ...game.rules import LEVELS, Rules, wins
from ...game.turn import Turn
from ...text.board_view import describe_board, describe_levels
from ...text.spoken import say_dice, say_hold, say_round, say_take
from ..hand import Hand
from ..stored.best_score import dump_best, read_best
from ..stored.last_level import dump_level, read_level
from ..stored.session import dump_session, read_session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypedDict, TypeVar

    from ...text.board_view import BoardView, LevelView

    _Value = TypeVar("_Value")

    class GameEvents(TypedDict):
        say: str
        thrown: list[int]
        flourishes: list[str]
        ended: bool  # by this very action
        store: dict[str, str]
        notices: list[str]

    class GameView(BoardView, GameEvents):
        levels: list[LevelView]
        level: str
        target: int
        best: int | None
        new_best: bool
        won: bool
        begun: bool  # a move has been made, and the game is not over


_NAMES = {"best": "best score", "level": "level", "session": "game"}


class App:
    def __init__(
        self, rules: Rules, targets: dict[str, int], die: "Callable[[], int]", rule_file: str = ""
    ) -> None:
        self._rules = rules
        self._targets = targets
        self._levels = describe_levels(targets)
        self._die = die
        self._rule_file = rule_file
        self._level = "normal"
        self._best: int | None = None
        self._best_text: str | None = None
        self._new_best = False
        self._damaged: list[str] = []
        self._hand = Hand(Turn.start(rules))
        self._events: GameEvents

    @property
    def turn(self) -> Turn:
        return self._hand.turn

    @property
    def target(self) -> int:
        return self._targets[self._level]

    def record(self) -> str:
        from ...records import write_record  # not needed for the first dice

        header = write_record.header(self.target, self._rules.id, self._rule_file)
        return header + write_record.rounds(self.turn.log, self.turn.position)

    def update(self, action: "dict[str, Any]") -> "GameView":
        self._events = {
            "say": "",
            "thrown": [],
            "flourishes": [],
            "ended": False,
            "store": {},
            "notices": [],
        }
        if "stored" in action:
            self._follow_best(action["stored"])
        do, hand = action["do"], self._hand
        if do == "hold" and hand.can_hold and action["die"] in range(DICE):
            self._hand = hand = hand.hold(action["die"])
            self._events["say"] = say_hold(hand.position, hand.held, action["die"])
        elif do == "roll" and hand.can_roll:
            self._throw(hand.roll(self._die), "")
        elif do == "take" and hand.can_take(action["box"]):
            self._take(action["box"])
        elif do == "start":
            self._start(action.get("stored", {}))
        elif do == "new":
            self._deal()
        elif do == "level" and action["level"] in LEVELS and action["level"] != self._level:
            self._level = action["level"]
            self._events["store"]["level"] = dump_level(self._level)
            self._deal()
        self._events["store"]["session"] = dump_session(self._hand, self._level, self._new_best)
        return self._view()

    def _view(self) -> "GameView":
        hand = self._hand
        over = hand.turn.over
        view: Any = describe_board(hand.position, hand.held)
        view.update(self._events)
        view.update(levels=self._levels, level=self._level, target=self.target)
        view.update(best=self._best, new_best=self._new_best, won=over and self._won())
        view.update(begun=bool(hand.turn.log) and not over)
        return view  # type: ignore[no-any-return]

    def _won(self) -> bool:
        return wins(self.turn.sheet.total, self.target)

    def _follow_best(self, texts: dict[str, str | None]) -> None:
        """Another tab may raise it or erase it. A store that never changes cannot be written."""
        if texts.get("best") != self._best_text:
            self._best_text = texts.get("best")
            self._best = self._read("best", read_best, texts)

    def _read(
        self, key: str, read: "Callable[[str], _Value]", texts: dict[str, str | None]
    ) -> "_Value | None":
        text = texts.get(key)
        try:
            return None if text is None else read(text)
        except FiveDiceError:
            if key not in self._damaged:
                self._damaged.append(key)
                self._events["notices"].append(f"The saved {_NAMES[key]} could not be read.")
            return None

    def _start(self, texts: dict[str, str | None]) -> None:
        self._level = self._read("level", read_level, texts) or self._level
        if "level" in self._damaged:
            self._events["store"]["level"] = dump_level(self._level)
        session = self._read("session", lambda text: read_session(text, self._rules), texts)
        if session is None:
            self._deal()
            return
        self._hand, self._level, self._new_best = session
        hand = self._hand
        if hand.turn.over:
            self._events["say"] = self._ending()
        else:
            said = say_dice(hand.position, hand.held)
            self._events["say"] = f"{say_round(hand.turn.sheet)} {said}"

    def _deal(self) -> None:
        self._hand, self._new_best = Hand(Turn.start(self._rules)), False
        opening = f"New game, target {self.target}. {say_round(self.turn.sheet)} "
        self._throw(self._hand.deal(self._die), opening)

    def _throw(self, hand: Hand, opening: str) -> None:
        self._events["flourishes"] = hand.flourishes(self._hand)
        self._events["thrown"] = hand.thrown
        self._events["say"] = opening + say_dice(hand.position, hand.held)
        self._hand = hand

    def _take(self, box: str) -> None:
        hand = self._hand.take(box).deal(self._die)
        sheet = hand.turn.sheet
        taken = say_take(self.turn.sheet, sheet, box)
        self._throw(hand, f"{taken} Total {sheet.total}. {say_round(sheet)} ")
        if sheet.full:
            self._finish(taken)

    def _finish(self, taken: str) -> None:
        total, events = self.turn.sheet.total, self._events
        self._new_best = self._best is None or total > self._best
        if self._new_best:
            self._best = total
            events["store"]["best"] = dump_best(total)
        events["say"], events["ended"] = f"{taken} {self._ending()}", True
        if self._won():
            events["flourishes"].append("win")

    def _ending(self) -> str:
        verdict = "won" if self._won() else "lost"
        best = " New best score." if self._new_best else ""
        figures = f"total {self.turn.sheet.total}, target {self.target}"
        return f"Game over. You {verdict}: {figures}.{best}"
