"""Who plays in a typed game, and whether their rounds make a match."""

from ..game.match import MOST_SEATS
from ..game.rules import Rules
from ..language import tr
from ..text.box_names import box_names
from ..text.words import listed, quote, squeeze
from .examples import example_round
from .faults import unclear_column
from .lines import Line, LineError, at_line, is_faces, uncommented
from .players import alike, known_name, listed_names, new_name, same_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .headers import Header
    from .read_written import Comings
    from .split_games import RawLine
    from .steps import Player

_LONGEST_NAME = 40
_PLAYERS_LINE = "players: Ana, Ben"
_SEATS = ("player", "p", "spieler", "jugador", "spelare", "team", "seat")
_JOINS = {"joins": True, "joined": True, "leaves": False, "left": False}


def coming_or_going(text: str) -> tuple[str, bool] | None:
    """The name in a line like "Cy joins" or "Ben leaves", and whether that player joins."""
    for line in (text, uncommented(text)):
        name, _, verb = line.strip(" \t.!,;").rpartition(" ")
        if verb.lower() in _JOINS:
            names = listed_names(Line(0, "players: " + name.lstrip("-* ").rstrip(": "))) or []
            if len(names) == 1 and (names[0][1] or not Line(0, name).has_dice()):
                return (
                    (names[0][0], _JOINS[verb.lower()])
                    if ":" not in name[:-1] or names[0][1]
                    else None
                )
    return None


def names_in(body: "list[RawLine]", header: "Header", rules: Rules) -> list[str]:
    """The names in seat order; none for a solo game."""
    names, named = list(header.players), False
    if len(names) > MOST_SEATS:
        raise _too_many(header.line_of("players"))
    if not names:
        _check_counting(body, rules)
    for number, text, row in body:
        if row:
            name = row.cell("player") if any(row.cells[g[0]] for g in row.table.throws) else ""
        elif coming_or_going(text):
            name, joins = coming_or_going(text) or ("", False)
            is_new = joins and not any(same_name(name, known) for known in names)
            if is_new and names:
                _check_newcomer(number, name, names, False)
                names.append(name)
            continue
        elif header.players and known_name(text, names):
            name, named = "", True
        else:
            name = "" if is_faces(text[:5]) else new_name(text, rules)
        if name and not any(same_name(name, known) for known in names):
            _check_newcomer(number, name, names, bool(header.players))
            names.append(name)
        named = named or bool(name and (names[1:] or not row))  # one name in a column is solo
    if names[1:] and not named:
        raise _unnamed(header.line_of("players"))
    if header.fact("seats") not in (None, max(1, len(names))):
        raise _unnamed(header.line_of("seats"))
    if header.fact("rivals") and not named:
        raise _unnamed(header.line_of("rivals"))
    if not named:
        _check_columns(body, rules)
    return names if named else []


def _too_many(number: int) -> LineError:
    return at_line(number, tr("a match has {most} players at most", most=MOST_SEATS))


def _unnamed(number: int) -> LineError:
    message = tr(
        "the rounds do not name these players; write each like 'Ana: {example}', or start"
        " this line with #"
    )
    return at_line(number, message.format(example=example_round()))


def _check_counting(body: "list[RawLine]", rules: Rules) -> None:
    """Labels like "Go 1:" and "T2:", of which none comes round again, may count the rounds."""
    labels: list[str] = []
    first = 0
    for number, text, row in body:
        label = "" if row or is_faces(text[:5]) else squeeze(new_name(text, rules))
        if label and [label] != labels[-1:]:
            stem = label.rstrip("0123456789")
            if label != f"{stem}{len(labels) + 1}" or stem in _SEATS:
                return
            labels, first = labels + [label], first or number
    if labels:
        message = tr(
            "this may number a round or name a player; write '{round}', or list everyone in a line"
            " like '{header}'"
        )
        raise at_line(first, message.format(round="Round 1:", header=_PLAYERS_LINE))


def _check_newcomer(number: int, name: str, names: list[str], closed: bool) -> None:
    if closed:
        players = listed([quote(known) for known in names])
        raise at_line(
            number,
            tr(
                "{player} is not playing: the players are {players}",
                player=quote(name),
                players=players,
            ),
        )
    if len(names) == MOST_SEATS:
        raise _too_many(number)
    if len(name) > _LONGEST_NAME:
        raise at_line(number, tr("a name has {most} characters at most", most=_LONGEST_NAME))


def _check_columns(body: "list[RawLine]", rules: Rules) -> None:
    """A column that is passed over must not look like players who share the rows."""
    rows = [(number, row) for number, _, row in body if row]
    table = rows[0][1].table if rows else None
    rows = [(number, row) for number, row in rows if row.table is table]
    if table is None:
        return
    numbered = len({row.cell("round") for _, row in rows}) == len(rows)
    for at, kind in enumerate(table.kinds):
        cells = [squeeze(row.cells[at]) for _, row in rows]
        codes = len(set(cells)) == len(cells) and any(c[1:] == "" or c[-1] < "a" for c in cells)
        if kind and (codes or squeeze(table.headings[at]) != "id"):
            continue
        counts = [cells.count(cell) for cell in set(cells)]
        shared = 1 < len(counts) <= MOST_SEATS and max(counts) - min(counts) < 2 and all(cells)
        if numbered:  # the numbers may count turns, but only if the names come round in order
            shared = (
                shared
                and len(counts) < len(cells)
                and cells[len(counts) :] == cells[: -len(counts)]
            )
        counts_rows = len(counts) == len(rows) and "".join(cells).isdigit()
        if shared and not (counts_rows or cells[0] in box_names(rules)):
            raise at_line(rows[0][0], unclear_column(table.headings[at], ["Player", "Notes"]))


def check_seats(
    names: list[str], players: "list[Player]", late: list[int], known: bool, table: "Comings"
) -> None:
    """Names that no header makes `known` must not be slips, and no round may be missing."""
    numbered = len({name.rstrip("0123456789") for name in names}) == 1  # Player 1, Player 2
    for seat, player in enumerate([] if known else players):
        twin = not numbered and any(alike(names[seat], other) for other in names[:seat])
        # One sign of a slip may be chance, but two are a doubt.
        announced = seat in table.late or seat in table.gone
        if not announced and twin + (seat in late) + (player.rounds < 2) > 1:
            raise at_line(
                player.first_line,
                tr(
                    "{player} may be another player's name, mistyped; mend it, or list everyone in"
                    " a line like '{header}'",
                    player=quote(names[seat]),
                    header=_PLAYERS_LINE,
                ),
            )
    rounds = [player.rounds for player in players]
    level = [seat for seat in table.present() if seat not in table.late]  # the rest may lag
    due = min([(rounds[seat], seat) for seat in level])[1] if level else 0
    for seat in table.present() if level else ():
        player = players[seat]
        ahead = rounds[seat] - rounds[due] - (seat < due)
        if ahead + (player.in_a_round and seat != due) > 0:
            raise at_line(
                player.last_line,
                tr(
                    "{player} plays out of turn: a round of {other} is missing",
                    player=quote(names[seat]),
                    other=quote(names[due]),
                ),
            )
