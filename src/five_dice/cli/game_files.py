"""The files that `simulate` writes. Each appears whole, or not at all."""

import contextlib
import csv
import io
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from ..core.errors import InputError
from ..core.game.dice import DICE
from ..core.game.rules import Rules
from ..files import output_file

WriteGames = Callable[[Iterable[list[int]]], None]
WriteDecisions = Callable[[dict[str, Any]], None]

_ROWS_AT_A_TIME = 20_000


@contextlib.contextmanager
def _csv_file(path: Path, before: list[str], rules: Rules, after: list[str]) -> Iterator[Any]:
    """Its columns are those `before` the boxes, the boxes, and those `after` them."""
    # No id has an underscore, so a box that is renamed meets no other.
    boxes = [f"box_{box.id}" if box.id in before + after else box.id for box in rules.boxes]
    with output_file(path) as file, io.TextIOWrapper(file, "utf-8", newline="") as text:
        # Ids start with a letter or digit, so no spreadsheet takes one for a formula.
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(before + boxes + after)
        yield writer


@contextlib.contextmanager
def games_file(path: Path | None, rules: Rules) -> Iterator[WriteGames | None]:
    """It takes each game's box scores followed by its total."""
    if path is None:
        yield None
        return
    numbers = count(1)
    with _csv_file(path, ["game"], rules, ["bonuses", "total"]) as writer:
        yield lambda games: writer.writerows(
            [next(numbers), *row[:-1], row[-1] - sum(row[:-1]), row[-1]] for row in games
        )


def is_npz(path: Path) -> bool:
    if path.suffix.lower() not in (".npz", ".csv", ".txt", ""):
        raise InputError(
            f"--decisions writes NumPy arrays or CSV; end the name {path} with .npz or .csv"
        )
    return path.suffix.lower() == ".npz"


@contextlib.contextmanager
def decisions_file(path: Path, rules: Rules) -> Iterator[WriteDecisions]:
    """It takes batches of decisions. As CSV they are written at once, and without the mask."""
    import numpy as np

    from ..library.arrays.teaching import joined

    if is_npz(path):
        batches: list[dict[str, Any]] = []
        with output_file(path) as file:
            yield batches.append
            arrays: dict[str, Any] = joined(batches)
            np.savez_compressed(file, **arrays)
        return

    def write(rows: dict[str, Any]) -> None:
        keys = ("game", "dice", "rolls_left", "scores", "extra_bonuses", "action", "played")
        for at in range(0, len(rows["game"]), _ROWS_AT_A_TIME):
            part = slice(at, at + _ROWS_AT_A_TIME)
            whole = np.column_stack([rows[key][part] for key in keys]).tolist()
            values = (f"{value:.7g}" for value in rows["value"][part].tolist())
            writer.writerows([*row, value] for row, value in zip(whole, values, strict=True))

    before = ["game", *(f"die_{place + 1}" for place in range(DICE)), "rolls_left"]
    with _csv_file(path, before, rules, ["extra_bonuses", "action", "played", "value"]) as writer:
        yield write
