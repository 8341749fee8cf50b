"""Retry's requests. Nothing is stored."""

from ..context import Context
from ..review.requests import reviewed
from .series import Series, judge_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work
    from .puzzle import Judge
    from .series import SeriesView


class _Retrying:
    series: Series
    judge: "Judge"


def start(
    context: Context,
    record: str,
    numbers: list[int],
    first: int,
    winning: bool = False,
    seat: int | None = None,
) -> "Work[SeriesView]":
    review = yield from reviewed(context, record, seat, winning)
    now = context.cache(_Retrying)
    now.series, now.judge = Series.retry(review, numbers, first), judge_for(review)
    return now.series.view()


def act(context: Context, action: "dict[str, Any]") -> "SeriesView":
    now = context.cache(_Retrying)
    now.series.act(action, now.judge)
    return now.series.view()
