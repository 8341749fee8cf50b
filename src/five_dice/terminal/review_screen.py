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
from ..core.review.report import describe_view, outcome
from ..core.review.review_lines import MOMENTS, step_line, step_lines, sum_lines
from ..core.review.steps import describe_step
from ..library.reviewing import review_seat, review_turn
from ..solver.tables import Tables
from .board import Chosen, Control
from .chart import chart_lines
from .retry_screen import RetryScreen

if TYPE_CHECKING:
    from ..core.review.steps import StepView


class ReviewScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "do('back')"),
        Binding("t,T", "do('retry')"),
        Binding("a,A", "do('all')"),
        Binding("w,W", "do('other')"),
    ]

    def __init__(self, turn: Turn, target: int | None) -> None:
        super().__init__()
        self._rules = turn.sheet.rules
        self._make: Callable[[Tables], Review] = lambda tables: review_turn(turn, tables, target)
        self._views: list[Review] = []  # the one on show first
        self._mistakes: list[int] = []
        self._headline = Static("Working it out...", markup=False, classes="headline")
        self._rest = Vertical()  # what is a key away
        self._other = Control("", {"do": "other"}, "key")
        self._other.display = False
        self._scroll = VerticalScroll(self._headline)

    @staticmethod
    def of_seat(match: Match, seat: int) -> "ReviewScreen":
        screen = ReviewScreen(match.turns[seat], None)
        screen._make = lambda tables: review_seat(match, seat, tables)
        return screen

    def compose(self) -> ComposeResult:
        yield self._scroll
        yield Horizontal(
            Control("T Try again", {"do": "retry", "at": 0}, "key"),
            Control("A All decisions", {"do": "all"}, "key"),
            self._other,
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
                app.call_from_thread(self._show, review.views())
            except FiveDiceError as error:
                app.call_from_thread(self._headline.update, f"There is no review: {error}.")

    def _show(self, views: list[Review]) -> None:
        if not self.is_attached:
            return
        review = views[0]
        view, steps = describe_view(review), range(len(review.decisions))
        self._views, self._mistakes = views, view["marked"]
        self._other.update("W Points" if review.in_chance else "W Winning")
        self._other.display = len(views) > 1
        who = "" if review.name is None else f"{review.name}: "
        self._headline.update(f"{who}{outcome(review)}. {view['answer']}")
        cards = [_card(describe_step(review, n), at) for at, n in enumerate(view["marked"])]
        smaller = len(cards[MOMENTS:])
        words = [view["lesson"]["words"], view["note"], "Click a move to try again." * bool(cards)]
        more = [_part(f"And {smaller} smaller: press A.")] if smaller else []
        every = _part("All decisions", *(step_line(describe_step(review, n)) for n in steps))
        self._rest = Vertical(every, *cards[MOMENTS:])
        self._rest.styles.height, self._rest.display = "auto", False
        self._scroll.remove_children(self._scroll.children[1:])
        self._scroll.mount(
            _part(*sum_lines(view)),
            _part(*chart_lines(view["chart"])),
            _part(*filter(None, words)),
            *cards[:MOMENTS],
            *more,
            self._rest,
        )

    def action_do(self, what: str) -> None:
        self.post_message(Chosen({"do": what, "at": 0}))

    def on_chosen(self, message: Chosen) -> None:
        do = message.action["do"]
        if not self.is_active:
            return
        if do == "back":
            self.dismiss()
        elif do == "other" and len(self._views) > 1:
            self._show(self._views[::-1])
        elif do == "all" and self._views:
            self._rest.display = True
            self.call_after_refresh(self._rest.scroll_visible, animate=False, top=True)
        elif do == "retry" and self._mistakes:
            self.app.push_screen(RetryScreen(self._views[0], self._mistakes, message.action["at"]))


def _part(*lines: str) -> Static:
    return Static("\n".join(lines), markup=False, classes="part")


def _card(step: "StepView", at: int) -> Control:
    return Control("\n".join(step_lines(step)), {"do": "retry", "at": at}, "card")
