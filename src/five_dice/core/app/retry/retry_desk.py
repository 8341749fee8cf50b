"""Retry's requests. Nothing is stored."""

from ..desk import Desk
from ..review.review_desk import reviewed
from .series import Series

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work
    from .series import SeriesView


def start(desk: Desk, request: "dict[str, Any]") -> "Work[SeriesView]":
    review = yield from reviewed(desk, request["record"], request.get("seat"))
    series = Series.retry(review, request["numbers"], request["first"])
    desk.kept["retry"] = series, review.judge
    return series.view()


def act(desk: Desk, request: "dict[str, Any]") -> "SeriesView":
    series: Series
    series, judge = desk.kept["retry"]
    series.act(request["action"], judge)
    return series.view()
