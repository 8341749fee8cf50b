"""A turn as it lies on the table: with the dice that are held."""

from ...game.dice import DICE, NONE_HELD, five_alike
from ...game.position import Move
from ...game.turn import Turn
from ...text.board_view import can_roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Hand:
    """Each step returns the next hand. `thrown` holds the places that the step threw."""

    def __init__(
        self, turn: Turn, held: tuple[bool, ...] = NONE_HELD, thrown: list[int] | None = None
    ) -> None:
        self.turn = turn
        self.held = held
        self.thrown = thrown or []
        self.position = turn.shown()

    @property
    def can_hold(self) -> bool:
        return self.position.rolls_left > 0

    @property
    def can_roll(self) -> bool:
        return can_roll(self.position, self.held)

    def can_take(self, box: str) -> bool:
        return self.turn.position is not None and box in self.position.pays()

    def hold(self, place: int) -> "Hand":
        """Hold this die, or release it."""
        return Hand(self.turn, tuple([held != (n == place) for n, held in enumerate(self.held)]))

    def roll(self, die: "Callable[[], int]") -> "Hand":
        free = [place for place in range(DICE) if not self.held[place]]
        return Hand(self.turn.roll(self.held, die), self.held, free)

    def take(self, box: str) -> "Hand":
        """The next round waits for `deal`, since other players may come first."""
        return Hand(self.turn.play(Move(box=box)))

    def deal(self, die: "Callable[[], int]") -> "Hand":
        if self.turn.over:
            return self
        return Hand(self.turn.deal(die), NONE_HELD, list(range(DICE)))

    def flourishes(self, before: "Hand") -> list[str]:
        """What there is to cheer, since the same player's hand was `before`."""
        found = []
        if self.turn.sheet.bonus_points > before.turn.sheet.bonus_points:
            found.append("bonus")
        if self.thrown and five_alike(self.position.dice):
            found.append("five-alike")
        return found
