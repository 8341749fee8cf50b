"""Draws a distribution, in the terminal or to a picture file."""

import sys
from collections import Counter
from pathlib import Path

from ..core.errors import InputError
from ..files import output_file
from ..solver.odds_picture import OddsPicture, body_of
from ..solver.results import Odds
from .output import columns

_MOST_ROWS = 24
_LONGEST_BAR = 50


def lines(odds: Odds) -> list[str]:
    low, high = body_of(odds.distribution)
    step = next(
        s for s in (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000) if high - low < s * _MOST_ROWS
    )
    first, last = low // step, high // step
    bins: Counter[int] = Counter()
    for total, chance in odds.distribution.items():
        bins[min(max(total // step, first), last)] += chance  # type: ignore[assignment]
    mark = "\u2588" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    rows = []
    for number in range(first, last + 1):
        start, end = number * step, number * step + step - 1
        name = str(start) if step == 1 else f"{start} to {end}"
        if number == first < last and min(odds.distribution) < start:
            name = f"up to {end}"
        elif number == last > first and max(odds.distribution) > end:
            name = f"{start} and up"
        rows.append((name, f"{bins[number]:.2%}"))
    bars = [
        mark * round(_LONGEST_BAR * bins[n] / max(bins.values())) for n in range(first, last + 1)
    ]
    return [f"{row} {bar}".rstrip() for row, bar in zip(columns(rows, 0), bars, strict=True)]


def check_plot_path(path: Path) -> None:
    if path.suffix.lower() not in (".svg", ".png"):
        raise InputError(f"--plot writes SVG or PNG; end the name {path} with .svg or .png")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")


def plot(odds: Odds, title: str, target: int | None, path: Path) -> None:
    marks = {f"Mean {odds.mean:.1f}": odds.mean}
    if target is not None:
        marks[f"Target {target}: {odds.chance(target):.1%}"] = target - 0.5
    picture = OddsPicture(odds.distribution, title, marks)
    with output_file(path) as file:
        file.write(picture.png() if path.suffix.lower() == ".png" else picture.svg().encode())
