"""Who plays, and the match that they play."""

from ...coach.computer_names import COMPUTERS, computer_name
from ...errors import InputError
from ...game.dice import NONE_HELD
from ...game.match import MOST_SEATS, Match
from ...game.rules import Rules
from ...language import N_, tr
from ...text.letters import lower, tidy
from ...text.words import is_number, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence
    from typing import Any, TypedDict

    class SeatView(TypedDict):
        name: str
        computer: str | None


LONGEST_NAME = 30
UNNAMED = "Player "  # and a number
ALONE = N_("You")  # the advisor's one seat
_LONGEST_LINE_UP = 1000
# Control characters, halves of a character, and marks that would reverse the text around a name.
_UNSAFE = ((0, 0x1F), (0x7F, 0x9F), (0x2028, 0x202E), (0x2066, 0x2069), (0xD800, 0xDFFF))


class Seat:
    """A named person, or the computer player with the id `computer`.

    `name` is stored, so one that was not typed is in English. `label` is shown.
    """

    def __init__(self, name: str, computer: str | None = None) -> None:
        self.name = name
        self.computer = computer

    @property
    def label(self) -> str:
        given = self.computer or self.name == ALONE or self.name.startswith(UNNAMED)
        return shown_name(self.name) if given else self.name

    def __repr__(self) -> str:
        return f"<Seat {self.name}>"


class SeatedGame:
    """What a match and a pad have in common. `id` names it among the past matches."""

    def __init__(self, rules: Rules, seats: tuple[Seat, ...], rule_file: str = "") -> None:
        self.rules = rules
        self.seats = seats
        self.rule_file = rule_file
        self.id = ""
        self.ended = ""  # when, in ISO form
        self.match = Match.start(rules, tuple(seat.name for seat in seats))

    @property
    def in_play(self) -> bool:
        """Whether starting another would lose something."""
        return not self.match.over

    @property
    def staying(self) -> tuple[Seat, ...]:
        """Those who have not left, for the next game."""
        return tuple([each for seat, each in enumerate(self.seats) if seat not in self.match.gone])

    def change_table(self, action: "Mapping[str, Any]") -> bool:
        """Carries out an action that changes the table, and says whether it was one."""
        do = action["do"]
        if do == "join":
            self.join(action["player"])
        elif do == "rename":
            self.rename(action["seat"], action["name"])
        elif do in ("leave", "come back"):
            (self.leave if do == "leave" else self.come_back)(action["seat"])
        elif do in ("finish", "carry on"):
            self.stop(do == "finish")
        else:
            return False
        return True

    def join(self, wanted: "SeatView") -> None:
        """Raises `InputError` for a name that will not do, as `rename` does."""
        if len(self.seats) == MOST_SEATS:
            raise InputError(tr("the table is full: it seats {most} players", most=MOST_SEATS))
        if not self.match.over:
            seats = line_up(describe_seats(self.seats) + [wanted])
            self.match = self.match.joined_by(seats[-1].name)
            self._name(seats)

    def rename(self, seat: int, name: str) -> None:
        wanted = describe_seats(self.seats)
        wanted[seat]["name"] = name
        self._name(line_up(wanted))

    def _name(self, seats: tuple[Seat, ...]) -> None:
        """A computer gives up its name to a person."""
        self.seats = seats
        self.match = self.match.among(self.match.turns, [seat.name for seat in seats])

    def leave(self, seat: int) -> None:
        """The last player cannot leave, but only finish."""
        if self.match.plays(seat) and self.staying[1:]:
            self.sit_out(self.match.gone + (seat,), False)

    def come_back(self, seat: int) -> None:
        if seat in self.match.gone:
            self.sit_out(tuple([each for each in self.match.gone if each != seat]), False)

    def stop(self, stopped: bool) -> None:
        if stopped != self.match.stopped and not (stopped and self.match.over):
            self.sit_out(self.match.gone, stopped)

    def sit_out(self, gone: tuple[int, ...], stopped: bool) -> None:
        self.match = self.match.without(gone, stopped)


class DealtMatch(SeatedGame):
    """A match with the device's dice. `held` are those of the player whose turn it is."""

    held: tuple[bool, ...] = NONE_HELD

    def sit_out(self, gone: tuple[int, ...], stopped: bool) -> None:
        super().sit_out(gone, stopped)
        if self.match.turn.position is None:
            self.held = NONE_HELD


def read_line_up(text: str) -> tuple[Seat, ...]:
    """Read a line-up like "Ana, Ben, champion"."""
    if len(text) > _LONGEST_LINE_UP:
        raise InputError(f"that line-up is too long; the limit is {_LONGEST_LINE_UP} characters")
    for comma in ";\n\uff0c\u3001":
        text = text.replace(comma, ",")
    names = [name for name in map(_tidy, text.split(",")) if name]
    return line_up([typed_seat(name) for name in names])


def typed_seat(name: str) -> "SeatView":
    """A computer's name seats that computer."""
    plain = _tidy(name).lower()
    return {"name": name, "computer": plain if plain in COMPUTERS else None}


def line_up(wanted: "Sequence[SeatView]") -> tuple[Seat, ...]:
    """The seats, each with a name of its own. Computers, and people with none, are given one."""
    if not 1 <= len(wanted) <= MOST_SEATS:
        raise InputError(
            f'a match has 1 to {MOST_SEATS} players, not {len(wanted)}; write "Ana, Ben, champion"'
        )
    names = ["" if seat["computer"] else _tidy(seat["name"]) for seat in wanted]
    taken: list[str] = []
    for name in filter(None, names):
        if len(name) > LONGEST_NAME:
            cause = tr("{name} is too long; a name has up to {most} letters")
            raise InputError(cause.format(name=quote(name), most=LONGEST_NAME))
        if lower(name) in taken:
            raise InputError(
                tr("two players are called {name}; give one another name", name=quote(name))
            )
        taken.append(lower(name))
    seats = []
    for place, seat in enumerate(wanted):
        name = names[place] or _free_name(seat["computer"], place, taken)
        taken.append(lower(name))
        seats.append(Seat(name, seat["computer"]))
    return tuple(seats)


def shown_name(stored: str) -> str:
    """A computer's name, or one like "Player 2", in the page's language."""
    number = stored[len(UNNAMED) :]
    if stored.startswith(UNNAMED) and is_number(number.replace(" ", "")):
        return tr("Player {number}", number=number)
    return tr(ALONE) if stored == ALONE else computer_name(stored)


def rotated(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """For a rematch: whoever went first now goes last."""
    return seats[1:] + seats[:1]


def describe_seats(seats: "Sequence[Seat]") -> "list[SeatView]":
    return [{"name": seat.name, "computer": seat.computer} for seat in seats]


def _free_name(computer: str | None, place: int, taken: list[str]) -> str:
    numbers = range(1, 2 * MOST_SEATS + 1)
    if computer is None:
        names = [UNNAMED + str(place + number) for number in numbers]
    elif computer in COMPUTERS:
        label = computer[0].upper() + computer[1:]
        names = [f"{label} {number}" if number > 1 else label for number in numbers]
    else:
        raise InputError(f"no computer player is called {quote(str(computer))}")
    return next(name for name in names if lower(name) not in taken)


def _tidy(name: str) -> str:
    def plain(char: str) -> str:
        unsafe = any(low <= ord(char) <= high for low, high in _UNSAFE)
        return " " if unsafe or char in "\u200b\ufeff" else char

    return tidy("".join(map(plain, name[:_LONGEST_LINE_UP])))
