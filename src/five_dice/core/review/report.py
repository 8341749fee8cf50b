"""A whole review in words and figures, the same for the page, the terminal and the command."""

from ..text.phrases import tenths
from . import answers
from .cards import card, describe_decision
from .game_review import Review
from .verdict import NEAR_TIE_POINTS
from .wording import signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .answers import Headline
    from .cards import DecisionCard, DecisionView

    class ChartStep(TypedDict):
        round: int
        thrown: float  # with the best move still to be had
        chosen: float
        mistake: bool

    class ReviewChart(TypedDict):
        title: str
        in_chance: bool  # figures are then from 0 to 100
        start: float
        target: int | None  # a line across a chart in points
        rounds: int
        steps: list[ChartStep]
        text: list[str]

    class ReviewReport(TypedDict):
        name: str | None
        outcome: str
        answer: str
        headline: Headline
        method: str
        can_go_further: bool
        charts: list[ReviewChart]  # the one that matters most comes first
        cards: list[DecisionCard]  # the first of the mistakes
        # Numbers of decisions, the costliest first:
        mistakes: list[int]
        not_judged: list[int]
        spent: list[int]
        rest_of_spent: str
        decisions: list[DecisionView]


MOMENTS = 3


def report(review: Review, explained: int = MOMENTS) -> "ReviewReport":
    decisions, in_points = review.decisions, review.unit == "points"
    mistakes = [decisions.index(decision) for decision in review.mistakes()]
    verdicts = [decision.verdict for decision in decisions]
    spent = _largest([v.spent if in_points and not v.mistake else 0.0 for v in verdicts])
    return {
        "name": review.name,
        "outcome": answers.outcome(review),
        "answer": answers.answer(review),
        "headline": answers.headline(review),
        "method": answers.method(review),
        "can_go_further": review.can_go_further,
        "charts": charts(review),
        "cards": [card(review, number) for number in mistakes[:explained]],
        "mistakes": mistakes,
        "not_judged": _largest([0.0 if v.judged else v.lost for v in verdicts]),
        "spent": spent,
        "rest_of_spent": answers.rest_of_spent(review, sum([verdicts[n].spent for n in spent])),
        "decisions": [describe_decision(review, number) for number in range(len(decisions))],
    }


def _largest(points: list[float]) -> list[int]:
    return [n for _, n in sorted([(-p, n) for n, p in enumerate(points) if p >= NEAR_TIE_POINTS])]


def charts(review: Review) -> "list[ReviewChart]":
    """In chance of winning, for the rounds judged by it; and in points, where that is the unit."""
    made = []
    if any(decision.verdict.by_chance for decision in review.decisions):
        made.append(_chart(review, True))
    if review.unit == "points" and review.decisions:
        made.append(_chart(review, False))
    return made


def _chart(review: Review, in_chance: bool) -> "ReviewChart":
    steps: list[ChartStep] = []
    for decision in review.decisions:
        verdict = decision.verdict
        if verdict.by_chance or not in_chance:
            steps.append(
                {
                    "round": decision.position.sheet.round,
                    "thrown": 100 * verdict.best_chance if in_chance else verdict.best_total,
                    "chosen": 100 * verdict.chance if in_chance else verdict.total,
                    "mistake": verdict.threw_chance
                    if in_chance
                    else verdict.mistake and verdict.wasted >= NEAR_TIE_POINTS,
                }
            )
    start = review.start
    if in_chance:
        start = steps[0]["thrown"] if review.start_chance is None else 100 * review.start_chance
    return {
        "title": "Chance of winning" if in_chance else "Expected total",
        "in_chance": in_chance,
        "start": start,
        "target": None if in_chance else review.target,
        "rounds": len(review.sheet.scores),
        "steps": steps,
        "text": _as_text(start, steps, in_chance),
    }


def by_round(start: float, steps: "list[ChartStep]") -> list[tuple[int, float, float, float]]:
    """For each round: its number, what the dice gave, what choices took, and where that left it."""
    rounds: list[tuple[int, float, float, float]] = []
    before = start
    for step in steps:
        _, luck, lost, _ = (
            rounds.pop() if rounds and rounds[-1][0] == step["round"] else (0, 0, 0, 0)
        )
        thrown, chosen = step["thrown"], step["chosen"]
        rounds.append((step["round"], luck + thrown - before, lost + thrown - chosen, chosen))
        before = chosen
    return rounds


def _as_text(start: float, steps: "list[ChartStep]", in_chance: bool) -> list[str]:
    measure, unit = ("chance", "%") if in_chance else ("expected total", "")
    return [
        f"Round {number}: dice {signed(luck)}, choices {signed(-lost)},"
        f" {measure} {tenths(left)}{unit}."
        for number, luck, lost, left in by_round(start, steps)
    ]
