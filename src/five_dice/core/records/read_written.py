"""Reads back what `write_record` wrote, and nothing else. Typed games go to `record.py`."""

from ..errors import FiveDiceError, InputError
from ..game.match import Match
from ..game.position import Move
from ..game.rules import Rules
from ..game.turn import Turn
from ..language import tr
from ..rulebook.read_rules import FORMAT
from ..rulebook.rule_sets import RuleSets
from .write_record import JOINS, LEAVES, TITLE, written_name


class Record:
    """A solo game has a `turn`, and a game of named players a `match`."""

    def __init__(self, game: Turn | Match, target: int | None, played: str) -> None:
        self.turn = game if isinstance(game, Turn) else None
        self.match = game if isinstance(game, Match) else None
        self.rules: Rules = (game if isinstance(game, Turn) else game.turns[0]).sheet.rules
        self.target = target
        self.played = played
        self.level = ""  # a typed game's target, where it names a level
        self.unsure_date: InputError | None = None  # why a typed game cannot be filed by its date


class Comings:
    """Who has joined and left, as a record is read. Those `expected` have a line that joins."""

    def __init__(self, seats: int, expected: list[int]) -> None:
        self._seats, self.expected = seats, expected
        self.late: dict[int, int] = {}
        self.gone: list[int] = []

    def present(self) -> list[int]:
        away = self.gone + [seat for seat in self.expected if seat not in self.late]
        return [seat for seat in range(self._seats) if seat not in away]

    def join(self, seat: int, turns: list[Turn]) -> None:
        sheets = [turns[other].sheet for other in self.present()]
        played = [len(sheet.scores) - sheet.rounds_left for sheet in sheets]
        self.late[seat] = max([min(played or [0])] + list(self.late.values()))

    def match(self, names: list[str], turns: list[Turn]) -> Match:
        gone = tuple([seat for seat in self.gone if not turns[seat].over])
        return Match(tuple(names), tuple(turns), self.late, gone)


def read_written(text: str, rule_sets: RuleSets) -> Record:
    try:
        return _read(text.rstrip("\n").split("\n"), rule_sets)
    except (FiveDiceError, LookupError, ValueError):
        message = tr("the stored game is damaged, or comes from a newer release")
        raise InputError(message)  # noqa: B904


def _read(lines: list[str], rule_sets: RuleSets) -> Record:
    version = {f"{TITLE}{n}": n for n in range(1, FORMAT + 1)}[lines.pop(0)]
    header, rule_file = {}, ""
    while lines and "players" not in header and not lines[0][:1].isdigit():
        key, value = lines.pop(0).split(": ", 1)
        header[key] = value
        rule_file += value + "\n" if key == "rule" else ""
    if rule_file:
        rules = rule_sets.from_text(rule_file, version=version)
    else:
        rules = rule_sets.named(header["rules"], version)
    target = int(header["target"]) if "target" in header else None
    names = _names(header["players"]) if "players" in header else []
    turns = [Turn.start(rules)] * max(1, len(names))
    joining = {written_name(name) + JOINS: seat for seat, name in enumerate(names)}
    leaving = {written_name(name) + LEAVES: seat for seat, name in enumerate(names)}
    table = Comings(len(names), [joining[line] for line in lines if line in joining])
    for line in lines:
        if line in joining:
            table.join(joining[line], turns)
        elif line in leaving:
            table.gone.append(leaving[line])
        else:
            name, _, moves = line.rpartition(": ")
            seat = names.index(_names(name)[0]) if names else 0
            turns[seat] = _round(turns[seat], moves)
    game = table.match(names, turns) if names else turns[0]
    return Record(game, target, header.get("played", ""))


def _round(turn: Turn, line: str) -> Turn:
    for step in line.rstrip(", ").split(", "):
        dice, _, move = step.partition(" ")
        turn = turn.throw(_faces(dice))
        if move.replace(" ", "-") in turn.sheet.rules.number_of:
            turn = turn.play(Move(box=move.replace(" ", "-")))
        elif move:
            _, kept = move.split("keep ")
            turn = turn.play(Move(keep=() if kept == "none" else _faces(kept)))
    return turn


def _faces(digits: str) -> tuple[int, ...]:
    return tuple([int(digit) for digit in digits])


def _names(listed: str) -> list[str]:
    """A name in quotes may hold commas, and quotes that are doubled."""
    names: list[str] = []
    for piece in listed.split(", "):
        if names and names[-1].count('"') % 2:
            names[-1] += ", " + piece
        else:
            names.append(piece)
    return [name[1:-1].replace('""', '"') if name[:1] == '"' else name for name in names]
