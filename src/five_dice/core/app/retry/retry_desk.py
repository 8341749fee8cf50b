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
    desk.kept["retry"], desk.kept["retry judge"] = series, review.judge
    return series.view()


def act(desk: Desk, request: "dict[str, Any]") -> "SeriesView":
    series: Series = desk.kept["retry"]
    series.act(request["action"], desk.kept["retry judge"])
    return series.view()
