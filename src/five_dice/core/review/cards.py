"""One decision in words, the same for the page, the terminal and the command."""

from ..text.board_view import describe_sheet
from ..text.phrases import move_text, rolls_text, tenths
from .game_review import Review
from .habits import guide_address, habit_label
from .verdict import NEAR_TIE_POINTS, POINTS_PER_WIN, Verdict, grade_of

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
    games = 100 if chance >= 0.0095 else 1000
    count = max(1, int(games * chance + 0.5))
    return f"{count} win{'s' * (count != 1)} in {'100' if games == 100 else '1,000'}"


def cost_text(verdict: Verdict, in_points: bool = True) -> str:
    wasted = verdict.wasted if in_points else 0.0
    if verdict.threw_chance:
        stands_out = in_points and verdict.size > POINTS_PER_WIN * verdict.chance_lost
        points = f", and {tenths(verdict.size)} points" if stands_out else ""
        return f"Costs {wins_text(verdict.chance_lost)}{points}"
    if wasted >= NEAR_TIE_POINTS:
        return f"{tenths(wasted)} points {'lost' if verdict.judged else 'given up'}"
    if in_points and verdict.spent >= NEAR_TIE_POINTS:
        aim = "beating the others" if verdict.target is None else "the target"
        return f"Right: {tenths(verdict.spent)} points spent on {aim}"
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
