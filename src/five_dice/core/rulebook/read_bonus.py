"""The upper section's bonus: one sum of points for one total, or several steps."""

from ..errors import InputError
from ..language import tr
from ..text.words import listed
from . import checks
from .read_boxes import MOST_POINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HIGHEST_THRESHOLD = 200
MOST_STEPS = 8
_EXAMPLE = "steps = { 63 = 35, 71 = 55 }"


def read_bonus(base: "dict[str, Any]", value: object) -> "dict[str, Any]":
    """The keys `bonus` and `threshold`, and `steps` if there are several."""
    short = isinstance(value, int)
    keys = ("points", "threshold", "steps")
    given = checks.table({"points": value} if short else value, "bonus", keys)
    if "steps" in given:
        if len(given) > 1:
            raise InputError(
                tr(
                    "{key} takes the place of {other_keys}; leave those out",
                    key="bonus.steps",
                    other_keys=listed(["points", "threshold"]),
                )
            )
        return _from_steps(_read_steps(given["steps"]))
    points = checks.whole(given.get("points", base["bonus"]), "bonus.points", 0, MOST_POINTS)
    threshold = checks.whole(
        given.get("threshold", base["threshold"]), "bonus.threshold", 1, HIGHEST_THRESHOLD
    )
    if "threshold" in given and "points" not in given and not points:
        raise InputError(
            tr(
                "{key} is set, but the bonus is 0; add {other_key}",
                key="bonus.threshold",
                other_key="bonus.points",
            )
        )
    return {"bonus": points, "threshold": threshold}


def _from_steps(steps: list[list[int]]) -> "dict[str, Any]":
    top: dict[str, Any] = {"threshold": steps[-1][0], "bonus": steps[-1][1]}
    return dict(top, steps=steps) if len(steps) > 1 else top


def _read_steps(value: object) -> list[list[int]]:
    if not (isinstance(value, dict) and value):
        raise InputError(
            tr(
                "{key} must give points for each upper total, like {example}",
                key="bonus.steps",
                example=_EXAMPLE,
            )
        )
    if len(value) > MOST_STEPS:
        raise InputError(checks.too_many("bonus.steps", len(value), MOST_STEPS))
    steps = []
    for typed, points in value.items():
        total = checks.whole(
            typed, tr("{key}: an upper total", key="bonus.steps"), 1, HIGHEST_THRESHOLD
        )
        steps.append([total, checks.whole(points, f"bonus.steps.{total}", 1, MOST_POINTS)])
    steps.sort()
    for (low, less), (high, more) in zip(steps, steps[1:]):  # noqa: RUF007
        if low == high:
            raise checks.fault(
                checks.given_twice(f"bonus.steps.{low}"),
                f"bonus.steps.{low}.total",
                tr("Two steps have the upper total {total}. Change or remove one.", total=low),
            )
        if more <= less:
            raise checks.fault(
                tr(
                    "{key} must rise, but {low} pays {low_bonus} and {high} pays {high_bonus};"
                    " give each step the whole bonus, as steps do not add up",
                    key="bonus.steps",
                    low=low,
                    low_bonus=less,
                    high=high,
                    high_bonus=more,
                ),
                f"bonus.steps.{high}.points",
                tr(
                    "Steps do not add up, so the bonus at {total} must be more than {points}.",
                    total=high,
                    points=less,
                ),
            )
    return steps
