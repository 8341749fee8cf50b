"""The lessons, from the costliest down, and the habits that each one cures."""


class Lesson:
    """`rule` is the one line to remember. The `id` stands in addresses, and is stored."""

    def __init__(self, id_: str, title: str, rule: str, habits: str) -> None:
        self.id, self.title, self.rule, self.habits = id_, title, rule, habits.split()


LESSONS = (
    Lesson(
        "bonus",
        "Play for the bonus",
        "Three or four alike belong in their upper box.",
        "four-alike-low three-alike-low box-spent-cheaply easier-box",
    ),
    Lesson(
        "hold",
        "Hold one number",
        "Hold the number that you have most of, among those whose box is open.",
        "two-pairs stray-die filled-number low-dice",
    ),
    Lesson(
        "bad-rolls",
        "Lose little on a bad roll",
        "When nothing fits, write the box that falls least short of what it usually brings.",
        "chance-too-early chance-saved wrong-box-given-up needless-give-up",
    ),
    Lesson(
        "runs",
        "Know a good run",
        "Hold four in a row, or three in the middle.",
        "run-chased run-passed-up wrong-run-dice",
    ),
    Lesson(
        "stop",
        "Use your rolls",
        "Stop early only for Five of a kind, a Large run or a Full house.",
        "rolling-on stopping-early full-house-at-once",
    ),
    Lesson(
        "target",
        "Play for the target",
        "Near the end, count what you still need, and take the likeliest way to it.",
        "points-over-safety points-over-gamble",
    ),
)


def lesson_of(habit: str) -> Lesson | None:
    """None for an id that this release does not know."""
    found = [lesson for lesson in LESSONS if habit in lesson.habits]
    return found[0] if found else None


def lesson_address(habit: str, fingerprint: str = "") -> str:
    """Opens the habit's lesson. With the fingerprint of some rules, its drills are under those."""
    return "learn.html" + (f"?set={fingerprint}" if fingerprint else "") + "#" + habit
