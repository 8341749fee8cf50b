"""Checks the tables and values of a rule file. Every error names its key."""

from collections.abc import Sequence
from typing import Any

from ..errors import InputError
from ..game.rules import LEVELS
from ..text.words import nearest, quote, squeeze

TOP_KEYS = (
    *("format", "name", "base", "throws", "extra-bonus", "joker", "remove"),
    *("bonus", "levels", "boxes"),
)


def table(value: object, where: str, keys: Sequence[str]) -> dict[str, Any]:
    """The table under its proper keys, whatever case and separators they were typed in."""
    if not isinstance(value, dict):
        raise InputError(f"{where} must be a table, like [{where}] with {keys[0]} = ... below it")
    proper = {squeeze(key): key for key in keys}
    prefix = where + "." if where else ""
    checked = {}
    for typed, item in value.items():
        key = proper.get(squeeze(typed))
        if key is None:
            raise InputError(f"unknown key {quote(prefix + typed)}; {_hint(typed, prefix, keys)}")
        if key in checked:
            raise InputError(f"{prefix}{key} is given twice; keep one")
        checked[key] = item
    return checked


def _hint(typed: str, prefix: str, keys: Sequence[str]) -> str:
    if squeeze(typed) in ("dice", "sides"):
        return "every rule set has five six-sided dice, so leave it out"
    if prefix and squeeze(typed) in map(squeeze, TOP_KEYS):
        return f"if you mean the key {typed}, move it above the first [table]"
    in_tables = () if prefix else ("bonus.threshold", *(f"levels.{level}" for level in LEVELS))
    guess = prefix + nearest(typed, [*keys, *in_tables])
    return f"the nearest valid key is {guess} (choose from: {', '.join(keys)})"


def whole(value: object, where: str, low: int, high: int) -> int:
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 10:
        value = int(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        shown = quote(str(value))
        raise InputError(f"{where} must be a whole number from {low} to {high}, not {shown}")
    return value


def choice(value: object, where: str, choices: Sequence[str], or_else: str = "") -> str:
    if value is False and "none" in choices:
        return "none"
    for option in choices:
        if isinstance(value, str) and squeeze(value) == squeeze(option):
            return option
    raise InputError(
        f"{where} cannot be {quote(str(value))}; the nearest valid value is"
        f' "{nearest(str(value), choices)}" (choose from: {", ".join(choices)}{or_else})'
    )


def name(value: object, where: str, longest: int) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not (text and text.replace("\u200d", "").isprintable() and len(text) <= longest):
        raise InputError(f"{where} must be text in quotes, of 1 to {longest} characters")
    return text
