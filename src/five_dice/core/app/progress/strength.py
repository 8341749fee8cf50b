"""How well someone plays, with the luck taken out: best play's mean less the points lost."""

from ...coach.lessons import lesson_address, lesson_of
from ...coach.margins import t_95
from ...review.habits import habit_label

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
_METHOD = "Strength is the score your moves average, luck aside. Best play averages {best} points."
_HABITS_SHOWN = 5
_LEAST_COST = 0.5  # points a game


def strength(mean: float, lost: list[float]) -> "Strength":
    """`lost` has each game's points, oldest first."""
    recent = lost[-RECENT_GAMES:]
    count, best = len(recent), round(mean)
    average = round(mean - _mean(recent))
    if count < GAMES_FOR_A_MARGIN:
        margin = f"From {count} games, so it may be far off."
        if count == 1:
            margin = "From one game, so it may be far off."
    else:
        spread = max(1, round(t_95(count - 1) * (_variance(recent) / count) ** 0.5))
        margin = f"Give or take {spread}, from {count} games."
        if count < len(lost):
            margin = f"Give or take {spread}, from your last {count} games."
    return {
        "headline": f"Your strength is {average}",
        "margin": margin,
        "method": _METHOD.format(best=best),
        "trend": _trend(lost),
    }


def habit_costs(summaries: "list[GameSummary]") -> list[tuple[str, str]]:
    """Each habit that matters and what it costs, the costliest first."""
    costs = [
        (-_mean([summary["habits"].get(habit, 0) for summary in summaries]), habit)
        for habit in {habit for summary in summaries for habit in summary["habits"]}
    ]
    return [
        (habit, f"Costs {-cost:.1f} points a game")
        for cost, habit in sorted(costs)
        if -cost >= _LEAST_COST and habit_label(habit)
    ]


def costliest_habits(summaries: "list[GameSummary]", fingerprint: str) -> "list[HabitCost]":
    rows: list[HabitCost] = []
    for habit, cost in habit_costs(summaries)[:_HABITS_SHOWN]:
        lesson = lesson_of(habit)
        rows.append(
            {
                "label": habit_label(habit),
                "cost": cost,
                "lesson": lesson_address(habit, fingerprint),
                "taught_in": f"Lesson: {lesson.title}" if lesson else "",
            }
        )
    return rows


def _trend(lost: list[float]) -> str:
    size = min(len(lost) // 2, _TREND_GAMES[1])
    if size < _TREND_GAMES[0]:
        return f"A trend shows after {2 * _TREND_GAMES[0]} games."
    before, latest = lost[-2 * size : -size], lost[-size:]
    gain = _mean(before) - _mean(latest)
    margin = t_95(2 * size - 2) * ((_variance(before) + _variance(latest)) / size) ** 0.5
    points = abs(round(gain))
    if not points or abs(gain) <= margin:
        return "No clear trend."
    if gain > 0:
        return f"Improving: your strength rose by {points} in your last {size} games."
    return f"Slipping: your strength fell by {points} in your last {size} games."


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def _variance(numbers: list[float]) -> float:
    mean = _mean(numbers)
    return sum([(number - mean) ** 2 for number in numbers]) / (len(numbers) - 1)
