"""A mistake as a puzzle: choose again, and see what that choice costs. Nothing is kept."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from ..core.app.retry.series import Series, judge_for
from ..core.review.game_review import Review
from ..core.text.sentence import plain
from .board import Board, Chosen, Control

_HOW = "Hold dice with 1-5 and press R, or take a box with arrows and Enter."


class RetryScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "do('back')"),
        Binding("n,N", "do('next')"),
        Binding("b,B", "do('best')"),
    ]

    def __init__(self, review: Review, numbers: list[int], first: int) -> None:
        super().__init__()
        self._judge, self._series = judge_for(review), Series.retry(review, numbers, first)
        self._title = Static(markup=False, classes="figures")
        self._board = Board(self._series.puzzle.view()["board"]["boxes"])
        self._result = Static(markup=False)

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
        self._paint()

    def action_do(self, what: str) -> None:
        self.post_message(Chosen({"do": what}))

    def on_chosen(self, message: Chosen) -> None:
        if not self.is_active:
            return
        self._series.act(message.action, self._judge)
        if self._series.over or message.action["do"] == "back":
            self.dismiss()
        else:
            self._paint()

    def _paint(self) -> None:
        view = self._series.puzzle.view()
        answer, lines = view["answer"], [_HOW]
        if answer is not None:
            lesson = answer["lesson"]
            lines = [f"{plain(answer['move'])}: {answer['outcome']}."]
            lines += [plain(answer["reason"]) or answer["hint"]]
            lines += [] if answer["reason"] else ["Try again."]
            lines += [f"Lesson: {lesson['title']}."] if lesson else []
        self._title.update(f"{self._series.heading}. {view['prompt']} {view['goal']}")
        self._board.paint(view["board"])
        self._result.update("\n".join(lines).strip())
