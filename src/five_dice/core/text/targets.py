"""Reads a target: a total, or the name of a level."""

from ..errors import InputError
from ..game.rules import LEVELS
from .words import quote


def read_target(target: int | str) -> int | str:
    text = str(target).strip().lower()
    if text.isdigit() and not text.strip("0123456789") and len(text) < 10:
        return int(text)
    if text not in LEVELS:
        raise InputError(f"a target is a total, or easy, normal or hard, not {quote(str(target))}")
    return text
