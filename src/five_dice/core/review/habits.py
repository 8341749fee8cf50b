"""Names the habit behind a mistake, from the position and the two moves."""

from ..coach.lesson_player import lesson_move
from ..game.dice import DICE, contains
from ..game.position import Move, Position
from ..language import N_, tr
from .box_kinds import ALIKE, CHANCE, FACE, HOUSE, RUN, filled_faces, open_faces, open_kinds
from .choice import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .verdict import Verdict

# The ids are stored with games, and stand in addresses.
BOX_HABITS = (
    ("four-alike-low", N_("Passing up the upper box with four alike")),
    ("three-alike-low", N_("Passing up the upper box with three alike")),
    ("chance-too-early", N_("Spending Chance too early")),
    ("chance-saved", N_("Saving Chance for too long")),
    ("wrong-box-given-up", N_("Giving up the wrong box")),
    ("needless-give-up", N_("Giving up a box when the dice fit another")),
    ("box-spent-cheaply", N_("Spending a good box on low dice")),
    ("easier-box", N_("Filling an easier box when the dice fit a harder one")),
    ("full-house-at-once", N_("Taking a full house at once")),
    ("stopping-early", N_("Scoring with a useful roll left")),
)
KEEP_HABITS = (
    ("two-pairs", N_("Holding two pairs")),
    ("stray-die", N_("Holding a stray die beside the ones that match")),
    ("filled-number", N_("Holding a number whose box is already filled")),
    ("low-dice", N_("Holding low dice over higher ones")),
    ("run-chased", N_("Chasing a run that is not worth it")),
    ("run-passed-up", N_("Holding matching dice when a run was on")),
    ("wrong-run-dice", N_("Holding the wrong dice for a run")),
    ("rolling-on", N_("Breaking up dice that were ready to score")),
)
SAFETY, GAMBLE = "points-over-safety", "points-over-gamble"
TARGET_HABITS = (
    (SAFETY, N_("Playing for points when the target wanted safety")),
    (GAMBLE, N_("Playing for points when the target wanted a gamble")),
)
HABITS = BOX_HABITS + KEEP_HABITS + TARGET_HABITS
_LABELS = dict(HABITS)
_MORE_POINTS = 0.1


def habit_of(verdict: "Verdict") -> str | None:
    """That of a mistake, or else of a missed chance. None where no habit fits."""
    if verdict.mistake:
        return habit_between(verdict.position, verdict.move, verdict.best)
    return target_habit(verdict)


def target_habit(verdict: "Verdict") -> str | None:
    """Of a chance that was missed for the sake of points: did the target want a lead guarded?"""
    best = verdict.best_for_target
    if not verdict.missed or verdict.total < verdict.total_for_target + _MORE_POINTS:
        return None
    stops = best.keep is None and verdict.move.keep is not None
    return SAFETY if stops or verdict.best_chance >= 0.5 else GAMBLE


def habit_between(position: Position, move: Move, best_move: Move) -> str | None:
    """The habit of a player who makes `move` where `best_move` was there to make."""
    played, best = Choice(position, move), Choice(position, best_move)
    if len(played.kept) == DICE:  # standing pat, which only a record can hold
        return None
    if played.keeps and best.keeps:
        return _in_keeping(played, best)
    if played.keeps:
        return "rolling-on" if best.fits else None
    if not best.keeps:
        return _in_writing(played, best)
    full_house = played.kind == HOUSE and played.points
    return "full-house-at-once" if full_house and best.count == 3 else "stopping-early"


def is_taught(position: Position, move: Move) -> bool:
    """Whether the lessons play this move. If it is a mistake, no lesson would cure it."""
    return position.sheet.rules.id == "five-dice" and lesson_move(position) == move


def _in_writing(played: Choice, best: Choice) -> str | None:
    upper_box_wanted = best.kind == FACE and best.count >= 3 and best.fits and not best.scores_low
    if played.scores_low and upper_box_wanted:
        return "three-alike-low" if best.count == 3 else "four-alike-low"
    if played.gives_up:
        if best.kind == CHANCE:
            return "chance-saved"
        return "wrong-box-given-up" if best.gives_up else "needless-give-up"
    if played.kind == CHANCE:
        return "chance-too-early"
    if best.fits and best.misses > played.misses:
        return "easier-box"
    if played.kind in (ALIKE, HOUSE) and 3 * played.points <= 2 * played.most_pay:
        return "box-spent-cheaply"
    return None


def _in_keeping(played: Choice, best: Choice) -> str | None:
    if played.two_pairs:
        return "two-pairs"
    if played.run_part:
        fewer = len(best.kept) > 1 and contains(played.kept, best.kept)
        only_runs = set(open_kinds(played.sheet)) == {RUN}
        return "wrong-run-dice" if best.run_part or fewer or only_runs else "run-chased"
    if played.matching and best.run_part:
        return "run-passed-up"
    strays = len(set(played.kept)) - 1
    if best.count > 1 and contains(played.kept, best.kept) and strays:
        return "stray-die" if best.count + strays == len(played.kept) else None
    if not played.face or played.face in best.kept:
        return None
    if played.face in filled_faces(played.sheet):
        wanted = open_faces(played.sheet)
        if all(face in wanted for face in best.kept):
            return "filled-number"
    return "low-dice" if best.kept and best.kept[0] > played.face else None


def habit_label(habit: str) -> str:
    """Empty for an id that this release does not know."""
    return tr(_LABELS[habit]) if habit in _LABELS else ""
