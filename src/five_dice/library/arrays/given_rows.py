"""Checks the rows that a caller gives. A bad one is named by its number, from 0."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...core.errors import InputError
from ...core.game.dice import DICE
from ...core.game.position import Position
from ...core.game.rules import Rules
from ...core.game.sheet import Sheet
from ...core.text.notation import read_dice
from ...core.text.position_text import checked_position
from ...core.text.possible_sheet import checked_sheet
from .observing import OPEN

Columns = dict[str, NDArray[np.int64]]

POSITION = ("dice", "rolls_left", "scores")
_LARGEST = 1 << 40


def read_rows(
    rules: Rules, rows: Mapping[str, ArrayLike], keys: tuple[str, ...], for_total: bool
) -> tuple[Columns, bool]:
    """These keys and `extra_bonuses` as contiguous int64, and whether it was a single row.

    `for_total` says that the total so far matters, of which the extra bonuses are part.
    """
    if not hasattr(rows, "keys") or any(key not in rows for key in keys):
        raise InputError(f"rows are a mapping of arrays, with the keys {', '.join(keys)}")
    widths = {"dice": (DICE,), "scores": (len(rules.boxes),)}
    given = {
        key: _numbers(key, rows[key], widths.get(key, ()))
        for key in (*keys, "extra_bonuses")
        if key in rows
    }
    single = given["scores"].ndim == 1
    count = 1 if single else len(np.atleast_1d(given["scores"]))
    columns = {"extra_bonuses": np.zeros(count, np.int64)}
    for key in sorted(given, key="scores".__ne__):
        shape = widths.get(key, ()) if single else (count, *widths.get(key, ()))
        if given[key].shape != shape:
            raise InputError(
                f"{key} has the shape {given[key].shape}, but under {rules.name} it needs {shape}"
            )
        columns[key] = _whole(key, given[key].reshape(count, *widths.get(key, ())))
    if "dice" in keys:
        _check_throws(rules, columns)
    if for_total and rules.extra_bonus and "extra_bonuses" not in given:
        scored = columns["scores"][:, rules.five_alike_box.bit_length() - 1] > 0
        if scored.any():
            raise InputError(
                f"row {scored.argmax()}: its total depends on the extra bonuses earned;"
                " give rows with the key extra_bonuses, which counts them"
            )
    return columns, single


def refusal(rules: Rules, columns: Columns, row: int) -> InputError:
    """Why this row cannot occur, in the words that a single position would get."""
    try:
        sheet = _sheet(rules, columns, row)
        if "dice" in columns:
            _position(Sheet.empty(rules) if sheet.full else sheet, columns, row)
    except InputError as error:
        return InputError(f"row {row}: {error}")
    return InputError(f"row {row}: no game leads to this sheet")


def only_position(rules: Rules, observation: Mapping[str, ArrayLike]) -> Position:
    columns, single = read_rows(rules, observation, POSITION, True)
    if not single:
        raise InputError("these are rows; give one observation, such as {k: v[0] for k, v in ...}")
    sheet = _sheet(rules, columns, 0)
    if sheet.full:  # as the environment shows the end of a game
        return Position(sheet, tuple(columns["dice"][0].tolist()), 0)
    return _position(sheet, columns, 0)


def _numbers(key: str, given: Any, width: tuple[int, ...]) -> NDArray[Any]:
    array = as_numbers(given)
    if array is not None:
        return array.reshape(0, *width) if array.shape == (0,) else array
    must = f"{key} must hold {width[0] if width else 'one'} whole number{'s' * len(width)}"
    must += f"; an open box is {OPEN}" * (key == "scores")
    for row, one in enumerate(given if isinstance(given, Iterable) else ()):
        found = as_numbers(one)
        if found is None or found.shape != width:
            raise InputError(f"row {row}: {must}" if found is None or found.ndim else must)
    raise InputError(must)


def as_numbers(given: Any) -> NDArray[Any] | None:
    """As an array of numbers, if it is one. A data frame's columns may hold them as objects."""
    try:
        array = np.asarray(given)
        array = np.asarray(array.tolist()) if array.dtype == object else array
    except (TypeError, ValueError):
        return None
    return array if array.dtype.kind in "iuf" else None


def _whole(key: str, array: NDArray[Any]) -> NDArray[np.int64]:
    if array.dtype.kind == "f" or array.dtype == np.uint64:
        bad = ~((array == np.floor(array)) & (np.abs(array, dtype=np.float64) < _LARGEST))
        if bad.any():
            at = np.unravel_index(bad.argmax(), bad.shape)
            raise InputError(f"row {at[0]}: {key} must hold small whole numbers, not {array[at]}")
    # A kernel is compiled for writable arrays, and would be compiled again for others.
    return array.astype(np.int64, "C", copy=not array.flags.behaved)


def _check_throws(rules: Rules, columns: Columns) -> None:
    dice, left = columns["dice"], columns["rolls_left"]
    if len(left) and not (
        dice.min() >= 1 and dice.max() <= 6 and 0 <= left.min() <= left.max() < rules.throws
    ):
        bad = ((dice < 1) | (dice > 6)).any(axis=1) | (left < 0) | (left >= rules.throws)
        raise refusal(rules, columns, int(bad.argmax()))


def _sheet(rules: Rules, columns: Columns, row: int) -> Sheet:
    scores, extras = columns["scores"][row].tolist(), int(columns["extra_bonuses"][row])
    if extras < 0:
        raise InputError(f"extra_bonuses is a count, and cannot be {extras}")
    return checked_sheet(rules, {n: s for n, s in enumerate(scores) if s != OPEN}, extras)


def _position(sheet: Sheet, columns: Columns, row: int) -> Position:
    dice = read_dice(columns["dice"][row].tolist())
    return checked_position(sheet, dice, int(columns["rolls_left"][row]))
