"""A match in the terminal: people take turns at the keys, and computers can be watched."""

import contextlib
import random
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer
from textual.widgets import Static

from ..core.app.match.play import MatchPlay
from ..core.app.model.seats import DealtMatch, Seat, rotated
from ..core.coach.computers import choose
from ..core.coach.work import finish
from ..core.errors import FiveDiceError
from ..core.game.rules import Rules
from ..core.review.game_review import Review, review_match
from ..core.review.report import split
from ..core.rulebook.rule_sets import house_text
from ..library.playing import system_die
from ..solver.tables import Tables
from .board import Action, Board, Control
from .match_parts import REVIEW_KEYS, CardScreen, Standings, Totals
from .play_screen import HINT, PlayScreen, TerminalApp
from .players_dialog import PlayersDialog
from .review_screen import ReviewScreen

if TYPE_CHECKING:
    from ..core.coach.work import Work

_Result = TypeVar("_Result")
_SECONDS_TO_WATCH = 0.9
_ABOUT_SPLIT = "Points against best play: what the dice gave, and what the choices cost."


class MatchScreen(PlayScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c,C", "do('card')"),
        Binding("p,P", "do('players')"),
        Binding("n,N", "do('rematch')"),
        Binding("space", "do('skip')"),
        *(Binding(f"{key},{key.lower()}", f"review({row})") for row, key in enumerate(REVIEW_KEYS)),
    ]
    KEYS = (
        ("Space", "skip ahead while computers play"),
        ("C", "all sheets"),
        ("P", "add a player, let one leave, or finish now"),
        ("1-9 0 A B", "a player's review, once the match is over"),
        ("N", "rematch; the next player starts"),
    )

    def __init__(
        self,
        rules: Rules,
        seats: tuple[Seat, ...],
        die: Callable[[], int],
        draw: Callable[[], float],
    ) -> None:
        super().__init__()
        self._rules, self._die = rules, die
        self._play, self._draw = self._new_play(seats), draw
        self._view = self._play.update({"do": "look"})
        self._tables = Tables(rules, progress=self._tell)
        self._next_step: tuple[Timer, Action] | None = None
        self._skipping = False
        self._heading = Static(markup=False, classes="title")
        self._round = Static(markup=False, classes="hint")
        self._totals, self._standings = Totals(), Standings()
        self._board = Board(self._view["board"]["boxes"])
        self._hint = Control("", {"do": "skip"}, "hint")

    def _new_play(self, seats: tuple[Seat, ...]) -> MatchPlay:
        return MatchPlay(DealtMatch(self._rules, seats, house_text(self._rules)), self._die)

    def compose(self) -> ComposeResult:
        yield Horizontal(self._heading, self._round, classes="line")
        yield from (self._totals, self._board, self._standings, self.say, self._hint)
        yield Horizontal(
            Control("C Sheets", {"do": "card"}, "key"),
            Control("P Players", {"do": "players"}, "key"),
            Control("N Rematch", {"do": "rematch"}, "key"),
            Control("S Save record", {"do": "save"}, "key"),
            Control("? Keys", {"do": "keys"}, "key"),
            Control("Q Quit", {"do": "quit"}, "key"),
            classes="line keys",
        )

    def on_mount(self) -> None:
        self._send({"do": "look"})

    def record(self) -> str:
        return self._play.record()

    def question(self, action: Action) -> str:
        if action["do"] == "rematch":
            return "Start a rematch, and lose this match?"
        return "Quit, and lose this match?" if action["do"] == "quit" else ""

    def action_review(self, row: int) -> None:
        if self._view["over"] and (seat := self._standings.seat_in_row(row)) is not None:
            self.act({"do": "review", "seat": seat})

    def act(self, action: Action) -> None:
        do, play = action["do"], self._play
        if do == "rematch":
            self._play, self._skipping = self._new_play(rotated(play.game.staying)), False
            self._board.drop_cursor()
            self._send({"do": "look"})
        elif do == "skip" and play.computer:
            self._skipping = True
            self._take_next_step()
        elif do == "card" and self.is_active:
            self.app.push_screen(CardScreen(play.game.rules, self._view["players"]))
        elif do == "players" and self.is_active:
            self.app.push_screen(PlayersDialog(play.game, lambda: self._send({"do": "look"})))
        elif do == "review" and self.is_active:
            self.app.push_screen(ReviewScreen.of_seat(play.game.match, action["seat"]))
        elif not (play.computer or play.game.match.over or self._is_left_over(action)):
            self._send(action)

    def _is_left_over(self, action: Action) -> bool:
        """An Enter that was already on its way when the turn passed and the cursor went."""
        return action["do"] == "take" and not action["clicked"] and not self._board.query(".cursor")

    def _send(self, action: Action) -> None:
        self._cancel_next_step()
        before, view = self._view, self._play.update(action)
        self._view, play = view, self._play
        self.begun = not view["over"] and any(turn.log for turn in play.game.match.turns)
        self._skipping &= view["computer"] is not None
        if view["seat"] != before["seat"]:
            self._board.drop_cursor()  # or a second Enter would play the next player's turn
        self._paint()
        if view["over"]:
            self._work_out(review_match(play.game.match, self._tables), self._show_reviews)
        elif view["decided"]:
            self._after_watching({"do": "proceed"})
        elif view["computer"]:
            position, rivals = play.game.match.turn.shown(), play.game.match.rivals()
            self._work_out(
                choose(view["computer"], position, rivals, self._tables, self._draw),
                lambda move: self._after_watching(
                    {"do": "decide", "keep": move.keep, "box": move.box}
                ),
            )

    def _paint(self) -> None:
        view, board = self._view, self._view["board"]
        over, was_over = view["over"], not self._board.display
        self._heading.update(view["heading"])
        self._round.update("" if over else f"  Round {board['round']} of {board['rounds']}")
        self._totals.paint(view["players"], view["seat"])
        if not over:
            self._board.paint(board)
        self._board.display = self._totals.display = not over
        self._standings.display = over
        if over != was_over:
            self.set_focus(None if over else self._board)
        if over:
            self._standings.paint(view["players"], [], "")
        self._hint.update("" if over else "Space skips ahead" if view["computer"] else HINT)
        if view["say"]:
            self.say.update((view["last"] and view["last"] + ".") if over else view["say"])

    def _show_reviews(self, reviews: list[Review]) -> None:
        self._hint.update("")
        self._standings.paint(self._view["players"], list(map(split, reviews)), _ABOUT_SPLIT)

    def _after_watching(self, action: Action) -> None:
        seconds = 0.001 if self._skipping else _SECONDS_TO_WATCH
        self._next_step = self.set_timer(seconds, self._take_next_step), action

    def _take_next_step(self) -> None:
        if self._next_step:
            self._send(self._next_step[1])

    def _cancel_next_step(self) -> None:
        if self._next_step:
            self._next_step[0].stop()
        self._next_step = None

    def _work_out(self, work: "Work[_Result]", then: Callable[[_Result], None]) -> None:
        """On a thread, but not a Textual worker, for which quitting would wait."""
        app, view = self.app, self._view

        def deliver(result: _Result) -> None:
            if self._view is view:  # or a rematch has begun
                then(result)

        def run() -> None:
            with contextlib.suppress(RuntimeError):  # the players have quit
                try:
                    app.call_from_thread(deliver, finish(work))
                except FiveDiceError as error:
                    app.call_from_thread(self.say.update, f"The solver has stopped: {error}.")

        threading.Thread(target=run, daemon=True).start()

    def _tell(self, doing: str, done: float | None) -> None:
        text = f"{doing}... {done:.0%}" if done else f"{doing}..."
        self.app.call_from_thread(self._hint.update, text)


class TerminalMatch(TerminalApp):
    def __init__(
        self,
        rules: Rules,
        seats: tuple[Seat, ...],
        die: Callable[[], int] = system_die,
        draw: Callable[[], float] = random.random,
    ) -> None:
        super().__init__(partial(MatchScreen, rules, seats, die, draw))
