"""The two small windows: the keys, and a question before a game is lost."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Static

from .board import Chosen, Control


class KeysDialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,space,question_mark,q,Q", "dismiss")
    ]

    def __init__(self, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__()
        self._lines = [f"{key:<10}{what}" for key, what in keys]

    def compose(self) -> ComposeResult:
        yield Vertical(
            Static("Keys", classes="headline"),
            Static("\n".join(self._lines), markup=False),
            Horizontal(Control("Esc Back", {"do": "back"}, "key"), classes="line part"),
            classes="dialog",
        )

    def on_chosen(self) -> None:
        if self.is_active:
            self.dismiss()


class Question(ModalScreen[bool]):
    """Only Y says yes, and it lies beside no key that asks."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,Y", "dismiss(True)"),
        Binding("escape,enter,n,N", "dismiss(False)"),
    ]

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question = question

    def compose(self) -> ComposeResult:
        yield Vertical(
            Static(self._question, markup=False, classes="headline"),
            Horizontal(
                Control("Y Yes", {"do": "yes"}, "key"),
                Control("Esc Keep playing", {"do": "no"}, "key chosen"),
                classes="line part",
            ),
            classes="dialog",
        )

    def on_chosen(self, message: Chosen) -> None:
        if self.is_active:
            self.dismiss(message.action["do"] == "yes")
