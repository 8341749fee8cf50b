"""A game: the position now, and the log of moves that led there."""

from ..core.errors import IllegalMoveError, InputError
from ..core.game.dice import DICE, FACES, NONE_HELD
from ..core.game.position import Move, Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Game:
    """A move returns the next game and leaves this one as it is."""

    def __init__(
        self, position: Position, log: tuple[tuple[Position, Move], ...], die: "Callable[[], int]"
    ) -> None:
        self.position = position
        self.log = log
        self._die = die

    @staticmethod
    def start(rules: Rules, die: "Callable[[], int]") -> "Game":
        return Game(_new_round(Sheet.empty(rules), die), (), die)

    @property
    def sheet(self) -> Sheet:
        return self.position.sheet

    @property
    def over(self) -> bool:
        return self.sheet.full

    @property
    def total(self) -> int:
        return self.sheet.total

    def play(self, move: Move | str) -> "Game":
        """Make a move, given as a `Move` or as text such as "keep 4 4" or "full house"."""
        if isinstance(move, str):
            from ..core.text.notation import read_move

            move = read_move(self.sheet.rules, move)
        if not isinstance(move, Move):
            raise IllegalMoveError('a move is a Move, or text such as "keep 4 4" or "fours"')
        if move.keep is None:
            return self.take(str(move.box))
        self._check_not_over()
        dice = self.position.dice
        self.position.check_keep(move.keep)
        return self.throw(
            tuple(dice[:place].count(f) < move.keep.count(f) for place, f in enumerate(dice))
        )

    def throw(self, held: tuple[bool, ...]) -> "Game":
        """Throw the dice that are not held. Held dice keep their places."""
        self._check_not_over()
        now = self.position
        keep = tuple(face for place, face in enumerate(now.dice) if held[place])
        now.check_keep(keep)
        if len(keep) == DICE:
            raise IllegalMoveError("keeping all five is not a move; take a box")
        thrown = Position(now.sheet, _throw(now.dice, held, self._die), now.rolls_left - 1)
        return Game(thrown, self.log + ((now, Move(keep=keep)),), self._die)

    def take(self, box: str) -> "Game":
        self._check_not_over()
        now = self.position
        sheet = now.take(box)
        after = Position(sheet, now.dice, 0) if sheet.full else _new_round(sheet, self._die)
        return Game(after, self.log + ((now, Move(box=box)),), self._die)

    def _check_not_over(self) -> None:
        if self.over:
            raise IllegalMoveError("the game is over; start a new one")

    def __repr__(self) -> str:
        return f"<Game over, total {self.total}>" if self.over else f"<Game at {self.position}>"


def _new_round(sheet: Sheet, die: "Callable[[], int]") -> Position:
    return Position(sheet, _throw((), NONE_HELD, die), sheet.rules.throws - 1)


def _throw(
    dice: tuple[int, ...], held: tuple[bool, ...], die: "Callable[[], int]"
) -> tuple[int, ...]:
    faces = [dice[place] if held[place] else die() for place in range(DICE)]
    for face in faces:
        if face not in FACES:
            raise InputError(f"the dice source gave {face!r}; it must give 1 to 6")
    return tuple(int(face) for face in faces)
