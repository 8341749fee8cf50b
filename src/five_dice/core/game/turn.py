"""One player's game, as throws and moves that come from outside.

Random dice, a keypad, a record and a stored session all feed this one class, so what a round
allows is written here alone.
"""

from ..errors import IllegalMoveError, InputError
from ..language import tr
from .dice import DICE, FACES, NONE_HELD, contains, held_faces, rethrow, spell
from .position import Move, Position
from .rules import Rules
from .sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Turn:
    """It awaits a move while there is a `position`, and otherwise a throw, until it is `over`.

    Each throw and move returns the next turn, and leaves this one as it is.
    """

    def __init__(
        self,
        sheet: Sheet,
        log: tuple[tuple[Position, Move], ...] = (),
        position: Position | None = None,
    ) -> None:
        self.sheet = sheet
        self.log = log
        self.position = position

    @staticmethod
    def start(rules: Rules) -> "Turn":
        return Turn(Sheet.empty(rules))

    @property
    def over(self) -> bool:
        return self.sheet.full

    @property
    def kept(self) -> tuple[int, ...] | None:
        """The dice set aside for the throw that is awaited; None unless a keep came last."""
        return self.log[-1][1].keep if self.log and self.position is None else None

    @property
    def rolls_left(self) -> int:
        """With the dice on the table, or once the awaited throw is there."""
        if self.position is not None:
            return self.position.rolls_left
        before = self.sheet.rules.throws if self.kept is None else self.log[-1][0].rolls_left
        return before - 1

    def shown(self) -> Position:
        """What a screen shows: the position, or else the last dice, with no roll to make."""
        return self.position or Position(self.sheet, self.log[-1][0].dice if self.log else (), 0)

    def throw(self, dice: tuple[int, ...]) -> "Turn":
        """`dice` are all five as they now lie, the kept ones included."""
        self._check_not_over()
        if self.position is not None:
            raise IllegalMoveError(tr("two rolls in a row; keep some dice between them, or none"))
        if len(dice) != DICE or not all(face in FACES for face in dice):
            raise InputError(tr("a roll is five dice, each from 1 to 6"))
        kept = self.kept
        if kept and not contains(dice, kept):
            raise IllegalMoveError(
                tr(
                    "{held} was kept, but the next dice are {dice}",
                    held=spell(kept),
                    dice=spell(dice),
                )
            )
        return Turn(self.sheet, self.log, Position(self.sheet, dice, self.rolls_left))

    def play(self, move: Move) -> "Turn":
        """Keeping all five stands pat: it spends a throw, which changes nothing."""
        now = self._on_the_table()
        log = self.log + ((now, move),)
        if move.keep is None:
            return Turn(now.take(str(move.box)), log)
        now.check_keep(move.keep)
        return Turn(self.sheet, log)

    def deal(self, die: "Callable[[], int]") -> "Turn":
        """Open the next round with dice from `die`, unless the game is over."""
        return self if self.over else self.throw(rethrow((), NONE_HELD, die))

    def roll(self, held: tuple[bool, ...], die: "Callable[[], int]") -> "Turn":
        """Keep the held dice in their places, and throw the others with `die`."""
        dice = self._on_the_table().dice
        kept = self.play(Move(keep=held_faces(dice, held)))
        if all(held):
            raise IllegalMoveError(tr("keeping all five is not a move; take a box"))
        return kept.throw(rethrow(dice, held, die))

    def _on_the_table(self) -> Position:
        self._check_not_over()
        if self.position is None:
            raise IllegalMoveError(tr("a roll comes first: give all five dice as they then lie"))
        return self.position

    def _check_not_over(self) -> None:
        if self.over:
            raise IllegalMoveError(tr("the game is over; start a new one"))
