"""A whole review by one yardstick: its first sentence, its sum, its chart and its lesson."""

from ..coach.lessons import lesson_of
from ..game.rules import wins
from ..game.sheet import Sheet
from ..text.phrases import points_text, signed, tenths
from .game_review import Decision, Review
from .habits import SAFETY, habit_label, target_habit
from .steps import chances_text, is_won, lesson_link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .steps import LessonLink

    class ChartStep(TypedDict):
        number: int  # of the decision
        round: int
        thrown: float  # with the best move still to be had
        chosen: float
        marked: bool

    class ReviewChart(TypedDict):
        title: str
        in_chance: bool  # figures are then from 0 to 100
        start: float
        target: int | None  # a line across a chart in points
        rounds: int
        steps: list[ChartStep]
        text: list[str]

    class GameLesson(TypedDict):
        words: str
        habit: str  # what went wrong in the costliest of its mistakes
        number: int | None  # of the decision that shows it best
        link: LessonLink | None

    class ReviewView(TypedDict):
        name: str
        answer: str
        sum: list[tuple[str, str]]  # label and figure; all but the last add up to the last
        chart: ReviewChart
        lesson: GameLesson
        marked: list[int]  # numbers of decisions, the costliest first
        note: str  # of rounds that are not judged


_LESSON = "This game\u2019s lesson is \u201c{title}\u201d. Not following it cost {cost} points."


def outcome(review: Review) -> str:
    total, target = review.total, review.target
    if not review.sheet.full:
        return f"{total} so far"
    if target is None:
        return points_text(total)
    if wins(total, target):
        return f"Won with {total}, target {target}"
    return f"Lost with {total}, target {target}"


def describe_view(review: Review) -> "ReviewView":
    return {
        "name": "Winning" if review.in_chance else "Points",
        "answer": _answer_in_wins(review) if review.in_chance else _answer_in_points(review),
        "sum": _sum(review),
        "chart": _chart(review),
        "lesson": game_lesson(review),
        "marked": [review.decisions.index(decision) for decision in review.mistakes()],
        "note": _note(review),
    }


def shares(review: Review, scale: int = 10) -> tuple[int, int, int, int]:
    """Start, luck, lost and end, in tenths of a point or of a win in 100, and adding up."""
    scale *= 100 if review.in_chance else 1
    start, lost, end = (
        int(scale * f + 0.5 + 1e-9) for f in (review.start, review.lost, review.end)
    )
    if review.in_chance and review.target is not None:  # nothing is certain that is not
        if not is_won(Sheet.empty(review.sheet.rules), review.target):
            start = max(min(start, scale - 1), int(review.start > 0))
        if not review.sheet.full and not is_won(review.sheet, review.target):
            end = max(min(end, scale - 1), int(review.end > 0))
    return start, end - start + lost, lost, end


def split(review: Review) -> tuple[int, int]:
    """For a match's standings: what the dice gave and the choices cost, as in the review's sum."""
    return shares(review)[1:3]


def _sum(review: Review) -> list[tuple[str, str]]:
    start, luck, lost, end = (share / 10 for share in shares(review))
    own, over, first = review.name is None, review.sheet.full, review.first_judged_round
    unit = "%" if review.in_chance else ""
    if not review.in_chance:
        opening = "Best play averages"
        closing = ("Your score" if own else "Score") if over else "On course for"
    else:
        opening = "Chance to win at the start" if first == 1 else f"Chance to win in round {first}"
        closing = ("Won" if end else "Lost") if over else "Chance to win now"
    return [
        (opening, tenths(start) + unit),
        ("The dice", signed(luck) + unit),
        ("Your choices" if own else "The choices", signed(-lost) + unit),
        (closing, (str(int(end)) if over else tenths(end)) + unit),
    ]


def _answer_in_points(review: Review) -> str:
    _, luck, lost, _ = shares(review)
    dice, choices = tenths(luck / 10), tenths(lost / 10)
    if not review.decisions:
        return "No move has been made yet."
    if luck >= 0:
        if not lost:
            return f"The dice gave {dice} points, and the choices cost nothing."
        return f"The dice gave {dice} points, and the choices cost {choices}."
    if not lost:
        return f"The dice took {dice} points, and the choices cost nothing."
    if -luck == lost:
        return f"The dice and the choices each cost {dice} points."
    if -luck > lost:
        return f"The dice cost {dice} points, more than the choices did."
    return f"The choices cost {choices} points, more than the dice did."


