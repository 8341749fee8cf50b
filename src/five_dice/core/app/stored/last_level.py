"""The level that was picked last."""

from ...errors import InputError
from ...game.rules import LEVELS
from .versioned import load


def read_level(text: str) -> str:
    level = load(text).get("level")
    if level not in LEVELS:
        raise InputError("the stored level is no level")
    return str(level)
