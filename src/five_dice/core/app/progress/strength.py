"""How well someone plays, with the luck taken out: best play's mean less the points lost."""

from ...coach.lessons import lesson_address, lesson_of
from ...coach.margins import t_95
from ...language import tr, trn
from ...review.habits import habit_label
from ...text.phrases import tenths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..stored.finished_game import GameSummary

    class Strength(TypedDict):
        headline: str
        margin: str
        method: str
        trend: str

    class HabitCost(TypedDict):
        label: str
        cost: str
        lesson: str  # its address
        taught_in: str


RECENT_GAMES = 50
_TREND_GAMES = (3, 20)  # the least and the most, on each side of the comparison
GAMES_FOR_A_MARGIN = 5  # with fewer, it is too wide to mean anything
_HABITS_SHOWN = 5
_LEAST_COST = 0.5  # points a game


def strength(mean: float, lost: list[float]) -> "Strength":
    """`lost` has each game's points, oldest first."""
    recent = lost[-RECENT_GAMES:]
    best, average = round(mean), round(mean - _mean(recent))
    return {
        "headline": tr("Your strength is {points}", points=average),
        "margin": _margin(recent, len(lost)),
        "method": tr(
            "Strength is the score your moves average, luck aside."
            " Best play averages {points} points.",
            points=best,
        ),
        "trend": _trend(lost),
    }


def _habit_costs(summaries: "list[GameSummary]") -> list[tuple[str, float]]:
    """Each habit that matters and its points a game, the costliest first."""
    costs = [
        (-_mean([summary["habits"].get(habit, 0) for summary in summaries]), habit)
        for habit in {habit for summary in summaries for habit in summary["habits"]}
    ]
    return [
        (habit, -cost)
        for cost, habit in sorted(costs)
        if -cost >= _LEAST_COST and habit_label(habit)
    ]


def costliest_habits(summaries: "list[GameSummary]", fingerprint: str) -> "list[HabitCost]":
    rows: list[HabitCost] = []
    for habit, cost in _habit_costs(summaries)[:_HABITS_SHOWN]:
        lesson = lesson_of(habit)
        rows.append(
            {
                "label": habit_label(habit),
                "cost": tr("Costs {points} points a game", points=tenths(cost)),
                "lesson": lesson_address(habit, fingerprint),
                "taught_in": tr("Lesson: {lesson}", lesson=lesson.title) if lesson else "",
            }
        )
    return rows


def _margin(recent: list[float], played: int) -> str:
    count = len(recent)
    if count < GAMES_FOR_A_MARGIN:
        return trn(
            "From {count} game, so it may be far off.",
            "From {count} games, so it may be far off.",
            count,
        )
    spread = max(1, round(t_95(count - 1) * (_variance(recent) / count) ** 0.5))
    if count < played:
        return tr(
            "Give or take {points}, from your last {number} games.", points=spread, number=count
        )
    return tr("Give or take {points}, from {number} games.", points=spread, number=count)


def _trend(lost: list[float]) -> str:
    size = min(len(lost) // 2, _TREND_GAMES[1])
    if size < _TREND_GAMES[0]:
        return tr("A trend shows after {number} games.", number=2 * _TREND_GAMES[0])
    before, latest = lost[-2 * size : -size], lost[-size:]
    gain = _mean(before) - _mean(latest)
    margin = t_95(2 * size - 2) * ((_variance(before) + _variance(latest)) / size) ** 0.5
    points = abs(round(gain))
    if not points or abs(gain) <= margin:
        return tr("No clear trend.")
    if gain > 0:
        return tr(
            "Improving: your strength rose by {points} in your last {number} games.",
            points=points,
            number=size,
        )
    return tr(
        "Slipping: your strength fell by {points} in your last {number} games.",
        points=points,
        number=size,
    )


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def _variance(numbers: list[float]) -> float:
    mean = _mean(numbers)
    return sum([(number - mean) ** 2 for number in numbers]) / (len(numbers) - 1)
