"""Tells a held-down key from presses, which a terminal does not, and drops double clicks."""

import time
from collections.abc import Callable

from textual.message_pump import MessagePump
from textual.timer import Timer

from .board import Action

_SECONDS_BETWEEN_REPEATS = 0.1
_SECONDS_FOR_A_DOUBLE_CLICK = 0.4
_SECONDS_BEFORE_REPEATING = 0.8


class RepeatGuard:
    """The same action soon again waits a moment: if a third follows by then, the key is held."""

    def __init__(self, owner: MessagePump, act: Callable[[Action], None]) -> None:
        self._owner, self._act = owner, act
        self._last: tuple[Action, float] = ({}, 0.0)
        self._waiting: Timer | None = None
        self._held_down = False

    def offer(self, action: Action, clicked: bool) -> None:
        (last, then), now = self._last, time.monotonic()
        double_click = clicked and action == last and now - then < _SECONDS_FOR_A_DOUBLE_CLICK
        if double_click and action["do"] != "hold":
            return
        # A box cannot be taken twice by one key, and the next player may want the same one.
        cannot_repeat = clicked or action["do"] == "take"
        if cannot_repeat or action != last or now - then > _SECONDS_BEFORE_REPEATING:
            self._release()
            self._held_down = False
            self._act(action)
        elif self._waiting or (self._held_down and now - then < 2 * _SECONDS_BETWEEN_REPEATS):
            self._cancel()
            self._held_down = True
        else:
            self._held_down = False
            self._waiting = self._owner.set_timer(_SECONDS_BETWEEN_REPEATS, self._release)
        self._last = action, now

    def _cancel(self) -> None:
        if self._waiting:
            self._waiting.stop()
        self._waiting = None

    def _release(self) -> None:
        if self._waiting:
            self._cancel()
            self._act(self._last[0])
