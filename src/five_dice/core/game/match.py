"""Several players, who each play a round in turn under the same rules."""

from .rules import Rules
from .sheet import Sheet
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MOST_SEATS = 12


class Match:
    """`names` and `turns` are in seat order. The highest full sheet wins, and ties are shared.

    `late` has the seats that joined, each with the rounds that it had to catch up. Those that are
    `gone` have left. A match that is `stopped` was finished early, for everyone.
    """

    def __init__(
        self,
        names: tuple[str, ...],
        turns: tuple[Turn, ...],
        late: dict[int, int] | None = None,
        gone: tuple[int, ...] = (),
        stopped: bool = False,
    ) -> None:
        self.names, self.turns = names, turns
        self.late, self.gone, self.stopped = late or {}, gone, stopped
        # Who is still to move, in that order: one in mid-round, then by the most rounds left.
        order = [
            (turn.position is None and turn.kept is None, -turn.sheet.rounds_left, seat)
            for seat, turn in enumerate(turns)
            if seat not in gone
        ]
        self._order = [seat for _, _, seat in sorted(order)] or [0]
        self.seat = self._order[0]

    @staticmethod
    def start(rules: Rules, names: tuple[str, ...]) -> "Match":
        return Match(names, (Turn.start(rules),) * len(names))

    @property
    def turn(self) -> Turn:
        return self.turns[self.seat]

    @property
    def over(self) -> bool:
        return self.stopped or self.seat in self.gone or self.turn.over

    def plays(self, seat: int) -> bool:
        """Whether this seat has rounds to come."""
        return not (self.stopped or seat in self.gone or self.turns[seat].over)

    def after(self, turn: Turn, seat: int | None = None) -> "Match":
        """The match once a player has got this far; by default the one whose turn it is."""
        seat = self.seat if seat is None else seat
        turns = self.turns[:seat] + (turn,) + self.turns[seat + 1 :]
        return Match(self.names, turns, self.late, self.gone, self.stopped)

    def joined_by(self, name: str) -> "Match":
        """The newcomer takes the last seat, and plays round after round until level."""
        late, sheet = dict(self.late), self.turn.sheet
        late[len(self.names)] = len(sheet.scores) - sheet.rounds_left
        turns = self.turns + (Turn.start(sheet.rules),)
        return Match(self.names + (name,), turns, late, self.gone, self.stopped)

    def without(self, gone: tuple[int, ...], stopped: bool = False) -> "Match":
        """Those who go lose the round that they were in."""
        turns = [
            _between_rounds(turn) if stopped or seat in gone else turn
            for seat, turn in enumerate(self.turns)
        ]
        return Match(self.names, tuple(turns), self.late, gone, stopped)

    def among(self, turns: "Sequence[Turn | None]", names: "Sequence[str]") -> "Match":
        """With these games and names in its seats, and without the seats that have no game."""
        seats = [seat for seat, turn in enumerate(turns) if turn is not None]
        return Match(
            tuple([names[seat] for seat in seats]),
            tuple([turn for turn in turns if turn is not None]),
            {at: self.late[seat] for at, seat in enumerate(seats) if seat in self.late},
            tuple([at for at, seat in enumerate(seats) if seat in self.gone]),
            self.stopped,
        )

    def rivals(self) -> list[Sheet]:
        """The sheets of the others who have not left, in the order in which they next move."""
        return [self.turns[seat].sheet for seat in self._order[1:]]

    def rounds_seen(self, seat: int, played: int) -> dict[int, int]:
        """How many rounds each rival had played when this seat had `played` so many."""
        now = max(played, self.late.get(seat, 0))
        return {
            other: now + (other < seat and now == played)
            for other in sorted(self._order)
            if other != seat and self.late.get(other, 0) <= now
        }


def places_of(totals: "Sequence[int | None]") -> list[int | None]:
    """From 1; equal totals share a place. An unfinished sheet is given as None, and has none."""
    ranked = [total for total in totals if total is not None]
    return [
        None if total is None else 1 + len([other for other in ranked if other > total])
        for total in totals
    ]


def _between_rounds(turn: Turn) -> Turn:
    log = turn.log
    while log and log[-1][1].keep is not None:
        log = log[:-1]
    return Turn(turn.sheet, log)
