"""What the solo game and a match share: the app, and the keys that save, help and quit."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Static

from ..files import describe
from .board import Action, Chosen
from .dialogs import KeysDialog, Question
from .repeats import RepeatGuard
from .saves import save_record

HINT = "1-5 hold   R roll   arrows and Enter take a box"
_BOARD_KEYS = (
    ("1 to 5", "hold or release a die"),
    ("R", "roll"),
    ("arrows", "go to a box"),
    ("Enter", "take it"),
)
_LAST_KEYS = (("S", "save the record in this folder"), ("Q", "quit"), ("mouse", "click anything"))


class PlayScreen(Screen[None]):
    """A letter that would end a game in progress asks first. A click is meant, and does not."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s,S", "do('save')"),
        Binding("q,Q", "do('quit')"),
        Binding("question_mark,f1", "do('keys')"),
    ]
    KEYS: ClassVar[tuple[tuple[str, str], ...]] = ()

    def __init__(self) -> None:
        super().__init__()
        self.say = Static(markup=False, classes="say")
        self.begun = False  # and not over
        self._guard = RepeatGuard(self, self._act)

    def record(self) -> str:
        raise NotImplementedError

    def act(self, action: Action) -> None:
        raise NotImplementedError

    def question(self, action: Action) -> str:
        """What to ask before this action ends the game; nothing if it does not."""
        return "Quit, and lose this game?" if action["do"] == "quit" else ""

    # By message, so that these keep their turn among the board's.
    def action_do(self, what: str) -> None:
        self.post_message(Chosen({"do": what}))

    def on_chosen(self, message: Chosen) -> None:
        if self.is_active:
            self._guard.offer(message.action | {"clicked": message.clicked}, message.clicked)

    def _act(self, action: Action) -> None:
        question = self.question(action) if self.begun and not action["clicked"] else ""
        if not question:
            self._carry_out(action)
        elif self.is_active:
            self.app.push_screen(
                Question(question), lambda yes: self._carry_out(action) if yes else None
            )

    def _carry_out(self, action: Action) -> None:
        if action["do"] == "quit":
            self.app.exit()
        elif action["do"] == "save":
            self._save()
        elif action["do"] != "keys":
            self.act(action)
        elif self.is_active:
            self.app.push_screen(KeysDialog((*_BOARD_KEYS, *self.KEYS, *_LAST_KEYS)))

    def _save(self) -> None:
        try:
            path = save_record(self.record())
            self.say.update(f"Saved. To review it: five-dice review {path}")
        except OSError as error:
            self.say.update(f"Cannot save in this folder: {describe(error)}.")


class TerminalApp(App[None]):
    CSS_PATH = "style.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q,Q", "quit"),  # on the screens of a game that is over
        Binding("ctrl+c", "quit", priority=True),
    ]

    def __init__(self, new_screen: Callable[[], PlayScreen]) -> None:
        super().__init__()
        self._new_screen = new_screen

    def on_resize(self) -> None:
        self.clear_notifications()
        if self.size.width < 80 or self.size.height < 24:
            self.notify("The game needs a window of 80 by 24.", severity="warning")

    def get_default_screen(self) -> PlayScreen:
        return self._new_screen()
