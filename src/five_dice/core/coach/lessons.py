"""The lessons, from the costliest habit down, and the habits that each one cures.

They are rules of thumb for Five Dice. `lesson_player.py` follows them, and tests hold every
figure here to the solver.
"""

from ..game.names import box_label
from ..language import N_, tr

AVERAGE = 238  # of a player who follows the lessons for the highest average
BEST_AVERAGE = 246
# A line names these through slots, such as {full_house}, so that it agrees with the sheet.
_BOXES = (
    "Ones",
    "Three of a kind",
    "Four of a kind",
    "Five of a kind",
    "Full house",
    "Small run",
    "Large run",
    "Chance",
)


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
        self.id, self._title, self._rule, self._details = id_, title, rule, details
        self.example, self.habits = example, habits.split()

    @property
    def title(self) -> str:
        return tr(self._title)

    @property
    def rule(self) -> str:
        return _with_boxes(self._rule)

    @property
    def details(self) -> list[str]:
        return [_with_boxes(line) for line in self._details]


def _with_boxes(line: str) -> str:
    ids = {box.lower().replace(" ", "-"): box for box in _BOXES}
    return tr(line, **{id_.replace("-", "_"): box_label(id_, box) for id_, box in ids.items()})


_LATE = "ones=3, twos=6, threes=9, fives=15, full-house=25, small-run=30, large-run=40, "

LESSONS = (
    Lesson(
        "bonus",
        N_("Make a good roll count"),
        N_(
            "First choice: {five_of_a_kind}, a run or a {full_house}."
            " Next: three or more alike in their upper box, for the bonus."
        ),
        [
            N_("Three of each number earn the bonus. Write fewer, if they earn it at once."),
            N_(
                "If the upper box is filled, write {four_of_a_kind},"
                " or {three_of_a_kind} for 15 or more."
            ),
            N_("Do not count five alike as a {full_house}."),
        ],
        Example("66663", 0, "sixes", "four-of-a-kind", 5),
        "four-alike-low easier-box three-alike-low needless-give-up box-spent-cheaply",
    ),
    Lesson(
        "bad-rolls",
        N_("Lose little on a bad roll"),
        N_(
            "When nothing fits, use {chance} if the dice add up to 20 or more."
            " Otherwise give up a box that is worth little."
        ),
        [
            N_("First try your lowest pair in its upper box, but not 5s or 6s."),
            N_("Then a single 1 in {ones}."),
            N_("Then a zero in {five_of_a_kind}, or else in {four_of_a_kind}."),
            N_("Then the box that pays most."),
            N_(
                "If every box pays zero, take the lowest upper box,"
                " or {large_run}, or {full_house}."
            ),
        ],
        Example("22356", 0, "twos", "chance", 4),
        "wrong-box-given-up chance-too-early chance-saved",
    ),
    Lesson(
        "open-boxes",
        N_("Play for what is left"),
        N_(
            "As the sheet fills, pass up numbers whose upper box is filled."
            " With no pair or run to hold, hold your highest number whose box is open."
        ),
        [
            N_(
                "Still hold three alike for an open “of a kind” box,"
                " and two 5s or 6s for Three or Four of a kind."
            ),
            N_(
                "No open number? Hold 5s and 6s for {chance}, or else 2-3-4-5 for a run,"
                " or else your commonest number for a lower box."
            ),
            N_("Near the end, save your last upper box for the bonus, if four dice would earn it."),
        ],
        Example(
            "12246", 2, "keep 4", "keep 22", 5, _LATE + "sixes=18, three-of-a-kind=21, chance=22"
        ),
        "filled-number",
    ),
    Lesson(
        "one-number",
        N_("Hold matching dice"),
        N_(
            "Hold your biggest set of one number, and roll the rest. Of two pairs, hold the higher."
        ),
        [
            N_("A pair whose upper box is open beats a higher pair whose box is filled."),
            N_("A pair of 1s does not count as a set."),
            N_("Hold two pairs only for {full_house}, when there is no set or run worth holding."),
        ],
        Example("22566", 2, "keep 66", "keep 2266", 3),
        "two-pairs low-dice stray-die",
    ),
    Lesson(
        "runs",
        N_("Know a good run"),
        N_(
            "Hold 2-3-4-5 for {large_run}, even from a pair."
            " Do that with 1-2-3-4 or 3-4-5-6 only while both runs are open."
        ),
        [
            N_(
                "On the first roll,"
                " those two lose to a pair of 4s or higher whose upper box is open."
            ),
            N_(
                "With no set worth holding, hold any three of 2-3-4-5 for {small_run},"
                " or else any four dice of a {large_run}."
            ),
        ],
        Example("23445", 1, "keep 2345", "keep 44", 4),
        "run-passed-up run-chased wrong-run-dice",
    ),
    Lesson(
        "rolls",
        N_("Know when to stop"),
        N_("Use all your rolls, but stop for {five_of_a_kind} or a {large_run}."),
        [
            N_("Break up a {full_house} to hold three 3s or higher, if their upper box is open."),
            N_("Stop for any other {full_house}."),
            N_("Once {large_run} is filled, stop for a {small_run} too."),
        ],
        Example("13456", 1, "keep 3456", "small-run", 2),
        "full-house-at-once stopping-early rolling-on",
    ),
    Lesson(
        "target",
        N_("Play for the target"),
        N_(
            "In the last three rounds, count what you still need."
            " Take the likeliest way to it, even if that scores less on average."
        ),
        [
            N_("Ahead? Take the points that get you there, and risk nothing for more."),
            N_("Behind? A narrow loss is still a loss, so go for the roll that can win."),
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