def _answer_in_wins(review: Review) -> str:
    start, luck, lost, end = shares(review)
    if not review.sheet.full:
        return f"From here, best play reaches {review.target} in {tenths(end / 10)}% of games."
    if not start:
        return f"A total of {review.target} was already out of reach."
    if end:
        if not lost:
            return "You won, and your choices gave nothing away."
        if not review.mistakes():
            return "You won, and your choices gave little away."
        return "You won, though your choices made it less likely."
    if luck >= 0:
        return "The dice were not to blame: your choices cost you this game."
    if not lost:
        return "The dice cost you this game: your choices gave nothing away."
    if -luck == lost:
        return "The dice and your choices hurt your chance equally."
    if -luck > lost:
        return "The dice hurt your chance more than your choices did."
    return "Your choices hurt your chance more than the dice did."


def game_lesson(review: Review, whole: bool = False) -> "GameLesson":
    """The lesson whose mistakes cost most together; in chance, that of the biggest miss.

    Its cost is in tenths, or in `whole` points.
    """
    marked = review.mistakes()
    if not marked:
        return {"words": _nothing_marked(review), "habit": "", "number": None, "link": None}
    by_lesson: dict[str, list[Decision]] = {}
    groups = []
    for decision in marked[:1] if review.in_chance else marked:
        lesson = lesson_of(decision.habit_to_cure or "")
        group = by_lesson.setdefault(lesson.id, []) if lesson else []
        groups += [] if group else [group]
        group.append(decision)
    costs = [sum([decision.lost for decision in group]) for group in groups]
    group = groups[costs.index(max(costs))]
    worst, cost = group[0], tenths(max(costs))
    cost = str(int(max(costs) + 0.5)) if whole and max(costs) >= 1.5 else cost
    habit = worst.habit_to_cure
    if review.in_chance and not worst.verdict.mistake:
        habit = target_habit(worst.verdict) or SAFETY
    link, number = lesson_link(habit, review.sheet.rules), worst.position.sheet.round
    named = ""
    if review.in_chance:
        after, before = chances_text(worst.verdict)
        words = f"In round {number}, one move cut your chance to win from {before} to {after}."
    elif link is None:
        words = f"The biggest mistake, in round {number}, cost {cost} points."
    else:
        words = _LESSON.format(title=link["title"], cost=cost)
        named = f"Round {number}: {habit_label(habit or '')}."
    return {"words": words, "habit": named, "number": review.decisions.index(worst), "link": link}


def _nothing_marked(review: Review) -> str:
    first = review.first_judged_round
    if not any(decision.verdict.judged for decision in review.decisions):
        return "No move is judged yet."
    if review.in_chance:
        return "No chance was missed." if first == 1 else f"No missed chance from round {first} on."
    return "Not one mistake." if first == 1 else f"No mistake from round {first} on."


def _note(review: Review) -> str:
    first = review.first_judged_round
    if first == 1:
        return ""
    if first > len(review.sheet.scores):
        return "No round is judged."
    return f"Moves before round {first} are not judged."


def _chart(review: Review) -> "ReviewChart":
    in_chance = review.in_chance
    scale = 100 if in_chance else 1
    steps: list[ChartStep] = [
        {
            "number": number,
            "round": decision.position.sheet.round,
            "thrown": scale * (decision.value + decision.lost),
            "chosen": scale * decision.value,
            "marked": decision.mistake,
        }
        for number, decision in enumerate(review.decisions)
        if decision.verdict.by_chance or not in_chance
    ]
    left = {step["round"]: _left(review, step["number"]) for step in steps}
    line = "Round {round}: dice {luck}, choices {lost}, on course for {left} points."
    if in_chance:
        line = "Round {round}: dice {luck}%, choices {lost}%, chance to win {left}."
    return {
        "title": "Chance to win" if in_chance else "The score to expect",
        "in_chance": in_chance,
        "start": scale * review.start,
        "target": None if in_chance else review.target,
        "rounds": len(review.sheet.scores),
        "steps": steps,
        "text": [
            line.format(round=number, luck=signed(luck), lost=signed(-lost), left=left[number])
            for number, luck, lost, _ in by_round(scale * review.start, steps)
        ],
    }


def _left(review: Review, number: int) -> str:
    decision = review.decisions[number]
    return chances_text(decision.verdict)[0] if review.in_chance else tenths(decision.value)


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
