"""Finds the signs and fractions that reading a line by its words would drop."""

from ..errors import InputError
from ..game.dice import DICE
from ..text.words import changes_number, is_fraction
from .lines import Line

WHOLE_NUMBER = "points are a whole number from 0 up"


def altered_figure(line: Line, figures: list[int]) -> str:
    """The first number with a fraction, or the first of these `figures` with a sign; else ""."""
    for at, word in enumerate(line.words):
        if not word.isdigit():
            continue
        before, after = line.gaps[at - 1] if at else "", line.gaps[at]
        stated = len(word) < DICE and int(word) in figures
        if any(is_fraction(char) for char in after) or (stated and changes_number(before, after)):
            return word
    return ""


def dropped(figure: str) -> str:
    return f"read as plain {figure}, without the sign or fraction beside it"


def refuse_decimals(line: Line, figures: list[int]) -> None:
    """12.5 is not 12 points and a running total of 5."""
    words, gaps = line.words, line.gaps
    at = max([0] + [at for at, word in enumerate(words) if word.isdigit()]) - 1
    if at < 1 or not words[at].isdigit() or words[at - 1].isdigit():
        return
    whole, part = int(words[at]), int(words[at + 1])
    comma = gaps[at] == "," and "," not in gaps[at - 1] and part < min(whole, 10)
    if part and figures[-2:] == [whole, part] and (gaps[at] == "." or comma):
        raise InputError(f"{WHOLE_NUMBER}, not {whole}{gaps[at]}{words[at + 1]}")
