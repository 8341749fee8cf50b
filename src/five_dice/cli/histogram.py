"""Draws a distribution, in the terminal or to a picture file."""

import sys
import warnings
from collections import Counter
from pathlib import Path

from ..core.errors import InputError
from ..files import output_file
from ..solver.results import Odds
from .output import columns

_MOST_ROWS = 24
_LONGEST_BAR = 50
_TAIL = 0.0005


def _body(odds: Odds) -> tuple[int, int]:
    """The totals between the two thin tails."""
    totals, below = [], 0.0
    for total, chance in odds.distribution.items():
        if below + chance > _TAIL and below < 1 - _TAIL:
            totals.append(total)
        below += chance
    return totals[0], totals[-1]


def lines(odds: Odds) -> list[str]:
    low, high = _body(odds)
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
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    low, high = _body(odds)
    totals = range(low, high + 1)
    figure = Figure(figsize=(8, 4.5), dpi=150, layout="constrained")
    axes = figure.subplots()
    chances = [odds.distribution.get(total, 0.0) for total in totals]
    axes.stairs(
        chances, [total - 0.5 for total in range(low, high + 2)], fill=True, color="#5b7fc7"
    )
    axes.axvline(odds.mean, color="#222222", linestyle=":", label=f"Mean {odds.mean:.1f}")
    if target is not None and low <= target <= high:
        axes.axvline(
            target - 0.5, color="#b4432b", label=f"Target {target}: {odds.chance(target):.1%}"
        )
    axes.set_title(title, parse_math=False)
    axes.set(xlabel="Final total", ylabel="Chance")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    # A name in a script that the font lacks is not worth a warning for each letter.
    with output_file(path) as file, warnings.catch_warnings(action="ignore"):
        figure.savefig(file, format=path.suffix.lower()[1:])
