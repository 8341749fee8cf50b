"""The terminal game: it sends each action to the core, and paints and keeps what returns."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import App as TextualApp
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.widgets import Static

from ..core.app.solo.solo_game import App
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.text.board_view import describe_levels, describe_sheet
from ..files import describe
from ..library.playing import system_die
from ..library.rule_sets import house_text
from .board import Action, Board, Chosen, Control
from .repeats import RepeatGuard
from .review_screen import ReviewScreen
from .saves import Saves, save_record

_LEVEL_KEYS = {"easy": "e", "normal": "m", "hard": "h"}


class GameScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n,N", "do('new')"),
        Binding("v,V", "do('review')"),
        Binding("s,S", "do('save')"),
        *(Binding(f"{key},{key.upper()}", f"level('{id_}')") for id_, key in _LEVEL_KEYS.items()),
    ]

    def __init__(self, rules: Rules, targets: dict[str, int], die: Callable[[], int]) -> None:
        super().__init__()
        self._rules = rules
        self._state = App(rules, targets, die, house_text(rules))
        self._saves = Saves(rules)
        self._cannot_keep_said = False
        self._guard = RepeatGuard(self, self._act)
        self._board = Board(describe_sheet(Sheet.empty(rules), {})["boxes"])
        self._levels = [
            Control(
                f"{_LEVEL_KEYS[level['id']].upper()} {level['label']} {level['target']}",
                {"do": "level", "level": level["id"]},
                "key",
            )
            for level in describe_levels(targets)
        ]
        self._figures = Static(markup=False, classes="figures")
        self._say = Static(markup=False, classes="say")
        self._review = Control("V Review", {"do": "review"}, "key chosen")

    def compose(self) -> ComposeResult:
        title = Static(self._rules.name, markup=False, classes="title")
        yield Horizontal(title, *self._levels, classes="line")
        yield self._figures
        yield self._board
        yield self._say
        yield Static("1-5 hold   R roll   arrows and Enter take a box", classes="hint")
        yield Horizontal(
            Control("N New game", {"do": "new"}, "key"),
            Control("S Save record", {"do": "save"}, "key"),
            Control("Q Quit", {"do": "quit"}, "key"),
            self._review,
            classes="line keys",
        )

    def on_mount(self) -> None:
        self._act({"do": "start"})

    def on_chosen(self, message: Chosen) -> None:
        self._guard.offer(message.action, message.clicked)

    # By message, so that these keep their turn among the board's.
    def action_do(self, what: str) -> None:
        self.post_message(Chosen({"do": what}))

    def action_level(self, level: str) -> None:
        self.post_message(Chosen({"do": "level", "level": level}))

    def _act(self, action: Action) -> None:
        if action["do"] == "quit":
            self.app.exit()
        elif action["do"] == "save":
            self._save()
        elif action["do"] != "review":
            self._send(action)
        elif self._state.turn.over and self.is_active:
            self.app.push_screen(ReviewScreen(self._state.turn, self._state.target))

    def _save(self) -> None:
        try:
            path = save_record(self._state.record())
            self._say.update(f"Saved. To review it: five-dice review {path}")
        except OSError as error:
            self._say.update(f"Cannot save in this folder: {describe(error)}.")

    def _send(self, action: Action) -> None:
        view = self._state.update(action | {"stored": self._saves.read()})
        notice = " ".join(view["notices"])
        try:
            self._saves.write(view["store"])
        except OSError as error:
            if not self._cannot_keep_said:
                notice = f"Cannot keep the best score or level: {describe(error)}."
                notice += f" The folder is {self._saves.folder}"
            self._cannot_keep_said = True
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
        self._say.set_class(view["over"], "over")
        if view["say"] or notice:
            self._say.update(f"{view['say']} {notice}".strip())


class TerminalGame(TextualApp[None]):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q,Q,ctrl+c", "quit")]

    def __init__(
        self, rules: Rules, targets: dict[str, int], die: Callable[[], int] = system_die
    ) -> None:
        super().__init__()
        self._new_screen = partial(GameScreen, rules, targets, die)

    def on_resize(self) -> None:
        self.clear_notifications()
        if self.size.width < 80 or self.size.height < 24:
            self.notify("The game needs a window of 80 by 24.", severity="warning")

    def get_default_screen(self) -> GameScreen:
        return self._new_screen()
