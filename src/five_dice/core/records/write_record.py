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
DEVICE_LINE = "device: "  # before JSON that only a page's import reads


def header(target: int | None, rules_id: str, rule_file: str = "", played: str = "") -> str:
    """`rule_file` is the whole text of house rules; built-in rules need only their id."""
    lines = [FIRST_LINE]
    if played:
        lines.append("played: " + played)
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


def match(game: "Match", rule_file: str = "", played: str = "") -> str:
    """Every round starts with its player's name."""
    names = [_written_name(name) for name in game.names]
    text = header(None, game.turns[0].sheet.rules.id, rule_file, played)
    text += "players: " + ", ".join(names) + "\n"
    lines = [rounds(turn.log, turn.position).splitlines() for turn in game.turns]
    for number in range(len(lines[0])):
        for seat, name in enumerate(names):
            if number < len(lines[seat]):
                text += f"{name}: {lines[seat][number]}\n"
    return text


def _written_name(name: str) -> str:
    """In quotes, unless it is one word of letters."""
    plain = all("a" <= c <= "z" or "A" <= c <= "Z" or "\u00c0" <= c < "\u1680" for c in name)
    return name if plain and name else '"' + name.replace('"', '""') + '"'
