"""One decision in words, the same for the page, the terminal and the command."""

from ..text.board_view import describe_sheet
from ..text.phrases import move_text, rolls_text, tenths
from .game_review import Review
from .habits import guide_address, habit_label
from .size import grade_of, wins_among
from .verdict import NEAR_TIE_POINTS, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..text.board_view import SheetView

    class DecisionView(TypedDict):
        number: int
        title: str
        dice: list[int]
        yours: str
        best: str
        cost: str
        mistake: bool
        grade: str  # "slip", "mistake" or "blunder"; empty for no mistake

    class DecisionCard(DecisionView):
        position: SheetView
        best_label: str
        reason: str
        habit: str  # its label; empty if there is none
        habit_address: str


def wins_text(chance: float) -> str:
    """A difference of chances, which "14%" would leave open to two readings."""
    count, games = wins_among(chance)
    return f"{count} win{'s' * (count != 1)} in {'100' if games == 100 else '1,000'}"


def cost_text(verdict: Verdict, in_points: bool = True) -> str:
    wasted = verdict.wasted if in_points else 0.0
    if verdict.threw_chance:
        behind = tenths(verdict.best_move_total - verdict.total)
        points = f", and {behind} points" if in_points and verdict.sized_by_points else ""
        return f"Costs {wins_text(verdict.chance_lost)}{points}"
    if wasted >= NEAR_TIE_POINTS:
        return f"{tenths(wasted)} points {'lost' if verdict.judged else 'given up'}"
    if in_points and verdict.spent >= NEAR_TIE_POINTS:
        return f"Right: {tenths(verdict.spent)} points traded for a better chance"
    if not verdict.judged:
        return "No points given up"
    is_best = wasted < 0.0001 and verdict.chance_lost <= 1e-6
    return "Best move" if is_best else "As good as the best"


def describe_decision(review: Review, number: int) -> "DecisionView":
    decision = review.decisions[number]
    position = decision.position
    return {
        "number": number,
        "title": f"Round {position.sheet.round}, {rolls_text(position.rolls_left)}",
        "dice": list(position.dice),
        "yours": move_text(position, decision.move),
        "best": move_text(position, decision.best),
        "cost": cost_text(decision.verdict, review.unit == "points"),
        "mistake": decision.mistake,
        "grade": grade_of(review.size(decision)) if decision.mistake else "",
    }


def card(review: Review, number: int) -> "DecisionCard":
    """One decision in full. Its reason takes some working out, so cards are made on demand."""
    decision = review.decisions[number]
    verdict, position, habit = decision.verdict, decision.position, decision.habit
    return dict(  # type: ignore[return-value]
        describe_decision(review, number),
        position=describe_sheet(position.sheet, position.pays()),
        best_label="Best" if verdict.judged else "Most points",
        reason=decision.reason(),
        habit=habit_label(habit) if habit else "",
        habit_address=guide_address(habit) if habit else "",
    )
