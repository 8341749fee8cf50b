"""What the practice page says before a run, and after one."""

from ...game.rules import Rules
from ...review.habits import (
    BOX_HABITS,
    KEEP_HABITS,
    TARGET_HABITS,
    guide_address,
)
from ..stored.practice_state import RUN_LENGTH, PracticeState
from .due_mistakes import StoredMistake, due
from .runs import TODAY_TITLE, Drill, OwnMistakes, Run, TodaysFive
from .temptations import TEMPTATIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    class RunScore(TypedDict):
        score: str
        marks: list[bool]
        text: str
        share: str  # Today's five only: the result as text, with no position in it
        more: str  # the label of a button for another run, if there can be one
        guide: str

    class PracticeOffer(TypedDict):
        text: str
        start: str  # the button's label; empty if there is nothing to start

    class DrillLine(TypedDict):
        habit: str
        label: str
        last: str
        costly: bool  # one of the player's own costliest habits

    class DrillGroup(TypedDict):
        title: str
        drills: list[DrillLine]


_GROUPS = (
    ("What to keep", KEEP_HABITS),
    ("What to write", BOX_HABITS),
    ("Playing for the target", TARGET_HABITS),
)
_HABITS_MARKED = 3
_SIGNS = {"1": "\u2713", "0": "\u2717"}


def offer_today(state: PracticeState, day: int) -> "PracticeOffer":
    marks, row = state.marks(day), state.days_in_a_row(day)
    if len(marks) == RUN_LENGTH:
        return {"text": f"You solved {_score(marks)}. {_tomorrow(row)}", "start": "See the result"}
    if marks:
        return {"text": f"{len(marks)} of {RUN_LENGTH} answered.", "start": "Go on"}
    text = "Find the best move in five positions of Five Dice. Everyone gets the same ones today."
    return {"text": text + f" Make it {row + 1} days in a row." * (row > 0), "start": "Start"}


def offer_mistakes(
    mistakes: list[StoredMistake], state: PracticeState, day: int
) -> "PracticeOffer":
    if not mistakes:
        text = "The costliest mistakes of your finished games come back here. There are none yet."
        return {"text": text, "start": ""}
    count = len(due(mistakes, state, day))
    if count:
        text = f"You have {count} mistake{'s' * (count > 1)} from your games to try again."
        return {"text": text + " Each time you solve one, it stays away longer.", "start": "Start"}
    wait = min([state.due_on(mistake.key) or 0 for mistake in mistakes]) - day
    when = "tomorrow" if wait == 1 else f"in {wait} days"
    return {"text": f"None to try again today. The next comes back {when}.", "start": ""}


def drill_groups(rules: Rules, state: PracticeState, costliest: list[str]) -> "list[DrillGroup]":
    groups: list[DrillGroup] = []
    for title, habits in _GROUPS:
        drills: list[DrillLine] = []
        for habit, label in habits:
            last = state.drills.get(habit)
            if TEMPTATIONS[habit].arises_under(rules):
                score = f"{last[1]} of {last[2]}" if last else ""
                costly = habit in costliest[:_HABITS_MARKED]
                drills.append({"habit": habit, "label": label, "last": score, "costly": costly})
        if drills:
            groups.append({"title": title, "drills": drills})
    return groups


def run_score(run: Run, state: PracticeState, mistakes: list[StoredMistake]) -> "RunScore":
    marks = run.marks
    view: RunScore = {
        "score": _score(marks),
        "marks": [mark == "1" for mark in marks],
        "text": "",
        "share": "",
        "more": "",
        "guide": "",
    }
    if isinstance(run, TodaysFive):
        row = state.days_in_a_row(run.day)
        signs = " ".join([_SIGNS[mark] for mark in marks])
        lines = [f"Five Dice: {TODAY_TITLE}, {run.date}", f"{signs}  {_score(marks)}"]
        view["share"] = "\n".join(lines + [f"{row} days in a row"] * (row > 1))
        view["text"] = _tomorrow(row)
    elif isinstance(run, Drill):
        habit = run.label[0].lower() + run.label[1:]
        view["text"], view["more"] = f"This drill trains you to avoid {habit}.", "Five more"
        view["guide"] = guide_address(run.habit)
    elif isinstance(run, OwnMistakes):
        offer = offer_mistakes(mistakes, state, run.day)
        view["text"], view["more"] = offer["text"], offer["start"] and "Go on"
    return view


def _score(marks: str) -> str:
    return f"{marks.count('1')} of {len(marks)}"


def _tomorrow(row: int) -> str:
    return f"That is {row} days in a row. " * (row > 1) + "Five new ones come tomorrow."
