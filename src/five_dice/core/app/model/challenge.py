"""A challenge: whole games under the same rules, each played alone with dice of its own."""

from ...errors import InputError
from ...game.dice import DICE, holds_for, spell
from ...game.match import MOST_SEATS
from ...game.position import Move
from ...game.rules import Rules
from ...game.turn import Turn
from ...text.letters import lower
from .hand import Hand
from .seats import LONGEST_NAME, UNNAMED, Seat, line_up

_FIRST_HOLD, _FIRST_BOX = ord("A"), ord("a")  # 32 ways to hold lie between them
_HIGHEST_TARGET = 100_000


class Entry:
    """One player's game. Its `moves` identify it, since no two deals are alike."""

    def __init__(self, name: str, target: int, moves: str) -> None:
        self.name, self.target, self.moves = name, target, moves


class Challenge:
    """`mine` is the moves of this device's game. Until that ends, it is `hand`, under `name`."""

    def __init__(self, id_: str, rules: Rules, rule_file: str) -> None:
        self.id, self.rules, self.rule_file = id_, rules, rule_file
        self.entries: list[Entry] = []
        self.turns: list[Turn] = []
        self.mine = ""
        self.name = ""
        self.hand: Hand | None = None

    @property
    def over(self) -> bool:
        """Whether this device has nothing to play: it has had its try, or no seat is left."""
        return bool(self.mine) or len(self.entries) == MOST_SEATS

    @property
    def leader(self) -> int:
        totals = [turn.sheet.total for turn in self.turns]
        return totals.index(max(totals))

    @property
    def to_beat(self) -> int:
        return self.turns[self.leader].sheet.total

    def seat_of(self, moves: str) -> int | None:
        known = [entry.moves for entry in self.entries]
        return known.index(moves) if moves in known else None

    def add(self, entry: Entry) -> None:
        """Replays the game by the rules. One that is here already is not added again."""
        if self.seat_of(entry.moves) is not None:
            return
        if len(self.entries) == MOST_SEATS:
            raise InputError(f"a challenge has up to {MOST_SEATS} games")
        turn = _replayed(self.rules, entry.moves)
        least = self.turns[0].sheet.total + 1 if self.turns else 1
        if not least <= entry.target <= _HIGHEST_TARGET:
            raise InputError("a game's target is not possible")
        name = player_name(entry.name, len(self.entries))
        self.entries.append(Entry(name, entry.target, entry.moves))
        self.turns.append(turn)

    def finish(self, turn: Turn) -> None:
        self.hand, self.mine = None, moves_of(turn)
        self.add(Entry(self.name, self.to_beat + 1, self.mine))

    def merge(self, other: "Challenge") -> int:
        """Takes in another copy's games, and gives the number that found no seat.

        The first try stands, and a seat is kept for it while it lasts.
        """
        if not self.mine and other.mine:
            self.mine, self.hand = other.mine, None
        elif not (self.over or self.hand):
            self.name, self.hand = other.name, other.hand
        new = [entry for entry in other.entries if self.seat_of(entry.moves) is None]
        count = len(self.entries) + len(new)
        for entry in new:
            awaited = bool(self.hand or self.mine) and self.seat_of(self.mine) is None
            if entry.moves == self.mine and len(self.entries) == MOST_SEATS:
                self.entries.pop()
                self.turns.pop()
            if entry.moves == self.mine or len(self.entries) + awaited < MOST_SEATS:
                self.add(entry)
        return count - len(self.entries)

    def seats(self) -> tuple[Seat, ...]:
        """With the game in play last. Namesakes are numbered, but never this device's player."""
        names = [entry.name for entry in self.entries] + ([self.name] if self.hand else [])
        own = len(self.entries) if self.hand else self.seat_of(self.mine)
        given, taken = [lower(name) for name in names], [] if own is None else [lower(names[own])]
        for seat, name in enumerate(names):
            number = 1
            while seat != own and lower(names[seat]) in (taken + given if number > 1 else taken):
                number += 1
                names[seat] = f"{name[: LONGEST_NAME - 3].rstrip()} {number}"
            taken.append(lower(names[seat]))
        return tuple([Seat(name) for name in names])


def player_name(name: str, seat: int) -> str:
    """Checked as a seat's is. One who gives none is called after their seat."""
    named = line_up([{"name": name, "computer": None}])[0].name
    return named if name.strip() else UNNAMED + str(seat + 1)


def moves_of(turn: Turn) -> str:
    """For each roll, its new dice in rising order, then a letter: a box, or the dice held."""
    text = ""
    held: tuple[int, ...] = ()
    for position, move in turn.log:
        dice = tuple(sorted(position.dice))
        text += spell([face for at, face in enumerate(dice) if not holds_for(dice, held)[at]], "")
        held = move.keep or ()
        if move.keep is None:
            text += chr(_FIRST_BOX + turn.sheet.rules.number_of[str(move.box)])
        else:
            places = [1 << at for at, flag in enumerate(holds_for(dice, held)) if flag]
            text += chr(_FIRST_HOLD + sum(places))
    return text


def _replayed(rules: Rules, moves: str) -> Turn:
    """Only what `moves_of` writes is taken, so that one game cannot pass for two."""
    turn = Turn.start(rules)
    new: list[int] = []
    for char in moves:
        if "1" <= char <= "6" and len(new) < DICE and new[-1:] <= [int(char)]:
            new.append(int(char))
            continue
        dice, new = tuple(sorted(list(turn.kept or ()) + new)), []
        turn, code = turn.throw(dice), ord(char)
        flags = tuple([bool((code - _FIRST_HOLD) >> at & 1) for at in range(DICE)])
        keep = tuple([face for at, face in enumerate(dice) if flags[at]])
        if _FIRST_BOX <= code < _FIRST_BOX + len(rules.boxes):
            turn = turn.play(Move(box=rules.boxes[code - _FIRST_BOX].id))
        elif _FIRST_HOLD <= code < _FIRST_BOX and holds_for(dice, keep) == flags:
            turn = turn.play(Move(keep=keep))
        else:
            raise InputError("a move is not possible")
    if new or not turn.over:
        raise InputError("a game is not whole")
    return turn
