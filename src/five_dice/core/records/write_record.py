"""Writes a game as a record. `read_written.py` reads it back; docs/records.md has the grammar."""

from ..game.dice import spell
from ..game.position import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..game.match import Match

RECORD_FORMAT = 2
TITLE = "Five Dice record, format "
FIRST_LINE = f"{TITLE}{RECORD_FORMAT}"
BACKUP_TITLE = "Five Dice backup"
JOINS, LEAVES = " joins", " leaves"  # after a name
DEVICE_LINE = "device: "  # before JSON that only a page's import reads


def header(target: int | None, rules_id: str, rule_file: str = "") -> str:
    """`rule_file` is the whole text of house rules; built-in rules need only their id."""
    lines = [FIRST_LINE]
    if target is not None:
        lines.append(f"target: {target}")
    if rule_file:
        lines += ["rule: " + line for line in rule_file.splitlines() if line]
    else:
        lines.append("rules: " + rules_id)
    return "\n".join(lines) + "\n"


def rounds(log: "Iterable[tuple[Position, Move]]", pending: Position | None) -> str:
    """`pending` is dice on the table that await a move."""
    text = ""
    for position, move in log:
        text += spell(position.dice, "")
        if move.keep is None:
            text += " " + str(move.box).replace("-", " ") + "\n"
        else:
            text += " keep " + (spell(move.keep, "") or "none") + ", "
    return text if pending is None else text + spell(pending.dice, "") + "\n"


def match(game: "Match", rule_file: str = "") -> str:
    """Every round starts with its player's name. In a stopped match everyone leaves."""
    names = [written_name(name) for name in game.names]
    rules = game.turns[0].sheet.rules
    text = header(None, rules.id, rule_file) + "players: " + ", ".join(names) + "\n"
    events = []  # the table's round, the place in it, and the line
    for seat, name in enumerate(names):
        turn, behind = game.turns[seat], game.late.get(seat, 0)
        lines = [f"{name}: {line}" for line in rounds(turn.log, turn.position).splitlines()]
        if not (turn.over or game.plays(seat)):
            lines.append(name + LEAVES)
        if seat in game.late:
            events.append((behind, 0, seat, -1, name + JOINS))
        events += [(max(n, behind), int(n >= behind), seat, n, ln) for n, ln in enumerate(lines)]
    # Whoever has dice on the table comes last, though another may be behind by then.
    waiting = [e for e in events if e[2] == game.seat and e[3] == game.turn.sheet.round - 1]
    waiting = waiting if game.plays(game.seat) else []
    return text + "".join(
        [e[-1] + "\n" for e in sorted(events) if e not in waiting] + [e[-1] + "\n" for e in waiting]
    )


def written_name(name: str) -> str:
    """In quotes, unless it is one word of letters."""
    plain = all("a" <= c <= "z" or "A" <= c <= "Z" or "\u00c0" <= c < "\u1680" for c in name)
    return name if plain and name else '"' + name.replace('"', '""') + '"'
