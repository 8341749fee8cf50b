"""The app state behind the page and the terminal: an action goes in, a view comes out.

An action is a dict: {"do": "start" | "hold" | "roll" | "take" | "new" | "level" | "refresh"},
with "die", "box" or "level" as needed, and "stored": the texts that the device holds now under
"best", "level" and "session". A view's "store" holds the texts to write back, and under
"game" a game that has just ended.
An action that is not possible now changes nothing.
"""

from ...errors import FiveDiceError
from ...game.dice import DICE, NONE_HELD
from ...game.position import Move
from ...game.rules import LEVELS, Rules, wins
from ...game.turn import Turn
from ...records import write_record
from ...text.board_view import bonus_line, can_roll, describe
from ...text.phrases import points_text, rolls_text
from ..stored import versioned
from ..stored.best_score import read_best
from ..stored.finished_game import dump_game
from ..stored.last_level import read_level
from ..stored.session import dump_session, read_session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_DAMAGED = {
    "best": "The saved best score could not be read.",
    "level": "The saved level could not be read.",
    "session": "The saved game could not be read.",
}


class App:
    def __init__(
        self, rules: Rules, targets: dict[str, int], die: "Callable[[], int]", rule_file: str = ""
    ) -> None:
        self._rules = rules
        self._targets = targets
        self._die = die
        self._rule_file = rule_file
        self._level = "normal"
        self._best: int | None = None
        self._new_best = False
        self._held: tuple[bool, ...] = NONE_HELD
        self._reported: list[str] = []
        self.turn: Turn

    @property
    def target(self) -> int:
        return self._targets[self._level]

    def record(self) -> str:
        header = write_record.header(self.target, self._rules.id, self._rule_file)
        return header + write_record.rounds(self.turn.log, self.turn.position)

    def update(self, action: "dict[str, Any]") -> "dict[str, Any]":
        texts = action.get("stored", {})
        event: dict[str, Any] = {"say": "", "thrown": [], "store": {}, "notices": []}
        stored_best = self._read("best", read_best, texts, event)
        if stored_best is not None:
            self._best = max(stored_best, self._best or 0)

        do = action["do"]
        if do == "start":
            self._start(texts, event)
        elif do == "new":
            self._deal(event)
        elif do == "level" and action["level"] in LEVELS and action["level"] != self._level:
            self._level = action["level"]
            event["store"]["level"] = versioned.dump({"level": self._level})
            self._deal(event)
        elif do == "hold" and self.turn.shown().rolls_left:
            self._held = tuple(held != (n == action["die"]) for n, held in enumerate(self._held))
            event["say"] = self._holding(action["die"])
        elif do == "roll" and can_roll(self.turn.shown(), self._held):
            self.turn = self.turn.roll(self._held, self._die)
            self._tell_throw(event)
        elif do == "take" and action["box"] in self.turn.shown().pays():
            self._take(action["box"], event)

        session = dump_session(self.turn, self._held, self._level, self._new_best)
        event["store"]["session"] = session
        view = describe(self.turn.shown(), self._held, self._level, self._targets)
        view.update(event)
        view["best"], view["new_best"] = self._best, self._new_best
        view["record"] = self.record() if self.turn.over else None
        return view

    def _read(
        self,
        key: str,
        read: "Callable[[str], Any]",
        texts: "dict[str, Any]",
        event: "dict[str, Any]",
    ) -> "Any":
        try:
            return None if texts.get(key) is None else read(texts[key])
        except FiveDiceError:
            if key not in self._reported:
                self._reported.append(key)
                event["notices"].append(_DAMAGED[key])
            return None

    def _start(self, texts: "dict[str, Any]", event: "dict[str, Any]") -> None:
        level = self._read("level", read_level, texts, event)
        self._level = level or self._level
        if "level" in self._reported:
            event["store"]["level"] = versioned.dump({"level": self._level})
        session = self._read(
            "session",
            lambda text: read_session(text, self._rules),
            texts,
            event,
        )
        if session is None:
            self._deal(event)
        else:
            self.turn, self._held, self._level, self._new_best = session
            event["say"] = self._ending() if self.turn.over else self._round() + self._dice()

    def _deal(self, event: "dict[str, Any]") -> None:
        self.turn = Turn.start(self._rules).deal(self._die)
        self._held, self._new_best = NONE_HELD, False
        event["say"] = f"New game, target {self.target}. " + self._round()
        self._tell_throw(event)

    def _take(self, box: str, event: "dict[str, Any]") -> None:
        before = self.turn.sheet
        self.turn, self._held = self.turn.play(Move(box=box)).deal(self._die), NONE_HELD
        sheet, number = self.turn.sheet, self._rules.number_of[box]
        say = f"{self._rules.boxes[number].label}, {points_text(sheet.scores[number] or 0)}. "
        if sheet.bonus_earned and not before.bonus_earned:
            say += bonus_line(sheet) + ". "
        if sheet.extra_bonuses > before.extra_bonuses:
            say += f"Extra bonus, {self._rules.extra_bonus} points. "
        if not sheet.full:
            event["say"] = say + f"Total {sheet.total}. " + self._round()
            self._tell_throw(event)
            return
        self._new_best = self._best is None or sheet.total > self._best
        if self._new_best:
            self._best = sheet.total
            event["store"]["best"] = versioned.dump({"best": sheet.total})
        event["store"]["game"] = dump_game(self.record(), sheet.total, self.target, False)
        event["say"] = say + self._ending()

    def _tell_throw(self, event: "dict[str, Any]") -> None:
        event["thrown"] = [place for place in range(DICE) if not self._held[place]]
        event["say"] += self._dice()

    def _round(self) -> str:
        return f"Round {self.turn.sheet.round} of {len(self._rules.boxes)}. "

    def _holding(self, place: int) -> str:
        state = "held" if self._held[place] else "released"
        stuck = " All five are held, so there is nothing to roll." if all(self._held) else ""
        return f"Die {place + 1}: {self.turn.shown().dice[place]}, {state}.{stuck}"

    def _dice(self) -> str:
        left = self.turn.shown().rolls_left
        rolls = rolls_text(left) if left else "No roll left: take a box"
        dice = [str(f) + " held" * self._held[n] for n, f in enumerate(self.turn.shown().dice)]
        return f"Dice: {', '.join(dice)}. {rolls}."

    def _ending(self) -> str:
        total = self.turn.sheet.total
        verdict = "won" if wins(total, self.target) else "lost"
        best = " New best score." if self._new_best else ""
        return f"Game over. You {verdict}: total {total}, target {self.target}.{best}"
