"""What is kept of a game's review, so that progress and practice need not review it again."""

from ...review.habits import habit_between, habit_of
from ...review.own_mistakes import mistakes_to_practise
from ...review.verdict import NEAR_TIE_POINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...review.game_review import Review
    from ..stored.finished_game import GameSummary


def summary_of(review: "Review") -> "GameSummary":
    points: dict[str, float] = {}
    chances: dict[str, float] = {}
    for decision in review.decisions:
        verdict = decision.verdict
        habit = habit_of(verdict)
        if not verdict.judged and verdict.wasted >= NEAR_TIE_POINTS:  # so it counts by its points
            habit = habit_between(verdict.position, verdict.move, verdict.best)
        if habit:
            points[habit] = round(points.get(habit, 0) + verdict.wasted, 3)
        if habit and verdict.threw_chance:
            chances[habit] = round(chances.get(habit, 0) + verdict.chance_lost, 5)
    summary: GameSummary = {
        "mean": round(review.start, 3),
        "wasted": round(max(0.0, review.wasted), 3),
        "habits": points,
        "chances": chances,
        "mistakes": mistakes_to_practise(review),
    }
    if any(not d.verdict.judged and d.verdict.wasted >= NEAR_TIE_POINTS for d in review.decisions):
        summary["unjudged"] = True
    return summary
