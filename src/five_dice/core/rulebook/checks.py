"""Checks the tables and values of a rule file. Every error names its key."""

from collections import OrderedDict

from ..errors import InputError
from ..game.rules import LEVELS
from ..language import tr
from ..text.letters import is_printable, number_in, tidy
from ..text.words import nearest, quote, squeeze
from .toml_values import LONGEST_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_PLAIN_KEYS = ("format", "name", "base", "throws", "order", "extra-bonus", "joker", "remove")
TOP_KEYS = _PLAIN_KEYS + ("bonus", "levels", "boxes")
_IN_TABLES = ["bonus.threshold", "bonus.steps"] + [f"levels.{level}" for level in LEVELS]


class RuleError(InputError):
    """A fault that the form can make too. `plain` tells of it there, at the field for `key`."""

    key = plain = ""


def fault(message: str, key: str, plain: str) -> RuleError:
    error = RuleError(message)
    error.key, error.plain = key, plain
    return error


def table(value: object, where: str, keys: "Sequence[str]") -> "dict[str, Any]":
    """The table under its proper keys, whatever case and separators they were typed in."""
    if not isinstance(value, dict):
        raise not_a_table(where, where, keys[0])
    proper = {squeeze(key): key for key in keys}
    prefix = where + "." if where else ""
    checked: dict[str, Any] = OrderedDict()
    for typed, item in value.items():
        key = proper.get(squeeze(typed))
        if key is None:
            raise InputError(_unknown_key(typed, prefix, keys))
        if key in checked:
            raise InputError(given_twice(prefix + key))
        checked[key] = item
    return checked


def not_a_table(where: str, heading: str, key: str) -> InputError:
    return InputError(
        tr(
            "{key} must be a table, like [{heading}] with {example} below it",
            key=where,
            heading=heading,
            example=f"{key} = ...",
        )
    )


def given_twice(where: str) -> str:
    return tr("{key} is given twice; keep one", key=where)


def too_many(where: str, count: int, limit: int) -> str:
    return tr(
        "{key}: {number} are too many; the limit is {limit}", key=where, number=count, limit=limit
    )


def not_a_choice(where: str, typed: str, choices: "Sequence[str]", or_else: str = "") -> InputError:
    return InputError(
        tr(
            '{key} cannot be {value}; the nearest valid value is "{nearest}"'
            " (choose from: {choices})",
            key=where,
            value=quote(typed),
            nearest=nearest(typed, choices),
            choices=", ".join(choices) + or_else,
        )
    )


def _unknown_key(typed: str, prefix: str, keys: "Sequence[str]") -> str:
    key = quote(prefix + typed)
    if squeeze(typed) in ("dice", "sides"):
        return tr(
            "unknown key {key}; every rule set has five six-sided dice, so leave it out", key=key
        )
    if prefix and squeeze(typed) in [squeeze(top) for top in TOP_KEYS]:
        return tr(
            "unknown key {key}; if you mean the key {nearest}, move it above the first [table]",
            key=key,
            nearest=nearest(typed, TOP_KEYS),
        )
    return tr(
        "unknown key {key}; the nearest valid key is {nearest} (choose from: {choices})",
        key=key,
        nearest=prefix + nearest(typed, list(keys) + ([] if prefix else _IN_TABLES)),
        choices=", ".join(keys),
    )


def as_text(value: object) -> str:
    """A value of any type, spelt alike by both interpreters."""
    if isinstance(value, dict):
        value = "{" + ", ".join([f"{key} = {as_text(item)}" for key, item in value.items()]) + "}"
    if isinstance(value, list):
        value = "[" + ", ".join([as_text(item) for item in value]) + "]"
    return str(value)[:LONGEST_TEXT]


def quoted_number(value: object) -> int | None:
    return number_in(tidy(value)) if isinstance(value, str) and len(value) < 10 else None


def whole(value: object, where: str, low: int, high: int) -> int:
    if quoted_number(value) is not None:
        value = quoted_number(value)
    if isinstance(value, float) and abs(value) < 1e9 and value == int(value):
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        shown = quote(as_text(value))
        raise fault(
            tr(
                "{key} must be a whole number from {low} to {high}, not {value}",
                key=where,
                low=low,
                high=high,
                value=shown,
            ),
            where,
            tr("Enter a whole number from {low} to {high}.", low=low, high=high),
        )
    return value


def choice(value: object, where: str, choices: "Sequence[str]", or_else: str = "") -> str:
    if value is False and "none" in choices:
        return "none"
    for option in choices:
        if isinstance(value, str) and squeeze(value) == squeeze(option):
            return option
    raise not_a_choice(where, as_text(value), choices, or_else)


def name(value: object, where: str, longest: int) -> str:
    text = tidy(value) if isinstance(value, str) else ""
    if not (text and is_printable(text.replace("\u200d", "")) and len(text) <= longest):
        raise fault(
            tr(
                "{key} must be text in quotes, of 1 to {limit} characters", key=where, limit=longest
            ),
            where,
            tr("Enter a name of 1 to {limit} ordinary characters.", limit=longest),
        )
    return text
