"""The terminal game: it sends each action to the core, and paints and keeps what returns."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from ..core.app.screen import Device
from ..core.app.solo.screen import SoloScreen
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.rulebook.playable import playable, with_levels
from ..core.text.board_view import describe_levels, describe_sheet
from ..core.text.phrases import level_label
from ..files import describe
from ..library.playing import system_die
from ..library.rule_sets import load_rules
from .board import Action, Board, Chosen, Control
from .play_screen import HINT, PlayScreen, TerminalApp
from .review_screen import ReviewScreen
from .saves import Saves

_LEVEL_KEYS = {"easy": "e", "normal": "m", "hard": "h"}


class GameScreen(PlayScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,N", "do('new')"),
        Binding("v,V", "do('review')"),
        *(Binding(f"{key},{key.upper()}", f"level('{id_}')") for id_, key in _LEVEL_KEYS.items()),
    ]
    KEYS = (
        ("N", "new game"),
        ("E, M, H", "new game at Easy, Normal or Hard"),
        ("V", "review the game, once it is over"),
    )

    def __init__(self, rules: Rules, targets: dict[str, int], die: Callable[[], int]) -> None:
        super().__init__()
        self._rules = rules
        self._playable = playable(with_levels(rules, targets))
        self._saves = Saves(rules)
        self._state = SoloScreen(Device(self._saves, die, lambda id_: playable(load_rules(id_))))
        self._level = ""
        self._board = Board(describe_sheet(Sheet.empty(rules))["boxes"])
        self._levels = [
            Control(
                f"{_LEVEL_KEYS[level['id']].upper()} {level['label']} {level['target']}",
                {"do": "level", "level": level["id"]},
                "key",
            )
            for level in describe_levels(targets)
        ]
        self._figures = Static(markup=False, classes="figures")
        self._review = Control("V Review", {"do": "review"}, "key chosen")

    def compose(self) -> ComposeResult:
        title = Static(self._rules.name, markup=False, classes="title")
        yield Horizontal(title, *self._levels, classes="line")
        yield self._figures
        yield self._board
        yield self.say
        yield Static(HINT, classes="hint")
        yield Horizontal(
            Control("N New game", {"do": "new"}, "key"),
            Control("S Save record", {"do": "save"}, "key"),
            Control("? Keys", {"do": "keys"}, "key"),
            Control("Q Quit", {"do": "quit"}, "key"),
            self._review,
            classes="line keys",
        )

    def on_mount(self) -> None:
        self._send({"do": "start", "rules": self._playable})

    def action_level(self, level: str) -> None:
        self.post_message(Chosen({"do": "level", "level": level}))

    def record(self) -> str:
        return self._state.record()

    def question(self, action: Action) -> str:
        if action["do"] == "new":
            return "Start a new game, and lose this one?"
        if action["do"] == "level" and action["level"] != self._level:
            return f"Start a new game at {level_label(action['level'])}, and lose this one?"
        return super().question(action)

    def act(self, action: Action) -> None:
        if action["do"] != "review":
            self._send(action)
        elif self._state.turn.over and self.is_active:
            self.app.push_screen(ReviewScreen(self._state.turn, self._state.target))

    def _send(self, action: Action) -> None:
        view = self._state.update(action | {"time": 0, "id": ""})
        notice = " ".join(view["notices"])
        if notice and self._saves.trouble:
            notice = f"Cannot keep the best score or level: {describe(self._saves.trouble)}."
            notice += f" The folder is {self._saves.folder}"
        self.begun, self._level = view["begun"], view["level"]
        if view["round"] == 1 and action["do"] in ("new", "level"):
            self._board.drop_cursor()
        self._board.paint(view)
        for control in self._levels:
            control.set_class(control.action["level"] == view["level"], "chosen")
        self._figures.update(
            f"Total {view['total']}    Round {view['round']} of {view['rounds']}"
            f"    Target {view['target']}    Best {'-' if view['best'] is None else view['best']}"
        )
        self._review.display = view["over"]
        self.say.set_class(view["over"], "over")
        self.say.set_class(view["won"], "won")
        if view["say"] or notice:
            self.say.update(f"{view['say']} {notice}".strip())


class TerminalGame(TerminalApp):
    def __init__(
        self, rules: Rules, targets: dict[str, int], die: Callable[[], int] = system_die
    ) -> None:
        super().__init__(partial(GameScreen, rules, targets, die))
