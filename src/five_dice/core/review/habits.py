"""Names the habit behind a mistake, from the position and the two moves."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game_review import Verdict

# The ids are stored with games, and stand in addresses.
HABITS = (("two-pairs", "Keeping two pairs"),)
_LABELS = dict(HABITS)


def habit_of(verdict: "Verdict") -> str | None:
    """None for a move that is no mistake, and for a slip that fits no habit."""
    keep = verdict.move.keep or ()
    pairs = len(keep) == 4 and keep[0] == keep[1] != keep[2] == keep[3]
    return "two-pairs" if verdict.mistake and pairs else None


def habit_label(habit: str) -> str:
    """Empty for an id that this release does not know."""
    return _LABELS.get(habit, "")


def practice_address(habit: str) -> str:
    return "practice.html?habit=" + habit


def guide_address(habit: str) -> str:
    return "guide.html#" + habit
