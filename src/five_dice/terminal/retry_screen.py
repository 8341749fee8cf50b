"""A mistake as a puzzle: choose again, and see what that choice costs. Nothing is kept."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from ..core.game.dice import DICE
from ..core.game.position import Move, Position
from ..core.review.game_review import Review
from ..core.review.report import card, describe_verdict
from ..core.text.board_view import can_roll, describe_sheet, describe_throw
from .board import Board, Chosen, Control


class RetryScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "do('back')"),
        Binding("n,N", "do('next')"),
        Binding("b,B", "do('best')"),
    ]

    def __init__(self, review: Review, mistakes: list[int], first: int) -> None:
        super().__init__()
        self._review, self._mistakes, self._at = review, mistakes, first
        self._held = [False] * DICE
        self._title = Static(markup=False, classes="figures")
        self._board = Board(describe_sheet(review.sheet, {})["boxes"])
        self._result = Static(markup=False)

    @property
    def _position(self) -> Position:
        return self._review.decisions[self._mistakes[self._at]].position

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._board
        yield VerticalScroll(self._result, can_focus=False)
        yield Horizontal(
            Control("N Next", {"do": "next"}, "key"),
            Control("B Show the best move", {"do": "best"}, "key"),
            Control("Esc Back", {"do": "back"}, "key"),
            classes="line keys",
        )

    def on_mount(self) -> None:
        self._pose()

    def action_do(self, what: str) -> None:
        self.post_message(Chosen({"do": what}))

    def on_chosen(self, message: Chosen) -> None:
        action, position = message.action, self._position
        do = action["do"]
        if not self.is_active:
            return
        if do == "next" and self._at + 1 < len(self._mistakes):
            self._at += 1
            self._pose()
        elif do in ("next", "back"):
            self.dismiss()
        elif do == "best":
            self._judge(self._review.decisions[self._mistakes[self._at]].best)
        elif do == "hold" and position.rolls_left:
            self._held[action["die"]] ^= True
            self._paint()
        elif do == "roll" and can_roll(position, self._held):
            self._judge(Move(keep=[f for at, f in enumerate(position.dice) if self._held[at]]))
        elif do == "take" and action["box"] in position.pays():
            self._judge(Move(box=action["box"]))

    def _pose(self) -> None:
        view = card(self._review, self._mistakes[self._at])
        self._title.update(
            f"Retry {self._at + 1} of {len(self._mistakes)}. {view['title']}. {view['goal']}"
        )
        self._result.update("Hold dice with 1-5 and press R, or take a box with arrows and Enter.")
        self._held = [False] * DICE
        self._paint()

    def _paint(self) -> None:
        position = self._position
        sheet = describe_sheet(position.sheet, position.pays())
        self._board.paint(sheet | describe_throw(position, self._held))

    def _judge(self, move: Move) -> None:
        verdict = self._review.judge(self._position, move)
        view = describe_verdict(verdict)
        self._result.update(f"{view['yours']}: {view['cost']}.\n{verdict.reason()[0]}")
