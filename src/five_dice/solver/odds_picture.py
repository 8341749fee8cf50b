"""The distribution of the final total as a picture, for a file or a notebook."""

import warnings
from collections.abc import Mapping
from typing import BinaryIO

_TAIL = 0.0005
_MARK_STYLES = (("#222222", ":"), ("#b4432b", "-"))


def body_of(distribution: Mapping[int, float]) -> tuple[int, int]:
    """The totals between the two thin tails."""
    totals, below = [], 0.0
    for total, chance in distribution.items():
        if below + chance > _TAIL and below < 1 - _TAIL:
            totals.append(total)
        below += chance
    return totals[0], totals[-1]


def draw(
    distribution: Mapping[int, float],
    title: str,
    marks: Mapping[str, float],
    file: BinaryIO,
    kind: str,
) -> None:
    """`marks` label the mean, and then a target if there is one. `kind` is svg or png."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    low, high = body_of(distribution)
    totals = range(low, high + 1)
    figure = Figure(figsize=(8, 4.5), dpi=150, layout="constrained")
    axes = figure.subplots()
    chances = [distribution.get(total, 0.0) for total in totals]
    axes.stairs(
        chances, [total - 0.5 for total in range(low, high + 2)], fill=True, color="#5b7fc7"
    )
    for (label, total), (colour, style) in zip(marks.items(), _MARK_STYLES, strict=False):
        if low - 1 <= total <= high:
            axes.axvline(total, color=colour, linestyle=style, label=label)
    axes.set_title(title, parse_math=False)
    axes.set(xlabel="Final total", ylabel="Chance")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    # A name in a script that the font lacks is not worth a warning for each letter.
    with warnings.catch_warnings(action="ignore"):
        figure.savefig(file, format=kind)
