"""Figures and moves in words, the same on every screen."""

from ..game.dice import DICE
from ..game.position import Move, Position
from ..language import N_, decimal_mark, tr, trn
from .sentence import Sentence

_ROUNDING = 1e-9
_LEVELS = {"easy": N_("Easy"), "normal": N_("Normal"), "hard": N_("Hard")}


def points_text(points: int) -> str:
    return trn("{count} point", "{count} points", points)


def rolls_text(rolls_left: int) -> str:
    if not rolls_left:
        return tr("no roll left")
    return trn("{count} roll left", "{count} rolls left", rolls_left)


def level_label(level: str) -> str:
    return tr(_LEVELS[level])


def tenths(value: float) -> str:
    """To one decimal, without a sign. The interpreters' own formats round halves differently."""
    count = int(10 * abs(value) + 0.5 + _ROUNDING)
    return f"{count // 10}{decimal_mark()}{count % 10}"


def signed(value: float, decimals: int = 1) -> str:
    """To one decimal, or to none."""
    text = tenths(value) if decimals else str(int(abs(value) + 0.5))
    return text if text in ("0", tenths(0)) else ("\u2212" if value < 0 else "+") + text


def percent(chance: float) -> str:
    """A chance in words that never rounds a possibility to 0% or a risk to 100%."""
    if 1e-12 < chance < 0.0005:
        return tr("under 0.1%")
    if 0.9995 <= chance < 1 - 1e-6:
        return tr("over 99.9%")
    text = tenths(100 * chance)
    return tr("{number}%", number=text[:-2] if text.endswith("0") else text)


def move_sentence(position: Position, move: Move) -> Sentence:
    if move.keep is None:
        rules = position.sheet.rules
        number = rules.number_of[str(move.box)]
        points = dict(position.options())[number]
        return Sentence("{box} for {points}", box=rules.boxes[number].label, points=points)
    if len(move.keep) == DICE:
        return Sentence("Hold all five")
    return Sentence("Hold {dice}", dice=move.keep) if move.keep else Sentence("Roll all five")


def move_text(position: Position, move: Move) -> str:
    return str(move_sentence(position, move))
