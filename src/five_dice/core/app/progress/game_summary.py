"""What is kept of a game's review, so that progress and practice need not review it again."""

from ...review.own_mistakes import mistakes_to_practise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...review.game_review import Review
    from ..stored.finished_game import GameSummary


def summary_of(review: "Review") -> "GameSummary":
    points: dict[str, float] = {}
    for decision in review.mistakes():
        habit = decision.habit_to_cure
        if habit:
            points[habit] = round(points.get(habit, 0) + decision.lost, 3)
    return {
        "mean": round(review.start, 3),
        "lost": round(max(0.0, review.lost), 3),
        "habits": points,
        "mistakes": mistakes_to_practise(review),
    }
