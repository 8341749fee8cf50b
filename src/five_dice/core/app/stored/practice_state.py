"""What practice remembers. Days are counted from 1970, on the player's own calendar."""

from ...errors import InputError
from .formats import dump, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

KEY = "practice"
RUN_LENGTH = 5
_LONGEST_STREAK = 12
_LAST_DAY = 1_000_000


class PracticeState:
    def __init__(self, text: str | None = None) -> None:
        """Raises `InputError` for a damaged text. A damaged entry costs only itself."""
        fields = load(text) if text is not None else {}
        # A mistake's key: [the day it was last met, how often in a row it has been solved].
        self.mistakes: dict[str, list[int]] = _checked(fields, "mistakes", _is_mistake)
        # A habit: [the day of its last drill, how many were solved, out of how many].
        self.drills: dict[str, list[int]] = _checked(fields, "drills", _is_drill)
        # A day: how each of Today's five went so far, 1 for solved and 0 for missed.
        self.days: dict[str, str] = _checked(fields, "days", _is_day)
        # A lesson: the day on which its drill was first passed.
        self.passed: dict[str, int] = _checked(fields, "passed", _is_passed)

    def due_on(self, key: str) -> int | None:
        """The gap is 1 day after a miss, then 3, 7, 15 and so on. None if it was never met."""
        met = self.mistakes.get(key)
        return None if met is None else met[0] + (2 << met[1]) - 1

    def meet(self, key: str, day: int, solved: bool) -> None:
        streak = self.mistakes.get(key, [day, 0])[1] + 1 if solved else 0
        self.mistakes[key] = [day, min(streak, _LONGEST_STREAK)]

    def marks(self, day: int) -> str:
        return self.days.get(str(day), "")

    def days_in_a_row(self, today: int) -> int:
        """On which Today's five were finished. Today does not break the row before it is over."""
        last = day = today if len(self.marks(today)) == RUN_LENGTH else today - 1
        while len(self.marks(day)) == RUN_LENGTH:
            day -= 1
        return last - day

    def text(self) -> str:
        fields = {"mistakes": self.mistakes, "drills": self.drills, "days": self.days}
        # The version stays 1, since a tab of an older release would start a newer one afresh.
        return dump(dict(fields, passed=self.passed))


def readable(text: str | None) -> PracticeState:
    """A fresh state in place of a damaged one."""
    try:
        return PracticeState(text)
    except InputError:
        return PracticeState()


def restored(mine: str | None, theirs: str) -> str:
    state, other = readable(mine), PracticeState(theirs)
    for kept, offered in ((state.mistakes, other.mistakes), (state.drills, other.drills)):
        for key, entry in offered.items():
            if key not in kept or entry[0] > kept[key][0]:
                kept[key] = entry
    for lesson, first in other.passed.items():
        state.passed.setdefault(lesson, first)
    for day, marks in other.days.items():
        if len(marks) > len(state.days.get(day, "")):
            state.days[day] = marks
    return state.text()


def _checked(
    fields: "dict[str, Any]", name: str, is_sound: "Callable[[str, Any], bool]"
) -> "dict[str, Any]":
    entries = fields.get(name)
    if not isinstance(entries, dict):
        return {}
    return {key: entry for key, entry in entries.items() if is_sound(key, entry)}


def _numbers_up_to(entry: "Any", limits: tuple[int, ...]) -> bool:
    if not isinstance(entry, list) or len(entry) != len(limits):
        return False
    return all(type(n) is int and 0 <= n <= limit for n, limit in zip(entry, limits))


def _is_mistake(_key: str, entry: "Any") -> bool:
    return _numbers_up_to(entry, (_LAST_DAY, _LONGEST_STREAK))


def _is_drill(_habit: str, entry: "Any") -> bool:
    return _numbers_up_to(entry, (_LAST_DAY, RUN_LENGTH, RUN_LENGTH))


def _is_passed(_lesson: str, day: "Any") -> bool:
    return _numbers_up_to([day], (_LAST_DAY,))


def _is_day(day: str, marks: "Any") -> bool:
    is_number = 0 < len(day) < 8 and not day.strip("0123456789")
    return (
        is_number and isinstance(marks, str) and len(marks) <= RUN_LENGTH and not marks.strip("01")
    )
