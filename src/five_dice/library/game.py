"""A turn or a match with a source of dice, so that a move alone carries it on."""

from collections.abc import Callable
from functools import partial

from ..core.errors import IllegalMoveError, InputError
from ..core.game import match
from ..core.game.dice import FACES, holds_for
from ..core.game.position import Move, Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.game.turn import Turn
from ..core.records import write_record
from ..core.rulebook.rule_sets import house_text
from ..core.text.notation import read_move

Die = Callable[[], int]


class Game:
    """A move returns the next game and leaves this one as it is."""

    def __init__(self, turn: Turn, die: Die) -> None:
        self.turn = turn
        self.position: Position = turn.shown()
        self._die = die

    @staticmethod
    def start(rules: Rules, die: Die) -> "Game":
        checked = partial(_checked_face, die)
        return Game(Turn.start(rules).deal(checked), checked)

    @property
    def log(self) -> tuple[tuple[Position, Move], ...]:
        return self.turn.log

    @property
    def sheet(self) -> Sheet:
        return self.turn.sheet

    @property
    def over(self) -> bool:
        return self.turn.over

    @property
    def total(self) -> int:
        return self.sheet.total

    @property
    def record(self) -> str:
        """The game so far, as a text that `review` reads."""
        rules = self.sheet.rules
        header = write_record.header(None, rules.id, house_text(rules))
        return header + write_record.rounds(self.log, self.turn.position)

    def play(self, move: Move | str) -> "Game":
        """Make a move, given as a `Move` or as text such as "keep 4 4" or "full house"."""
        played = _played(self.turn, move, self._die)
        return Game(played if played.position else played.deal(self._die), self._die)

    def throw(self, held: tuple[bool, ...]) -> "Game":
        """Throw the dice that are not held. Held dice keep their places."""
        return Game(self.turn.roll(held, self._die), self._die)

    def take(self, box: str) -> "Game":
        return self.play(Move(box=box))

    def __repr__(self) -> str:
        return f"<Game over, total {self.total}>" if self.over else f"<Game at {self.position}>"


class Match:
    """A game for several players. A move returns the next match and leaves this one as it is.

    `seat` says whose move it is, from 0, and `position` is what that player sees.
    """

    def __init__(self, state: match.Match, die: Die) -> None:
        self._state, self._die = state, die
        self.names, self.seat = state.names, state.seat
        at = state.turn.shown()
        self.position = Position(at.sheet, at.dice, at.rolls_left, tuple(state.rivals()))

    @staticmethod
    def start(rules: Rules, names: tuple[str, ...], die: Die) -> "Match":
        checked, state = partial(_checked_face, die), match.Match.start(rules, names)
        return Match(state.after(state.turn.deal(checked)), checked)

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        return tuple(turn.sheet for turn in self._state.turns)

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def record(self) -> str:
        """The match so far, as a text that `review_match` reads."""
        return write_record.match(self._state, house_text(self.position.sheet.rules))

    def play(self, move: Move | str) -> "Match":
        """Make the move of the player in `seat`. Taking a box passes the dice on."""
        state = self._state.after(_played(self._state.turn, move, self._die))
        if state.turn.position is None:
            state = state.after(state.turn.deal(self._die))
        return Match(state, self._die)

    def throw(self, held: tuple[bool, ...]) -> "Match":
        """Throw the dice that are not held. Held dice keep their places."""
        return Match(self._state.after(self._state.turn.roll(held, self._die)), self._die)

    def __repr__(self) -> str:
        scored = zip(self.names, self.sheets, strict=True)
        totals = ", ".join(f"{name} {sheet.total}" for name, sheet in scored)
        stage = "over" if self.over else f"with {self.names[self.seat]} to move"
        return f"<Match {stage}: {totals}>"


def _played(turn: Turn, move: Move | str, die: Die) -> Turn:
    """After a keep the other dice are thrown; after a box the table is empty."""
    if isinstance(move, str):
        move = read_move(turn.sheet.rules, move)
    if not isinstance(move, Move):
        raise IllegalMoveError('a move is a Move, or text such as "keep 4 4" or "fours"')
    played = turn.play(Move(move.keep, move.box))
    return played if move.keep is None else turn.roll(holds_for(turn.shown().dice, move.keep), die)


def _checked_face(die: Die) -> int:
    face = die()
    if getattr(face, "ndim", 0) or face not in FACES:
        raise InputError(f"the dice source gave {face!r}; it must give 1 to 6")
    return int(face)
