"""What the Learn page says before a run, and after one."""

from ...coach.lessons import LESSONS
from ...game.rules import Rules
from ...language import tr, trc, trn
from ..progress.strength import GAMES_FOR_A_MARGIN
from ..stored.practice_state import RUN_LENGTH, PracticeState
from .due_mistakes import StoredMistake, due
from .runs import TO_PASS, Drill, OwnMistakes, Run, TodaysFive, habits_under

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..stored.finished_game import GameSummary

    class RunScore(TypedDict):
        score: str
        marks: list[bool]
        text: str
        share: str  # Today's five only: the result as text, with no position in it
        more: str  # the label of a button for another run, if there can be one
        passed: bool  # it earned a lesson's tick
        next_lesson: str  # then the id of the next one without a tick, if there is one

    class PracticeOffer(TypedDict):
        text: str
        start: str  # the button's label; empty if there is nothing to start


_WORTH_NAMING = 0.5  # points a game
_SIGNS = {"1": "\u2713", "0": "\u2717"}


def offer_today(state: PracticeState, day: int) -> "PracticeOffer":
    marks, row = state.marks(day), state.days_in_a_row(day)
    if len(marks) == RUN_LENGTH:
        solved = tr(
            "You solved {solved} of {puzzles}.", solved=marks.count("1"), puzzles=RUN_LENGTH
        )
        return {"text": solved + " " + _tomorrow(row), "start": tr("Result")}
    if marks:
        text = tr("{answered} of {puzzles} answered.", answered=len(marks), puzzles=RUN_LENGTH)
        return {"text": text, "start": tr("Go on")}
    text = tr("Five puzzles, the same for everyone today.")
    if row:
        text = trn(
            "Five new puzzles. Make it {count} day in a row.",
            "Five new puzzles. Make it {count} days in a row.",
            row + 1,
        )
    return {"text": text, "start": tr("Start")}


def offer_mistakes(
    mistakes: list[StoredMistake], state: PracticeState, day: int
) -> "PracticeOffer":
    if not mistakes:
        text = tr("Finish a game, and its costliest mistakes come back here.")
        return {"text": text, "start": ""}
    count = len(due(mistakes, state, day))
    if count:
        text = tr(
            "The three costliest of each game come back here. Due now: {number}.", number=count
        )
        return {"text": text, "start": tr("Start")}
    wait = min([state.due_on(mistake.key) or 0 for mistake in mistakes]) - day
    if wait == 1:
        return {"text": tr("None is due today. The next comes back tomorrow."), "start": ""}
    text = trn(
        "None is due today. The next comes back in {count} day.",
        "None is due today. The next comes back in {count} days.",
        wait,
    )
    return {"text": text, "start": ""}


def suggest_lesson(
    summaries: "list[GameSummary]", state: PracticeState
) -> "tuple[str, PracticeOffer]":
    """The one whose habits cost most points in these games; else the first without a tick."""
    costs = [
        sum([summary["habits"].get(habit, 0) for summary in summaries for habit in lesson.habits])
        / max(1, len(summaries))
        for lesson in LESSONS
    ]
    if max(costs) >= _WORTH_NAMING:
        lesson, points = LESSONS[costs.index(max(costs))], int(max(costs) + 0.5)
        if points == 1 or len(summaries) < GAMES_FOR_A_MARGIN:  # too few to promise a figure
            text = tr("So far, “{lesson}” could gain you most.", lesson=lesson.title)
        else:
            text = trn(
                "“{lesson}” could gain you most: about {count} point a game.",
                "“{lesson}” could gain you most: about {count} points a game.",
                points,
                lesson=lesson.title,
            )
        return lesson.id, {"text": text, "start": trc("button: open a lesson", "Read")}
    for lesson in LESSONS:
        if lesson.id not in state.passed:
            if state.passed:
                text = tr("Go on with “{lesson}”.", lesson=lesson.title)
            else:
                text = tr("Begin with “{lesson}”.", lesson=lesson.title)
            return lesson.id, {"text": text, "start": trc("button: open a lesson", "Read")}
    return "", {"text": tr("You have passed every lesson."), "start": ""}


def drills_under(rules: Rules, state: PracticeState) -> dict[str, str]:
    """The lessons and habits that can be drilled, each with its last score, if it has one."""
    drills = {}
    for lesson in LESSONS:
        habits = habits_under(rules, lesson)
        for topic in habits + [lesson.id] * bool(habits):
            last = state.drills.get(topic)
            drills[topic] = (
                tr("Last: {solved} of {puzzles}", solved=last[1], puzzles=last[2]) if last else ""
            )
    return drills


def drill_note(rules: Rules) -> str:
    if rules.id == "five-dice":
        return ""
    return tr(
        "The drills are under the rules of {rules}, where the best move may differ.",
        rules=rules.name,
    )


def run_score(run: Run, state: PracticeState, mistakes: list[StoredMistake]) -> "RunScore":
    score = tr("{solved} of {puzzles}", solved=run.marks.count("1"), puzzles=len(run.marks))
    view: RunScore = {
        "score": score,
        "marks": [mark == "1" for mark in run.marks],
        "text": "",
        "share": "",
        "more": "",
        "passed": False,
        "next_lesson": "",
    }
    if isinstance(run, TodaysFive):
        row = state.days_in_a_row(run.day)
        signs = " ".join([_SIGNS[mark] for mark in run.marks])
        lines = [tr("Five Dice: Today\u2019s five, {date}", date=run.date), f"{signs}  {score}"]
        if row > 1:
            lines.append(trn("{count} day in a row", "{count} days in a row", row))
        view["share"] = "\n".join(lines)
        view["text"] = _tomorrow(row)
    elif isinstance(run, Drill):
        view["more"], view["passed"] = tr("Five more"), run.passes
        if run.passes:
            view["text"] = tr("You passed “{lesson}”.", lesson=run.lesson.title)
            after = LESSONS.index(run.lesson) + 1
            left = [
                one.id for one in LESSONS[after:] + LESSONS[:after] if one.id not in state.passed
            ]
            view["next_lesson"] = left[0] if left else ""
        elif run.topic == run.lesson.id:
            view["text"] = tr("Solve {number} to pass the lesson.", number=TO_PASS)
    elif isinstance(run, OwnMistakes):
        offer = offer_mistakes(mistakes, state, run.day)
        view["text"], view["more"] = offer["text"], offer["start"] and tr("Go on")
    return view


def _tomorrow(row: int) -> str:
    if row > 1:
        return trn("That is {count} day in a row.", "That is {count} days in a row.", row)
    return tr("Five new ones come tomorrow.")
