"""The table during a match: add a player, let one leave, correct a name, or finish now."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from ..core.app.model.seats import LONGEST_NAME, SeatedGame, typed_seat
from ..core.errors import InputError
from .board import Action, Chosen, Control


class PlayersDialog(ModalScreen[None]):
    """Makes one change to the `game`, calls `changed`, and closes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a,A", "do('join')"),
        Binding("r,R", "do('rename')"),
        Binding("l,L", "do('leave')"),
        Binding("f,F", "do('finish')"),
        Binding("escape", "do('back')"),
    ]

    def __init__(self, game: SeatedGame, changed: Callable[[], None]) -> None:
        super().__init__()
        self._game, self._changed = game, changed
        names = [
            f"{name} (has left)" if seat in game.match.gone else name
            for seat, name in enumerate(game.match.names)
        ]
        self._list = OptionList(*map(Text, names), compact=True)
        self._field = Input(placeholder="Name", max_length=LONGEST_NAME, compact=True)
        self._field.display = False
        self._naming = ""  # the change that the field is for
        self._trouble = Static(markup=False, classes="trouble")

    def compose(self) -> ComposeResult:
        finish = "F Carry on" if self._game.match.stopped else "F Finish now"
        yield Vertical(
            Static("Players", classes="headline"),
            self._list,
            self._field,
            self._trouble,
            Horizontal(
                Control("A Add", {"do": "join"}, "key"),
                Control("R Rename", {"do": "rename"}, "key"),
                Control("L Leave or come back", {"do": "leave"}, "key"),
                Control(finish, {"do": "finish"}, "key"),
                Control("Esc Back", {"do": "back"}, "key"),
                classes="line",
            ),
            classes="dialog",
        )

    def on_chosen(self, message: Chosen) -> None:
        self.action_do(message.action["do"])

    def action_do(self, do: str) -> None:
        match, seat = self._game.match, self._list.highlighted or 0
        if do in ("join", "rename"):
            self._naming, self._field.display = do, True
            self._field.value = match.names[seat] if do == "rename" else ""
            self.set_focus(self._field)
        elif do == "leave":
            self._change({"do": "come back" if seat in match.gone else do, "seat": seat})
        elif do == "finish":
            self._change({"do": "carry on" if match.stopped else do})
        elif self.is_active:
            self.dismiss()

    def on_input_submitted(self, typed: Input.Submitted) -> None:
        name, seat = typed.value, self._list.highlighted or 0
        self._change({"do": self._naming, "player": typed_seat(name), "seat": seat, "name": name})

    def _change(self, action: Action) -> None:
        if not self.is_active:
            return
        try:
            self._game.change_table(action)
        except InputError as error:
            cause = str(error)
            self._trouble.update(f"{cause[0].upper()}{cause[1:]}.")
        else:
            self.dismiss()
            self._changed()
