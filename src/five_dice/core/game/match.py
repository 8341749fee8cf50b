"""Several players, who each play a round in turn under the same rules."""

from .rules import Rules
from .sheet import Sheet
from .turn import Turn

MOST_SEATS = 12


class Match:
    """`names` and `turns` are in seat order. The highest total wins, and ties are shared."""

    def __init__(self, names: tuple[str, ...], turns: tuple[Turn, ...]) -> None:
        self.names = names
        self.turns = turns

    @staticmethod
    def start(rules: Rules, names: tuple[str, ...]) -> "Match":
        return Match(names, (Turn.start(rules),) * len(names))

    @property
    def seat(self) -> int:
        """Whose turn it is: the first of those with the most rounds left."""
        left = [turn.sheet.rounds_left for turn in self.turns]
        return left.index(max(left))

    @property
    def turn(self) -> Turn:
        return self.turns[self.seat]

    @property
    def over(self) -> bool:
        return self.turn.over

    def after(self, turn: Turn) -> "Match":
        """The match once the player whose turn it is has got this far."""
        seat = self.seat
        return Match(self.names, self.turns[:seat] + (turn,) + self.turns[seat + 1 :])

    def rivals(self) -> list[Sheet]:
        """The sheets of the players whose turn it is not, in the order in which they next move."""
        order = sorted([(-turn.sheet.rounds_left, seat) for seat, turn in enumerate(self.turns)])
        return [self.turns[seat].sheet for _, seat in order[1:]]

    def places(self) -> list[int]:
        """Each seat's place by its total so far, from 1. Equal totals share a place."""
        return places_of([turn.sheet.total for turn in self.turns])


def places_of(totals: list[int]) -> list[int]:
    return [1 + len([other for other in totals if other > total]) for total in totals]
