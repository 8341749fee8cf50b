"""Figures and moves in words, the same on every screen."""

from ..game.dice import DICE, spell
from ..game.position import Move, Position

_ROUNDING = 1e-9


def points_text(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"


def rolls_text(rolls_left: int) -> str:
    return {0: "no roll left", 1: "1 roll left"}.get(rolls_left, f"{rolls_left} rolls left")


def level_label(level: str) -> str:
    return level[0].upper() + level[1:]


def tenths(value: float) -> str:
    """To one decimal, without a sign. The interpreters' own formats round halves differently."""
    count = int(10 * abs(value) + 0.5 + _ROUNDING)
    return f"{count // 10}.{count % 10}"


def signed(value: float) -> str:
    text = tenths(value)
    return text if text == "0.0" else ("\u2212" if value < 0 else "+") + text


def amount(value: float) -> str:
    """A figure within a sentence: 15, or 4.2."""
    text = tenths(value)
    return text[:-2] if text.endswith(".0") else text


def sentence(clause: str) -> str:
    return clause[0].upper() + clause[1:] + "."


def percent(chance: float) -> str:
    """A chance in words that never rounds a possibility to 0% or a risk to 100%."""
    if 1e-12 < chance < 0.0005:
        return "under 0.1%"
    if 0.9995 <= chance < 1 - 1e-6:
        return "over 99.9%"
    return amount(100 * chance) + "%"


def rough_percent(chance: float) -> str:
    """In whole numbers, except near 0% and 100%."""
    return f"{int(100 * chance + 0.5 + _ROUNDING)}%" if 0.02 <= chance <= 0.98 else percent(chance)


def two_percents(one: float, other: float) -> tuple[str, str]:
    """Two chances side by side, with decimals only where they are close."""
    if abs(one - other) >= 0.03:
        return rough_percent(one), rough_percent(other)
    high, low = (tenths(100 * c) + "%" if 0.0005 <= c < 0.9995 else percent(c) for c in (one, other))
    return high, low


def move_text(position: Position, move: Move) -> str:
    if move.keep is None:
        rules = position.sheet.rules
        number = rules.number_of[str(move.box)]
        return f"{rules.boxes[number].label} for {dict(position.options())[number]}"
    if len(move.keep) == DICE:
        return "Keep all five"
    return "Keep " + spell(move.keep) if move.keep else "Throw all five"
