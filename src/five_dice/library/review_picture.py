"""A review as a notebook shows it: the answer, the chart and the costliest moments."""

from html import escape
from typing import TYPE_CHECKING

from ..core.review.game_review import Review
from ..core.review.report import describe_view, outcome
from ..core.review.review_lines import MOMENTS, step_lines
from ..core.review.steps import describe_step

if TYPE_CHECKING:
    from ..core.review.report import ReviewChart

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _BOTTOM = 560, 240, 48, 552, 28, 218
_DICE, _MISTAKE = "#5b73e0", "#e0592a"  # legible on a light notebook and on a dark one


def as_html(review: Review) -> str:
    view = describe_view(review)
    who = "" if review.name is None else f"{review.name}: "
    parts = [f"<p><b>{escape(who + outcome(review))}.</b> {escape(view['answer'])}</p>"]
    rows = [f"<tr><td>{label}</td><td>{figure}</td></tr>" for label, figure in view["sum"]]
    parts += ["<table>", *rows, "</table>"]
    parts += [_as_svg(view["chart"])] if view["chart"]["steps"] else []
    parts += [f"<p>{escape(view['lesson']['words'])} {escape(view['note'])}</p>"]
    steps = [describe_step(review, number) for number in view["marked"][:MOMENTS]]
    cards = ["<br>".join(map(escape, step_lines(step))) for step in steps]
    parts += ["<ol>", *(f"<li>{card}</li>" for card in cards), "</ol>"] if cards else []
    # The classes keep a notebook from reading dollar signs in names as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _as_svg(chart: "ReviewChart") -> str:
    """Luck slopes the line from one choice to the next; a choice drops it straight down."""
    steps = chart["steps"]
    values = [chart["start"], *(step[key] for step in steps for key in ("thrown", "chosen"))]
    low, high = (0, 100) if chart["in_chance"] else (int(min(values)), int(max(values)) + 1)

    def x(played: float) -> str:
        return f"{_LEFT + played / chart['rounds'] * (_RIGHT - _LEFT):.1f}"

    def y(value: float) -> str:
        return f"{_BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP):.1f}"

    title = f"{chart['title']}, round by round; marked moves in orange"
    shapes = [f'<text x="{_LEFT}" y="14">{title}</text>']
    for value in sorted({low, (low + high) // 2, high}):
        shapes += [
            f'<path d="M{_LEFT} {y(value)}H{_RIGHT}" stroke="currentColor" opacity="0.25"/>',
            f'<text x="{_LEFT - 6}" y="{y(value)}" dy="4" text-anchor="end">{value}</text>',
        ]
    for number in range(1, chart["rounds"] + 1):
        shapes += [
            f'<text x="{x(number - 0.5)}" y="{_HEIGHT - 6}" text-anchor="middle">{number}</text>'
        ]
    rounds = [step["round"] for step in steps]
    line, drops = f"M{x(rounds[0] - 1)} {y(chart['start'])}", ""
    for place, step in enumerate(steps):
        number = step["round"]
        at = x(number - 1 + (place - rounds.index(number) + 1) / rounds.count(number))
        fall = f"{at} {y(step['thrown'])}V{y(step['chosen'])}"
        line += f"L{fall}"
        drops += f"M{fall}" * step["marked"]
    shapes += [f'<path d="{line}" fill="none" stroke="{_DICE}" stroke-width="2"/>']
    if drops:
        shapes += [
            f'<path d="{drops}" stroke="{_MISTAKE}" stroke-width="4" stroke-linecap="round"/>'
        ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}"'
        f' role="img" aria-label="{title}" fill="currentColor" font-size="12">'
        f"{''.join(shapes)}</svg>"
    )
