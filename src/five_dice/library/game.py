"""A turn with a source of dice, so that a move alone carries the game on."""

from collections.abc import Callable

from ..core.errors import IllegalMoveError, InputError
from ..core.game.dice import FACES, holds_for
from ..core.game.position import Move, Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.game.turn import Turn
from ..core.text.notation import read_move


class Game:
    """A move returns the next game and leaves this one as it is."""

    def __init__(self, turn: Turn, die: Callable[[], int]) -> None:
        self.turn = turn
        self.position: Position = turn.shown()
        self._die = die

    @staticmethod
    def start(rules: Rules, die: Callable[[], int]) -> "Game":
        return Game(Turn.start(rules).deal(lambda: _checked(die())), die)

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

    def play(self, move: Move | str) -> "Game":
        """Make a move, given as a `Move` or as text such as "keep 4 4" or "full house"."""
        if isinstance(move, str):
            move = read_move(self.sheet.rules, move)
        if not isinstance(move, Move):
            raise IllegalMoveError('a move is a Move, or text such as "keep 4 4" or "fours"')
        played = self.turn.play(Move(move.keep, move.box))
        if move.keep is None:
            return Game(played.deal(self._draw), self._die)
        return self.throw(holds_for(self.position.dice, move.keep))

    def throw(self, held: tuple[bool, ...]) -> "Game":
        """Throw the dice that are not held. Held dice keep their places."""
        return Game(self.turn.roll(held, self._draw), self._die)

    def take(self, box: str) -> "Game":
        return self.play(Move(box=box))

    def _draw(self) -> int:
        return _checked(self._die())

    def __repr__(self) -> str:
        return f"<Game over, total {self.total}>" if self.over else f"<Game at {self.position}>"


def _checked(face: int) -> int:
    if getattr(face, "ndim", 0) or face not in FACES:
        raise InputError(f"the dice source gave {face!r}; it must give 1 to 6")
    return int(face)
