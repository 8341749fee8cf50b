"""Reads a target: a total, or the name of a level."""

from ..errors import InputError
from ..game.rules import LEVELS
from ..language import tr
from .words import listed, quote


def level_words() -> str:
    """As they are typed, in any language."""
    return listed(list(LEVELS), "or")


def read_target(target: int | str) -> int | str:
    text = str(target).strip().lower()
    if text.isdigit() and not text.strip("0123456789") and len(text) < 10:
        return int(text)
    if text not in LEVELS:
        raise InputError(
            tr(
                "a target is a total, or {levels}, not {text}",
                levels=level_words(),
                text=quote(str(target)),
            )
        )
    return text
