"""Practice's requests. Each brings `stored`, the text of the practice state as it is now."""

from ...rulebook.fingerprint import fingerprint
from ..desk import Desk
from ..progress.strength import RECENT_GAMES, habit_costs
from ..retry.puzzle import JUDGED_ACTIONS
from ..stored.practice_state import readable
from .due_mistakes import StoredMistake, due, read_mistakes
from .offers import drill_groups, offer_mistakes, offer_today, run_score
from .runs import Drill, OwnMistakes, Run, TodaysFive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from ...coach.work import Work
    from ..retry.series import SeriesView
    from .offers import DrillGroup, PracticeOffer, RunScore

    class PracticeHome(TypedDict):
        today: PracticeOffer
        mistakes: PracticeOffer
        groups: list[DrillGroup]

    class RunView(SeriesView):
        score: RunScore | None
        store: str | None  # the new practice state


def read_games(desk: Desk, request: "dict[str, Any]") -> "Work[list[str]]":
    """Answers with the keys of the games whose mistakes are not known yet."""
    mistakes, summaries, unreviewed = yield from read_mistakes(request["games"])
    desk.kept["practice mistakes"], desk.kept["practice summaries"] = mistakes, summaries
    return unreviewed


def home(desk: Desk, request: "dict[str, Any]") -> "PracticeHome":
    state, day = readable(request["stored"]), request["day"]
    rules = desk.rules(request["rules"])
    summaries = desk.kept.get("practice summaries", {}).get(fingerprint(rules), [])
    costliest = [habit for habit, _ in habit_costs(summaries[:RECENT_GAMES])]
    return {
        "today": offer_today(state, day),
        "mistakes": offer_mistakes(_mistakes(desk), state, day),
        "groups": drill_groups(rules, state, costliest),
    }


def warm_up(desk: Desk, request: "dict[str, Any]") -> "Work[None]":
    """Have Today's five ready before they are asked for."""
    run = _todays_five(desk, request)
    yield from run.made_up_to(run.series.length)


def start(desk: Desk, request: "dict[str, Any]") -> "Work[RunView]":
    kind, day = request["kind"], request["day"]
    run: Run
    if kind == "today":
        run = _todays_five(desk, request)
    elif kind == "mistakes":
        run = OwnMistakes(desk, day, due(_mistakes(desk), readable(request["stored"]), day))
    else:
        run = Drill(desk, day, request["habit"], desk.rules(request["rules"]), request["seed"])
    yield from run.made_up_to(run.series.at)
    desk.kept["practice"] = run
    return _view(desk, request, None)


def work_ahead(desk: Desk, request: "dict[str, Any]") -> "Work[None]":
    """While the player thinks: make the puzzles to come, and work out the one in hand."""
    run: Run = desk.kept["practice"]
    series = run.series
    yield from run.made_up_to(series.at + 1)
    if not series.over:
        puzzle = series.puzzle
        judge = yield from run.judge()
        yield "Judging", None
        puzzle.lesson(judge)
    yield from run.made_up_to(series.length)


def act(desk: Desk, request: "dict[str, Any]") -> "Work[RunView]":
    run: Run = desk.kept["practice"]
    series, action, store = run.series, request["action"], None
    if series.over:
        return _view(desk, request, None)
    puzzle = series.puzzle
    if action["do"] == "next":
        if puzzle.solved is not None:
            yield from run.made_up_to(series.at + 1)
            series.advance()
    elif action["do"] in JUDGED_ACTIONS:
        puzzle.act(action, (yield from run.judge()))
        state = readable(request["stored"])
        store = state.text() if run.note(state) else None
    else:
        puzzle.act(action)
    return _view(desk, request, store)


def _todays_five(desk: Desk, request: "dict[str, Any]") -> Run:
    day = request["day"]
    marks = readable(request["stored"]).marks(day)
    run: Run | None = desk.kept.get("practice today")
    if run is None or (run.day, run.marks, run.series.at) != (day, marks, len(marks)):
        run = desk.kept["practice today"] = TodaysFive(desk, day, marks, request["date"])
    return run


def _mistakes(desk: Desk) -> list[StoredMistake]:
    mistakes: list[StoredMistake] = desk.kept.get("practice mistakes", [])
    return mistakes


def _view(desk: Desk, request: "dict[str, Any]", store: str | None) -> "RunView":
    run: Run = desk.kept["practice"]
    shown, score = run.series.view(), None
    if run.series.over:
        score = run_score(run, readable(request["stored"]), _mistakes(desk))
    return {
        "heading": shown["heading"],
        "puzzle": shown["puzzle"],
        "last": shown["last"],
        "score": score,
        "store": store,
    }
