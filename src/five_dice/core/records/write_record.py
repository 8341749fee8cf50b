"""Writes a game as a record. `record` reads it back; docs/records.md has the grammar."""

from ..game.dice import spell
from ..game.position import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

RECORD_FORMAT = 1


def header(target: int | None, rules_id: str, rule_file: str = "", played: str = "") -> str:
    """`rule_file` is the whole text of house rules; built-in rules need only their id."""
    lines = [f"Five Dice record, format {RECORD_FORMAT}"]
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
