"""The score pad, for a game with real dice: what is written, the dice tapped in, and undo.

The advisor is a pad with one seat and advice on. A change that is not possible does nothing.
"""

from ...game.dice import DICE, FACES, five_alike
from ...game.match import Match
from ...game.position import Move, Position
from ...game.rules import Rules
from ...game.sheet import Sheet
from ...game.turn import Turn
from .pad_entries import can_erase, possible, sheet_of, without
from .seats import Seat, SeatedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from .pad_entries import Entries, Entry, Throws

    # The seat on show, the dice so far, rolls left, and the round's earlier throws if known.
    Tray: TypeAlias = tuple[int, tuple[int, ...], int, Throws | None]
    # How to go back: the tray, and a seat with its entries if they changed.
    Step: TypeAlias = tuple[Tray, int, Entries | None]

MOST_STEPS = 100
HIGHEST_TARGET = 99999


class Pad(SeatedGame):
    def __init__(self, rules: Rules, seats: tuple[Seat, ...], rule_file: str = "") -> None:
        super().__init__(rules, seats, rule_file)
        self.advice = False
        self.every_throw = False  # each throw is tapped in, not just a round's last
        self.target: int | None = None
        self.entries: list[Entries] = [()] * len(seats)
        self.steps: list[Step] = []
        self.set_tray(self._new_round(0))

    @property
    def tray(self) -> "Tray":
        return self.seat, self.dice, self.rolls_left, self.throws

    @property
    def sheet(self) -> Sheet:
        return self.match.turns[self.seat].sheet

    @property
    def position(self) -> Position | None:
        whole = len(self.dice) == DICE and not self.sheet.full
        return Position(self.sheet, self.dice, self.rolls_left) if whole else None

    @property
    def counts_rolls(self) -> bool:
        return self.advice or self.every_throw or self.rules.throws == 1

    @property
    def in_play(self) -> bool:
        return any(self.entries) and not self.match.over

    def set_tray(self, tray: "Tray") -> None:
        self.seat, self.dice, self.rolls_left, self.throws = tray

    def set_entries(self, seat: int, entries: "Entries") -> None:
        self.entries[seat] = entries
        turns = list(self.match.turns)
        turns[seat] = Turn(sheet_of(self.rules, entries))
        self.match = Match(self.match.names, tuple(turns))

    def add(self, face: int) -> None:
        if face in FACES and len(self.dice) < DICE and not self.sheet.full:
            self._lay(self.dice + (face,))

    def remove(self, place: int) -> None:
        if 0 <= place < len(self.dice):
            self._lay(self.dice[:place] + self.dice[place + 1 :])

    def clear(self) -> None:
        self._lay(())

    def set_rolls_left(self, left: int) -> None:
        if left != self.rolls_left and left in range(self.rules.throws):
            self._go((self.seat, self.dice, left, () if left == self.rules.throws - 1 else None))

    def show(self, seat: int) -> None:
        """Looking at a sheet is no step to undo. The dice stay on the tray."""
        if seat in range(len(self.seats)):
            self.seat = seat

    def play(self, move: Move) -> None:
        position = self.position
        if position is None or move not in position.moves():
            return
        turn = Turn(self.sheet, (), position).play(move)
        throws = None
        if self.throws is not None and self.counts_rolls:
            throws = self.throws + ((self.dice, move.keep or ()),)
        if turn.kept is not None:
            self._go((self.seat, turn.kept, turn.rolls_left, throws))
            return
        number = self.rules.number_of[str(move.box)]
        joker = five_alike(self.dice) and bool(self.sheet.filled & self.rules.five_alike_box)
        self._end_round(self.seat, (number, turn.sheet.scores[number] or 0, joker, throws))

    def write(self, seat: int, number: int, points: int, joker: bool) -> None:
        """Filling a box ends the round. Correcting one leaves the dice as they are."""
        entries = self.entries[seat]
        if (points, joker) not in possible(self.rules, entries, number):
            return
        entry = (number, points, joker, None)
        if self.match.turns[seat].sheet.scores[number] is None:
            self._end_round(seat, entry)
        elif entry[:3] not in [old[:3] for old in entries]:
            self._change(seat, tuple(entry if old[0] == number else old for old in entries))
            self._back_to_turn()

    def erase(self, seat: int, number: int) -> None:
        if can_erase(self.match.turns[seat].sheet, number):
            self._change(seat, without(self.entries[seat], number))
            self._back_to_turn()

    def undo(self) -> None:
        if self.steps:
            tray, seat, entries = self.steps.pop()
            self.set_tray(tray)
            if entries is not None:
                self.set_entries(seat, entries)

    def _new_round(self, seat: int) -> "Tray":
        return seat, (), self.rules.throws - 1, ()

    def _end_round(self, seat: int, entry: "Entry") -> None:
        self._change(seat, self.entries[seat] + (entry,))
        self.set_tray(self._new_round(self.match.seat))

    def _back_to_turn(self) -> None:
        if not self.dice or self.sheet.full:
            self.seat = self.match.seat

    def _lay(self, dice: tuple[int, ...]) -> None:
        if dice != self.dice:
            self._go((self.seat, dice, self.rolls_left, self.throws))

    def _go(self, tray: "Tray") -> None:
        self._remember(self.seat, None)
        self.set_tray(tray)

    def _change(self, seat: int, entries: "Entries") -> None:
        self._remember(seat, self.entries[seat])
        self.set_entries(seat, entries)

    def _remember(self, seat: int, entries: "Entries | None") -> None:
        self.steps = self.steps[1 - MOST_STEPS :] + [(self.tray, seat, entries)]
