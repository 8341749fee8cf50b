"""The lessons, from the costliest habit down, and the habits that each one cures.

They are rules of thumb for Five Dice. `lesson_player.py` follows them, and tests hold every
figure here to the solver.
"""

AVERAGE = 238  # of a player who follows the lessons for the highest average
BEST_AVERAGE = 246


class Example:
    """In the notation of a record. `other` is the move that tempts. Its `cost` is in points, or
    with a `target` in wins out of 100."""

    def __init__(
        self,
        dice: str,
        rolls_left: int,
        best: str,
        other: str,
        cost: int,
        sheet: str = "",
        target: int | None = None,
    ) -> None:
        self.dice, self.rolls_left, self.sheet, self.target = dice, rolls_left, sheet, target
        self.best, self.other, self.cost = best, other, cost


class Lesson:
    """`rule` is the line to remember, and `details` settle what it leaves open. The `id` stands
    in addresses, and is stored."""

    def __init__(
        self, id_: str, title: str, rule: str, details: list[str], example: Example, habits: str
    ) -> None:
        self.id, self.title, self.rule, self.details = id_, title, rule, details
        self.example, self.habits = example, habits.split()


_LATE = "ones=3, twos=6, threes=9, fives=15, full-house=25, small-run=30, large-run=40, "

LESSONS = (
    Lesson(
        "bonus",
        "Make a good roll count",
        "First choice: Five of a kind, a run or a Full house."
        " Next: three or more alike in their upper box, for the bonus.",
        [
            "Three of each number earn the bonus. Write fewer, if they earn it at once.",
            "If their box is filled, write Four of a kind, or Three of a kind for 15 or more.",
            "Do not count five alike as a Full house.",
        ],
        Example("66663", 0, "sixes", "four-of-a-kind", 5),
        "four-alike-low easier-box three-alike-low needless-give-up box-spent-cheaply",
    ),
    Lesson(
        "bad-rolls",
        "Lose little on a bad roll",
        "When nothing fits, use Chance if the dice add up to 20 or more."
        " Otherwise give up a box that is worth little.",
        [
            "First try your lowest pair in its upper box, but not 5s or 6s.",
            "Then a single 1 in Ones.",
            "Then a zero in Five of a kind, or else in Four of a kind.",
            "Then the box that pays most.",
            "If every box pays zero, take the lowest upper box, or Large run, or Full house.",
        ],
        Example("22356", 0, "twos", "chance", 4),
        "wrong-box-given-up chance-too-early chance-saved",
    ),
    Lesson(
        "open-boxes",
        "Play for what is left",
        "As the sheet fills, pass up numbers whose upper box is filled."
        " With no pair or run to hold, hold your highest number whose box is open.",
        [
            "Still hold three alike for an open “of a kind” box,"
            " and two 5s or 6s for Three or Four of a kind.",
            "No open number? Hold 5s and 6s for Chance, or else 2-3-4-5 for a run,"
            " or else your commonest number for a lower box.",
            "Near the end, save your last upper box for the bonus, if four dice would earn it.",
        ],
        Example(
            "12246", 2, "keep 4", "keep 22", 5, _LATE + "sixes=18, three-of-a-kind=21, chance=22"
        ),
        "filled-number",
    ),
    Lesson(
        "one-number",
        "Hold matching dice",
        "Hold your biggest set of one number, and roll the rest. Of two pairs, hold the higher.",
        [
            "A pair whose upper box is open beats a higher pair whose box is filled.",
            "A pair of 1s does not count as a set.",
            "Hold two pairs only for Full house, when there is no set or run worth holding.",
        ],
        Example("22566", 2, "keep 66", "keep 2266", 3),
        "two-pairs low-dice stray-die",
    ),
    Lesson(
        "runs",
        "Know a good run",
        "Hold 2-3-4-5 for Large run, even from a pair."
        " Do that with 1-2-3-4 or 3-4-5-6 only while both runs are open.",
        [
            "On the first roll, those two lose to a pair of 4s or higher whose upper box is open.",
            "With no set worth holding, hold any three of 2-3-4-5 for Small run,"
            " or else any four dice of a Large run.",
        ],
        Example("23445", 1, "keep 2345", "keep 44", 4),
        "run-passed-up run-chased wrong-run-dice",
    ),
    Lesson(
        "rolls",
        "Know when to stop",
        "Use all your rolls, but stop for Five of a kind or a Large run.",
        [
            "Break up a Full house to hold three 3s or higher, if their upper box is open.",
            "Stop for any other Full house.",
            "Once Large run is filled, stop for a Small run too.",
        ],
        Example("13456", 1, "keep 3456", "small-run", 2),
        "full-house-at-once stopping-early rolling-on",
    ),
    Lesson(
        "target",
        "Play for the target",
        "In the last three rounds, count what you still need."
        " Take the likeliest way to it, even if that scores less on average.",
        [
            "Ahead? Take the points that get you there, and risk nothing for more.",
            "Behind? A narrow loss is still a loss, so go for the roll that can win.",
        ],
        Example(
            "44666",
            1,
            "keep 4666",
            "chance",
            33,
            _LATE + "fours=12, sixes=12, three-of-a-kind=18, four-of-a-kind=13, five-of-a-kind=0",
            210,
        ),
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
