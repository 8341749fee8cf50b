"""The review's chart in characters: a line for each round."""

from typing import Any

_WIDTH = 62


def chart_lines(chart: dict[str, Any]) -> list[str]:
    """From the last round's expected total, luck leads to a point and choices lead back."""
    rounds: dict[int, tuple[float, float]] = {}
    for step in chart["steps"]:
        lost = rounds.get(step["round"], (0.0, 0.0))[1]
        rounds[step["round"]] = step["chosen"], lost + step["thrown"] - step["chosen"]
    spanned: list[float] = [chart["start"], chart["target"]]
    spanned += [value + part for value, lost in rounds.values() for part in (0, lost)]
    low, span = min(spanned), max(spanned) - min(spanned) or 1

    def column(value: float) -> int:
        return round((value - low) / span * (_WIDTH - 1))

    lines = [f"Expected total:  ─ the dice   x your choices   ┆ target {chart['target']}"]
    before = column(chart["start"])
    for number, (value, lost) in rounds.items():
        cells = [" "] * _WIDTH
        cells[column(chart["target"])] = "┆"
        lucky, now = column(value + lost), column(value)
        for start, end, mark in ((min(before, lucky), max(before, lucky), "─"), (now, lucky, "x")):
            cells[start : end + 1] = mark * (end + 1 - start)
        cells[now], before = "●", now
        lines.append(f"{number:>2} {value:6.1f} {''.join(cells)}".rstrip())
    return lines
