"""A whole review by one yardstick: its first sentence, its sum, its chart and its lesson."""

from ..coach.lessons import lesson_of
from ..game.rules import wins
from ..game.sheet import Sheet
from ..language import tr, trc
from ..text.phrases import points_text, signed, tenths
from .game_review import Decision, Review
from .habits import SAFETY, habit_label, target_habit
from .steps import chances_text, is_won, lesson_link, with_unit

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
        title: str  # for the terminal and pictures, so in English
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


def outcome(review: Review) -> str:
    total, target = review.total, review.target
    if not review.sheet.full:
        return tr("{total} so far", total=total)
    if target is None:
        return points_text(total)
    if wins(total, target):
        return tr("Won with {total}, target {target}", total=total, target=target)
    return tr("Lost with {total}, target {target}", total=total, target=target)


def describe_view(review: Review) -> "ReviewView":
    return {
        "name": trc("aim", "Winning") if review.in_chance else trc("aim", "Points"),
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
    if not review.in_chance:
        opening = tr("Best play averages")
        closing = (
            (tr("Your score") if own else trc("final total", "Score"))
            if over
            else tr("On course for")
        )
    else:
        opening = tr("Chance to win at the start")
        if first > 1:
            opening = tr("Chance to win in round {round}", round=first)
        result = trc("game", "Won") if end else trc("game", "Lost")
        closing = result if over else tr("Chance to win now")
    rows = [
        (opening, tenths(start)),
        (tr("The dice"), signed(luck)),
        (tr("Your choices") if own else tr("The choices"), signed(-lost)),
        (closing, str(int(end)) if over else tenths(end)),
    ]
    return [(label, with_unit(figure, review.in_chance)) for label, figure in rows]


def _answer_in_points(review: Review) -> str:
    _, luck, lost, _ = shares(review)
    dice, choices = tenths(luck / 10), tenths(lost / 10)
    if not review.decisions:
        return tr("No move has been made yet.")
    if luck >= 0:
        if not lost:
            return tr("The dice gave {points} points, and the choices cost nothing.", points=dice)
        return tr(
            "The dice gave {points} points, and the choices cost {lost_points}.",
            points=dice,
            lost_points=choices,
        )
    if not lost:
        return tr("The dice took {points} points, and the choices cost nothing.", points=dice)
    if -luck == lost:
        return tr("The dice and the choices each cost {points} points.", points=dice)
    if -luck > lost:
        return tr("The dice cost {points} points, more than the choices did.", points=dice)
    return tr("The choices cost {points} points, more than the dice did.", points=choices)


def _answer_in_wins(review: Review) -> str:
    start, luck, lost, end = shares(review)
    if not review.sheet.full:
        return tr(
            "From here, best play reaches {target} in {percent} of games.",
            target=review.target,
            percent=with_unit(tenths(end / 10)),
        )
    if not start:
        return tr("A total of {target} was already out of reach.", target=review.target)
    if end:
        if not lost:
            return tr("You won, and your choices gave nothing away.")
        if not review.mistakes():
            return tr("You won, and your choices gave little away.")
        return tr("You won, though your choices made it less likely.")
    if luck >= 0:
        return tr("The dice were not to blame: your choices cost you this game.")
    if not lost:
        return tr("The dice cost you this game: your choices gave nothing away.")
    if -luck == lost:
        return tr("The dice and your choices hurt your chance equally.")
    if -luck > lost:
        return tr("The dice hurt your chance more than your choices did.")
    return tr("Your choices hurt your chance more than the dice did.")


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
        words = tr(
            "In round {round}, one move cut your chance to win from {before} to {after}.",
            round=number,
            before=before,
            after=after,
        )
    elif link is None:
        words = tr(
            "The biggest mistake, in round {round}, cost {points} points.",
            round=number,
            points=cost,
        )
    else:
        words = tr(
            "This game\u2019s lesson is \u201c{title}\u201d. "
            "Not following it cost {points} points.",
            title=link["title"],
            points=cost,
        )
        named = tr("Round {round}: {habit}.", round=number, habit=habit_label(habit or ""))
    return {"words": words, "habit": named, "number": review.decisions.index(worst), "link": link}


def _nothing_marked(review: Review) -> str:
    first = review.first_judged_round
    if not any(decision.verdict.judged for decision in review.decisions):
        return tr("No move is judged yet.")
    if first == 1:
        return tr("No chance was missed.") if review.in_chance else tr("Not one mistake.")
    if review.in_chance:
        return tr("No missed chance from round {round} on.", round=first)
    return tr("No mistake from round {round} on.", round=first)


def _note(review: Review) -> str:
    first = review.first_judged_round
    if first == 1:
        return ""
    if first > len(review.sheet.scores):
        return tr("No round is judged.")
    return tr("Moves before round {round} are not judged.", round=first)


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
    line = tr("Round {round}: dice {luck}, choices {cost}, on course for {outlook} points.")
    if in_chance:
        line = tr("Round {round}: dice {luck}, choices {cost}, chance to win {outlook}.")
    return {
        "title": "Chance to win" if in_chance else "The score to expect",
        "in_chance": in_chance,
        "start": scale * review.start,
        "target": None if in_chance else review.target,
        "rounds": len(review.sheet.scores),
        "steps": steps,
        "text": [
            line.format(
                round=number,
                luck=with_unit(signed(luck), in_chance),
                cost=with_unit(signed(-lost), in_chance),
                outlook=left[number],
            )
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
