"""The score pad, for a game with real dice: what is written, the dice tapped in, and undo.

The advisor is a pad with one seat and advice on. A change that is not possible does nothing.
"""

from ...game.dice import DICE, FACES, five_alike
from ...game.position import Move, Position
from ...game.rules import Rules
from ...game.sheet import Sheet
from ...game.turn import Turn
from .pad_entries import accepted, can_erase, sheet_of, without
from .seats import Seat, SeatedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from .pad_entries import Entries, Throws
    from .seats import SeatView

    # Whose round it is, the dice so far, rolls left, and the round's earlier throws if known.
    Tray: TypeAlias = tuple[int, tuple[int, ...], int, Throws | None]
    # How many seats there are, those that have left, and whether the game was finished early.
    Table: TypeAlias = tuple[int, tuple[int, ...], bool]
    # How to go back: the tray, a seat with its entries if they changed, and the table if it did.
    Step: TypeAlias = tuple[Tray, int, Entries | None, Table | None]

MOST_STEPS = 100
HIGHEST_TARGET = 99999


class Pad(SeatedGame):
    """`seat` is on show. The dice on the tray are their `roller`'s, and fill no other sheet."""

    def __init__(self, rules: Rules, seats: tuple[Seat, ...], rule_file: str = "") -> None:
        super().__init__(rules, seats, rule_file)
        self.advice = False
        self.every_throw = False  # each throw is tapped in, not just a round's last
        self.targets: list[int | None] = [None] * len(seats)
        self.entries: list[Entries] = [()] * len(seats)
        self.steps: list[Step] = []
        self.set_tray(self._new_round(0))

    @property
    def tray(self) -> "Tray":
        return self.roller, self.dice, self.rolls_left, self.throws

    @property
    def due(self) -> int:
        """Whose turn it is: the one in mid-round, even out of order."""
        begun = (self.dice or self.throws) and self.match.plays(self.roller)
        return self.roller if begun else self.match.seat

    @property
    def target(self) -> int | None:
        return self.targets[self.seat]

    @target.setter
    def target(self, target: int | None) -> None:
        self.targets[self.seat] = target

    @property
    def sheet(self) -> Sheet:
        return self.match.turns[self.seat].sheet

    @property
    def position(self) -> Position | None:
        whole = len(self.dice) == DICE and self.seat == self.roller and self.match.plays(self.seat)
        return Position(self.sheet, self.dice, self.rolls_left) if whole else None

    @property
    def counts_rolls(self) -> bool:
        return self.advice or self.every_throw or self.rules.throws == 1

    @property
    def in_play(self) -> bool:
        return any(self.entries) and not self.match.over

    def set_tray(self, tray: "Tray") -> None:
        self.roller, self.dice, self.rolls_left, self.throws = tray
        self.seat = self.roller

    def set_entries(self, seat: int, entries: "Entries") -> None:
        self.entries[seat] = entries
        self.match = self.match.after(Turn(sheet_of(self.rules, entries)), seat)

    def join(self, wanted: "SeatView") -> None:
        step = self._step(self.seat, None, self._table)
        super().join(wanted)
        if len(self.seats) > len(self.entries):
            self.entries.append(())
            self.targets.append(None)
            self._remember(step)
            self.back_to_turn()

    def sit_out(self, gone: tuple[int, ...], stopped: bool) -> None:
        self._remember(self._step(self.seat, None, self._table))
        super().sit_out(gone, stopped)
        self.back_to_turn()

    def add(self, face: int) -> None:
        if face in FACES and len(self.dice) < DICE and self.match.plays(self.seat):
            self._lay(self.dice + (face,))

    def remove(self, place: int) -> None:
        if 0 <= place < len(self.dice):
            self._lay(self.dice[:place] + self.dice[place + 1 :])

    def clear(self) -> None:
        self._lay(())

    def set_rolls_left(self, left: int) -> None:
        if left != self.rolls_left and left in range(self.rules.throws):
            self._go(
                (self._holder(), self.dice, left, () if left == self.rules.throws - 1 else None)
            )

    def show(self, seat: int) -> None:
        """Looking at a sheet is no step to undo."""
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
        entry = (number, turn.sheet.scores[number] or 0, joker, throws)
        self._change(self.seat, self.entries[self.seat] + (entry,))
        self.set_tray(self._new_round(self.match.seat))

    def write(self, seat: int, number: int, points: int, joker: bool) -> None:
        """Filling the roller's box ends the round. Anything else leaves the dice as they are."""
        entries = self.entries[seat]
        if (points, joker) not in accepted(self.rules, entries, number):
            return
        entry = (number, points, joker, None)
        if self.match.turns[seat].sheet.scores[number] is None:
            ends_round = seat == self.due
            self._change(seat, entries + (entry,))
            if ends_round:
                self.set_tray(self._new_round(seat))
        elif entry[:3] not in [old[:3] for old in entries]:
            self._change(seat, tuple(entry if old[0] == number else old for old in entries))
        self.back_to_turn()

    def erase(self, seat: int, number: int) -> None:
        if can_erase(self.match.turns[seat].sheet, number):
            self._change(seat, without(self.entries[seat], number))
            self.back_to_turn()

    def undo(self) -> None:
        """It shows whoever's turn it then is, and never a sheet that was only looked at."""
        if not self.steps:
            return
        tray, seat, entries, table = self.steps.pop()
        if entries is not None:
            self.set_entries(seat, entries)
        if table is not None:
            count, gone, stopped = table
            self.seats = self.seats[:count]
            del self.entries[count:], self.targets[count:]
            self.match = self.match.among(self.match.turns[:count], self.match.names)
            self.match = self.match.without(gone, stopped)
        self.set_tray(tray)
        self.back_to_turn()

    def back_to_turn(self) -> None:
        stays = self.due == self.roller and self.match.plays(self.roller)
        self.set_tray(self.tray if stays else self._new_round(self.due))

    @property
    def _table(self) -> "Table":
        return len(self.seats), self.match.gone, self.match.stopped

    def _new_round(self, seat: int) -> "Tray":
        return seat, (), self.rules.throws - 1, ()

    def _lay(self, dice: tuple[int, ...]) -> None:
        if dice != self.dice:
            self._go((self._holder(), dice, self.rolls_left, self.throws))

    def _holder(self) -> int:
        """Dice that are begun on a sheet are its player's, and later ones return to that sheet."""
        return self.due if self.dice or self.throws else self.seat

    def _go(self, tray: "Tray") -> None:
        self._remember(self._step(self.seat, None))
        self.set_tray(tray)

    def _change(self, seat: int, entries: "Entries") -> None:
        self._remember(self._step(seat, self.entries[seat]))
        self.set_entries(seat, entries)

    def _step(self, seat: int, entries: "Entries | None", table: "Table | None" = None) -> "Step":
        return self.tray, seat, entries, table

    def _remember(self, step: "Step") -> None:
        self.steps = self.steps[1 - MOST_STEPS :] + [step]
