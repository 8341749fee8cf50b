"""The review screen."""

import contextlib
import threading
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from ..core.errors import FiveDiceError
from ..core.game.turn import Turn
from ..core.review.game_review import Review
from ..core.review.report import card_lines, decision_line, report
from ..library.reviewing import review_record
from ..solver.tables import Tables
from .board import Chosen, Control, View
from .chart import chart_lines
from .retry_screen import RetryScreen


class ReviewScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "do('back')"),
        Binding("t,T", "do('retry')"),
        Binding("a,A", "do('all')"),
    ]

    def __init__(self, record: Turn, target: int) -> None:
        super().__init__()
        self._record, self._target = record, target
        self._review: Review | None = None
        self._mistakes: list[int] = []
        self._headline = Static("Working it out...", markup=False, classes="headline")
        self._all = Static(markup=False, classes="part")
        self._scroll = VerticalScroll(self._headline)

    def compose(self) -> ComposeResult:
        yield self._scroll
        yield Horizontal(
            Control("T Retry mistakes", {"do": "retry", "at": 0}, "key"),
            Control("A All decisions", {"do": "all"}, "key"),
            Control("Esc Back", {"do": "back"}, "key"),
            Static("arrows scroll", classes="hint"),
            classes="line keys",
        )

    def on_mount(self) -> None:
        # Not a Textual worker, for which quitting would wait.
        threading.Thread(target=self._work_out, daemon=True).start()

    def _work_out(self) -> None:
        app = self.app

        def tell(doing: str, done: float | None) -> None:
            share = f" {done:.0%}" if done else ""
            app.call_from_thread(self._headline.update, f"{doing}...{share}")

        with contextlib.suppress(RuntimeError):  # the player has quit
            try:
                tables = Tables(self._record.sheet.rules, progress=tell)
                review = review_record(self._record, tables, self._target, None)
                app.call_from_thread(self._show, review, report(review, len(review.decisions)))
            except FiveDiceError as error:
                app.call_from_thread(self._headline.update, f"There is no review: {error}.")

    def _show(self, review: Review, view: View) -> None:
        if not self.is_attached:
            return
        self._review, self._mistakes = review, view["mistakes"]
        self._headline.update(view["headline"]["text"])
        self._all.update("\n".join(["All decisions", *map(decision_line, view["decisions"])]))
        self._all.display = False
        title = f"Your mistakes, costliest first. Click one to retry it. {view['terms']}"
        texts = [
            f"{view['outcome']}. {view['method']}",
            "\n".join(chart_lines(view["chart"])),
            title if view["cards"] else "No mistakes.",
        ]
        cards = [
            Control("\n".join(card_lines(card)), {"do": "retry", "at": at}, "card")
            for at, card in enumerate(view["cards"])
        ]
        parts = [Static(text, markup=False, classes="part") for text in texts]
        spent = [
            Static("\n".join(card_lines(c)), markup=False, classes="part") for c in view["spent"]
        ]
        self._scroll.mount(*parts, *cards, *spent, self._all)

    def action_do(self, what: str) -> None:
        self.post_message(Chosen({"do": what, "at": 0}))

    def on_chosen(self, message: Chosen) -> None:
        do = message.action["do"]
        if not self.is_active:
            return
        if do == "back":
            self.dismiss()
        elif do == "all" and self._review:
            self._all.display = True
            self.call_after_refresh(self._all.scroll_visible, animate=False, top=True)
        elif do == "retry" and self._review and self._mistakes:
            self.app.push_screen(RetryScreen(self._review, self._mistakes, message.action["at"]))
