"""What the front page says of the other pages."""

from ...errors import InputError
from ...language import tr
from ..stored import match_in_play, practice_state
from ..stored.practice_state import RUN_LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ..context import Context

    class Glance(TypedDict):
        today: str
        match: str  # empty unless one is under way


def glance(context: "Context", day: int) -> "Work[Glance]":
    practice = (yield from context.read(practice_state.KEY)).get(practice_state.KEY)
    match = (yield from context.read(match_in_play.KEY)).get(match_in_play.KEY)
    return {"today": _today(practice, day), "match": _match(match or "")}


def _today(stored: str | None, day: int) -> str:
    state = practice_state.readable(stored)
    days = state.days_in_a_row(day)
    if len(state.marks(day)) == RUN_LENGTH:
        return tr("Today\u2019s five \u2713 day {day}", day=days)
    if days:
        return tr("Today\u2019s five: day {day}", day=days + 1)
    return tr("Today\u2019s five puzzles")


def _match(stored: str) -> str:
    try:
        game = match_in_play.read_match(stored)
    except InputError:
        return ""
    return tr("Match: round {round}", round=game.match.turn.sheet.round) if game.in_play else ""
