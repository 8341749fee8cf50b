"""The review screen."""

import contextlib
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from ..core.errors import FiveDiceError
from ..core.game.match import Match
from ..core.game.turn import Turn
from ..core.review.game_review import Review
from ..core.review.report import MOMENTS, report
from ..core.review.review_lines import card_lines, decision_line
from ..library.reviewing import review_seat, review_turn
from ..solver.tables import Tables
from .board import Chosen, Control
from .chart import chart_lines
from .retry_screen import RetryScreen

if TYPE_CHECKING:
    from ..core.review.cards import DecisionCard
    from ..core.review.report import ReviewReport


class ReviewScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "do('back')"),
        Binding("t,T", "do('retry')"),
        Binding("a,A", "do('all')"),
    ]

    def __init__(self, turn: Turn, target: int | None) -> None:
        super().__init__()
        self._rules = turn.sheet.rules
        self._make: Callable[[Tables], Review] = lambda tables: review_turn(turn, tables, target)
        self._review: Review | None = None
        self._mistakes: list[int] = []
        self._headline = Static("Working it out...", markup=False, classes="headline")
        self._rest = Vertical()  # what is a key away
        self._scroll = VerticalScroll(self._headline)

    @staticmethod
    def of_seat(match: Match, seat: int) -> "ReviewScreen":
        screen = ReviewScreen(match.turns[seat], None)
        screen._make = lambda tables: review_seat(match, seat, tables)
        return screen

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
                review = self._make(Tables(self._rules, progress=tell))
                app.call_from_thread(self._show, review, report(review, len(review.decisions)))
            except FiveDiceError as error:
                app.call_from_thread(self._headline.update, f"There is no review: {error}.")

    def _show(self, review: Review, view: "ReviewReport") -> None:
        if not self.is_attached:
            return
        self._review, self._mistakes = review, view["mistakes"]
        who = "" if review.name is None else f"{review.name}: "
        self._headline.update(
            f"{who}{view['outcome']}. {view['answer']}\n{view['headline']['text']}"
        )
        cards = [_card(card, at) for at, card in enumerate(view["cards"])]
        charts = [_part(*chart_lines(chart)) for chart in view["charts"]]
        smaller = len(cards[MOMENTS:])
        title = "The costliest moments. Click one to retry it." if cards else "No mistakes."
        more = [_part(f"And {smaller} smaller: press A.")] if smaller else []
        every = _part("All decisions", *map(decision_line, view["decisions"]))
        self._rest = Vertical(every, *cards[MOMENTS:], *charts[1:])
        self._rest.styles.height, self._rest.display = "auto", False
        self._scroll.mount(
            *charts[:1], _part(view["method"]), _part(title), *cards[:MOMENTS], *more, self._rest
        )

    def action_do(self, what: str) -> None:
        self.post_message(Chosen({"do": what, "at": 0}))

    def on_chosen(self, message: Chosen) -> None:
        do = message.action["do"]
        if not self.is_active:
            return
        if do == "back":
            self.dismiss()
        elif do == "all" and self._review:
            self._rest.display = True
            self.call_after_refresh(self._rest.scroll_visible, animate=False, top=True)
        elif do == "retry" and self._review and self._mistakes:
            self.app.push_screen(RetryScreen(self._review, self._mistakes, message.action["at"]))


def _part(*lines: str) -> Static:
    return Static("\n".join(lines), markup=False, classes="part")


def _card(card: "DecisionCard", at: int) -> Control:
    return Control("\n".join(card_lines(card)), {"do": "retry", "at": at}, "card")
