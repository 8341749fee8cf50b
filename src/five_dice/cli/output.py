"""Results go to standard output; progress and errors go to standard error."""

import contextlib
import errno
import json
import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from typing import NoReturn

from ..core.coach.ties import CHANCE_TIE
from ..core.errors import FiveDiceError
from ..core.game.position import Move
from ..files import describe, is_closed_pipe

_SECONDS_BETWEEN_DRAWS = 0.1
_STEERING = re.compile("[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class _ProgressLine:
    """On a terminal, one line that rewrites itself. Elsewhere, only word of compiling."""

    def __init__(self) -> None:
        self._width = 0
        self._drawn = ("", 0.0)
        self._told: set[str] = set()

    def __call__(self, doing: str, done: float | None) -> None:
        doing = harmless(doing)
        if done is None:
            if doing not in self._told:
                self._told.add(doing)
                self.clear()
                print(f"{doing}...", file=sys.stderr, flush=True)
            return
        now = time.monotonic()
        if sys.stderr.isatty() and (
            doing != self._drawn[0] or now - self._drawn[1] > _SECONDS_BETWEEN_DRAWS
        ):
            line = f"{doing}... {done:.0%}" if done else f"{doing}..."
            print("\r" + line.ljust(self._width), end="", file=sys.stderr, flush=True)
            self._width, self._drawn = len(line), (doing, now)

    def clear(self) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
            self._width = 0


progress = _ProgressLine()


def show(*lines: str) -> None:
    progress.clear()
    with _writing_results():
        print(harmless("\n".join(lines)))


def flush_results() -> None:
    with _writing_results():
        sys.stdout.flush()


@contextlib.contextmanager
def _writing_results() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if is_closed_pipe(error):
            raise BrokenPipeError from None
        # What is left in the buffer would fail again as Python exits.
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        cause = "it is closed" if error.errno == errno.EBADF else describe(error)
        raise FiveDiceError(f"cannot write to standard output: {cause}") from None


def complain(message: str) -> None:
    progress.clear()
    print(f"five-dice: {harmless(' '.join(message.splitlines()))}", file=sys.stderr)


def harmless(text: str) -> str:
    """Without the characters by which someone's text could steer a terminal."""
    return _STEERING.sub("\ufffd", text)


def show_json(value: object) -> None:
    show(json.dumps(value))


def exit_at_once(status: int) -> NoReturn:
    """For when a thread may still be inside the compiler, which would crash an orderly exit."""
    sys.stderr.flush()
    os._exit(status)


def move_as_json(move: Move) -> dict[str, object]:
    return {"box": move.box} if move.keep is None else {"keep": list(move.keep)}


def columns(rows: Sequence[Sequence[object]], on_the_left: int = 1) -> list[str]:
    """Aligned lines: so many columns of text on the left, then figures on the right."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            str(cell).ljust(width) if number < on_the_left else str(cell).rjust(width)
            for number, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]


def chance_text(chance: float) -> str:
    return "under 0.0001%" if 0 < chance < CHANCE_TIE else f"{chance:.4%}"
