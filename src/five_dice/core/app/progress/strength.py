"""How well someone plays, with the luck taken out: best play's mean less the points wasted."""

from ...coach.margins import t_95
from ...review.habits import guide_address, habit_label, practice_address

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
        practice: str
        guide: str


RECENT_GAMES = 50
_TREND_GAMES = (3, 20)  # the least and the most, on each side of the comparison
_GAMES_FOR_A_MARGIN = 5  # with fewer, it is too wide to mean anything
_HABITS_SHOWN = 5
_LEAST_COST = 0.05


def strength(mean: float, wasted: list[float]) -> "Strength":
    """`wasted` has each game's points, oldest first."""
    recent = wasted[-RECENT_GAMES:]
    count, best = len(recent), round(mean)
    average = round(mean - _mean(recent))
    if count < _GAMES_FOR_A_MARGIN:
        games = "one game" if count == 1 else f"{count} games"
        margin = f"From {games}, so it may be far off."
    else:
        spread = max(1, round(t_95(count - 1) * (_variance(recent) / count) ** 0.5))
        games = f"your last {count} games" if count < len(wasted) else f"{count} games"
        margin = f"Give or take {spread}, from {games}."
    an = str(average)[0] == "8" or average in (11, 18)
    waste = f"your choices waste {best - average} a game" if best > average else "so would you"
    return {
        "headline": f"You play like {'an' if an else 'a'} {average} average",
        "margin": margin,
        "method": f"Best play averages {best}, and {waste}. Luck is left out.",
        "trend": _trend(wasted),
    }


def habit_costs(summaries: "list[GameSummary]") -> list[tuple[str, str]]:
    """Each habit and what it costs, in order of the first figure: wins, if most games lost some."""
    aimed = len([summary for summary in summaries if summary["chances"]])
    by_wins = 2 * aimed >= len(summaries)
    costs = []
    for habit in {habit for summary in summaries for habit in summary["habits"]}:
        points = _mean([summary["habits"].get(habit, 0) for summary in summaries])
        wins = 100 * _mean([summary["chances"].get(habit, 0) for summary in summaries])
        if habit_label(habit) and max(points, wins) >= _LEAST_COST:
            texts = [f"{points:.1f} points a game"] + [f"{wins:.1f} wins in 100"] * (aimed > 0)
            order = (-round(wins, 1), -points) if by_wins else (-points, -wins)
            costs.append(
                (order, habit, "Costs " + " and ".join(reversed(texts) if by_wins else texts))
            )
    return [(habit, text) for _, habit, text in sorted(costs)]


def costliest_habits(summaries: "list[GameSummary]") -> "list[HabitCost]":
    return [
        {
            "label": habit_label(habit),
            "cost": cost,
            "practice": practice_address(habit),
            "guide": guide_address(habit),
        }
        for habit, cost in habit_costs(summaries)[:_HABITS_SHOWN]
    ]


def _trend(wasted: list[float]) -> str:
    size = min(len(wasted) // 2, _TREND_GAMES[1])
    if size < _TREND_GAMES[0]:
        return f"A trend shows after {2 * _TREND_GAMES[0]} games."
    before, latest = wasted[-2 * size : -size], wasted[-size:]
    gain = _mean(before) - _mean(latest)
    margin = t_95(2 * size - 2) * ((_variance(before) + _variance(latest)) / size) ** 0.5
    if not round(gain):
        return f"Steady: your last {size} games are level with the {size} before."
    side = "above" if gain > 0 else "below"
    change = f"your last {size} games are {abs(round(gain))} {side} the {size} before"
    if abs(gain) <= margin:
        return f"No clear trend: {change}, which may be chance."
    return f"{'Improving' if gain > 0 else 'Slipping'}: {change}."


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)


def _variance(numbers: list[float]) -> float:
    mean = _mean(numbers)
    return sum([(number - mean) ** 2 for number in numbers]) / (len(numbers) - 1)
