"""Practice's requests. `day` counts from 1970 on the player's calendar, and `date` names it."""

from ...errors import FiveDiceError
from ...language import tr
from ...rulebook.fingerprint import fingerprint
from ..context import Context
from ..progress.strength import RECENT_GAMES
from ..retry.puzzle import JUDGED_ACTIONS
from ..stored import house_rules
from ..stored.practice_state import KEY, PracticeState, readable
from .due_mistakes import StoredMistake, due, read_mistakes
from .offers import drill_note, drills_under, offer_mistakes, offer_today, run_score, suggest_lesson
from .runs import Drill, OwnMistakes, Run, TodaysFive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypedDict

    from ...coach.work import Work
    from ...game.rules import Rules
    from ...rulebook.read_rules import Spec
    from ..retry.series import SeriesView
    from ..stored.finished_game import GameSummary
    from .offers import PracticeOffer, RunScore

    class PracticeHome(TypedDict):
        today: PracticeOffer
        mistakes: PracticeOffer
        suggested: str  # the id of the lesson to take next
        suggestion: PracticeOffer
        passed: list[str]
        drills: dict[str, str]
        note: str  # on the drills' rules

    class RunView(SeriesView):
        score: RunScore | None
        unsaved: bool  # storage refused the answer


_NEWEST_GAMES = 200
_OLDER_MISTAKES = 50


class _Practising:
    run: Run
    today: Run | None = None

    def __init__(self) -> None:
        self.mistakes: list[StoredMistake] = []
        self.summaries: dict[str, list[GameSummary]] = {}


def read_games(context: Context) -> "Work[list[str]]":
    """Answers with the keys of the games whose mistakes are not known yet."""
    archive, state = (yield from context.archive()), (yield from _state(context))
    games = yield from archive.games(_NEWEST_GAMES)
    if len(games) == _NEWEST_GAMES:  # a mistake comes back when it is due, however old its game
        soonest = sorted([(state.due_on(key), key) for key in state.mistakes])[:_OLDER_MISTAKES]
        older = yield from archive.games_with_mistakes([key for _, key in soonest])
        games += [(key, game) for key, game in older if key < games[-1][0]]
    games = yield from archive.with_own_matches(games, 0)
    now = context.cache(_Practising)
    now.mistakes, now.summaries, unreviewed = yield from read_mistakes(games)
    return unreviewed


def home(context: Context, day: int, rules: "Spec") -> "Work[PracticeHome]":
    state, now = (yield from _state(context)), context.cache(_Practising)
    drilled = context.rules(rules)
    summaries = now.summaries.get(fingerprint(drilled), [])
    suggested, suggestion = suggest_lesson(summaries[:RECENT_GAMES], state)
    return {
        "today": offer_today(state, day),
        "mistakes": offer_mistakes(now.mistakes, state, day),
        "suggested": suggested,
        "suggestion": suggestion,
        "passed": sorted(state.passed),
        "drills": drills_under(drilled, state),
        "note": drill_note(drilled),
    }


def find_rules(context: Context, wanted: str) -> "Work[Spec | None]":
    """Those with this fingerprint: a built-in set, house rules, or the rules of a stored game."""
    readers: list[tuple[Callable[[str], Rules], str]] = [
        (context.built_in, name) for name in context.rule_sets.ids
    ]
    for text in (yield from context.read(house_rules.KEY + ":")).values():
        readers.append((lambda text: house_rules.read_house_rules(text)[0], text))
    for _, game in (yield from (yield from context.archive()).games(1, [wanted])):
        readers.append((lambda text: context.record(text).rules, game.record))
    for read, text in readers:
        try:
            rules = read(text)
        except FiveDiceError:
            continue
        if fingerprint(rules) == wanted:
            return rules.spec
    return None


def warm_up(context: Context, day: int, date: str) -> "Work[None]":
    """Have Today's five ready before they are asked for."""
    run = yield from _todays_five(context, day, date)
    yield from run.made_up_to(run.series.length)


def start(
    context: Context, kind: str, day: int, date: str, rules: "Spec", seed: str, topic: str = ""
) -> "Work[RunView]":
    now = context.cache(_Practising)
    run: Run
    if kind == "today":
        run = yield from _todays_five(context, day, date)
    elif kind == "mistakes":
        run = OwnMistakes(context, day, due(now.mistakes, (yield from _state(context)), day))
    else:
        run = Drill(context, day, topic, context.rules(rules), seed)
    yield from run.made_up_to(run.series.at)
    now.run = run
    return (yield from _view(context))


def work_ahead(context: Context) -> "Work[None]":
    """While the player thinks: make the puzzles to come, and work out the one in hand."""
    run = context.cache(_Practising).run
    series = run.series
    yield from run.made_up_to(series.at + 1)
    if not series.over:
        puzzle = series.puzzle
        judge = yield from run.judge()
        yield tr("Judging"), None
        puzzle.lesson(judge)
    yield from run.made_up_to(series.length)


def act(context: Context, action: "dict[str, Any]") -> "Work[RunView]":
    run = context.cache(_Practising).run
    series, unsaved = run.series, False
    if series.over:
        return (yield from _view(context))
    puzzle = series.puzzle
    if action["do"] == "next":
        if puzzle.solved is not None:
            yield from run.made_up_to(series.at + 1)
            series.advance()
    elif action["do"] in JUDGED_ACTIONS:
        puzzle.act(action, (yield from run.judge()))
        state = yield from _state(context)
        unsaved = run.note(state) and not (yield from context.write({KEY: state.text()}))
    else:
        puzzle.act(action)
    return (yield from _view(context, unsaved))


def _state(context: Context) -> "Work[PracticeState]":
    return readable((yield from context.read(KEY)).get(KEY))


def _todays_five(context: Context, day: int, date: str) -> "Work[Run]":
    marks, now = (yield from _state(context)).marks(day), context.cache(_Practising)
    run = now.today
    if run is None or (run.day, run.marks, run.series.at) != (day, marks, len(marks)):
        run = now.today = TodaysFive(context, day, marks, date)
    return run


def _view(context: Context, unsaved: bool = False) -> "Work[RunView]":
    now = context.cache(_Practising)
    shown, score = now.run.series.view(), None
    if now.run.series.over:
        score = run_score(now.run, (yield from _state(context)), now.mistakes)
    return {
        "heading": shown["heading"],
        "puzzle": shown["puzzle"],
        "last": shown["last"],
        "score": score,
        "unsaved": unsaved,
    }
