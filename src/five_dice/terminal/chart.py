"""The review's chart in characters: a line for each round."""

from typing import TYPE_CHECKING

from ..core.review.report import by_round

if TYPE_CHECKING:
    from ..core.review.report import ReviewChart

_WIDTH = 62


def chart_lines(chart: "ReviewChart") -> list[str]:
    """From where the last round ended, luck leads to a point and choices lead back."""
    rounds, target = by_round(chart["start"], chart["steps"]), chart["target"]
    spanned = [0.0, 100.0] if chart["in_chance"] else [chart["start"], target or chart["start"]]
    spanned += [value + part for _, _, lost, value in rounds for part in (0, lost)]
    low, span = min(spanned), max(spanned) - min(spanned) or 1

    def column(value: float) -> int:
        return round((value - low) / span * (_WIDTH - 1))

    key = f"{chart['title']}:  ─ the dice   x choices"
    lines = [f"{key}   ┆ target {target}" if target else key]
    before = column(chart["start"])
    for number, _, lost, value in rounds:
        cells = [" "] * _WIDTH
        if target:
            cells[column(target)] = "┆"
        lucky, now = column(value + lost), column(value)
        for start, end, mark in ((min(before, lucky), max(before, lucky), "─"), (now, lucky, "x")):
            cells[start : end + 1] = mark * (end + 1 - start)
        cells[now], before = "●", now
        if chart["in_chance"] and number < chart["rounds"]:
            value = min(value, 99.9)  # a risk is not rounded away
        figure = f"{value:5.1f}%" if chart["in_chance"] else f"{value:6.1f}"
        lines.append(f"{number:>2} {figure} {''.join(cells)}".rstrip())
    return lines
