"""Plays Five Dice by the lessons for the highest average, and by nothing else.

It shows that they work, and keeps their exceptions out of drills and habits. Each step quotes
the lines that it follows, and a test holds those to the lessons.
"""

from ..game.dice import DICE, FACES
from ..game.position import Move, Position

_UPPER = ("", "ones", "twos", "threes", "fours", "fives", "sixes")  # by face
_MIDDLE = (2, 3, 4, 5)


def lesson_move(position: Position) -> Move:
    dice, pays, sheet = position.dice, position.pays(), position.sheet
    if position.rolls_left:
        move = (
            _stop(dice, pays)
            or _four_in_a_row(dice, pays, position.rolls_left == sheet.rules.throws - 1)
            or _biggest_set(dice, pays)
            or _part_of_a_run(dice, pays)
            or _scraps(dice, pays)
        )
        if len(move.keep or ()) < DICE:
            return move
    needed = sheet.rules.threshold - sheet.upper_total
    _save_the_last_upper_box(pays, needed)
    boxes = _for_a_good_roll(dice, pays, needed) + _for_a_bad_roll(dice, pays)
    return Move(box=next(box for box in boxes if box in pays))


def _stop(dice: tuple[int, ...], pays: dict[str, int]) -> Move | None:
    """Use all your rolls, but stop for Five of a kind or a Large run.
    Break up a Full house to hold three 3s or higher, if their upper box is open.
    Stop for any other Full house.
    Once Large run is filled, stop for a Small run too."""
    face = _commonest(dice)
    for box in ["five-of-a-kind", "large-run", "full-house"]:
        if pays.get(box):
            breaks_up = box == "full-house" and face >= 3 and _UPPER[face] in pays
            return _all_of(face, dice) if breaks_up else Move(box=box)
    return Move(box="small-run") if pays.get("small-run") and "large-run" not in pays else None


def _four_in_a_row(dice: tuple[int, ...], pays: dict[str, int], first_roll: bool) -> Move | None:
    """Hold 2-3-4-5 for Large run, even from a pair.
    Do that with 1-2-3-4 or 3-4-5-6 only while both runs are open.
    On the first roll, those two lose to a pair of 4s or higher whose upper box is open."""
    if "large-run" in pays and _among(_MIDDLE, dice) == _MIDDLE:
        return Move(keep=_MIDDLE)
    if "large-run" not in pays or not pays.get("small-run"):
        return None
    face = _commonest(dice)
    if first_roll and dice.count(face) == 2 and face >= 4 and _UPPER[face] in pays:
        return _all_of(face, dice)
    return Move(keep=(3, 4, 5, 6) if 5 in dice else (1, 2, 3, 4))


def _biggest_set(dice: tuple[int, ...], pays: dict[str, int]) -> Move | None:
    """Hold your biggest set of one number, and roll the rest. Of two pairs, hold the higher.
    A pair whose upper box is open beats a higher pair whose box is filled.
    A pair of 1s does not count as a set.
    As the sheet fills, pass up numbers whose upper box is filled.
    Still hold three alike for an open “of a kind” box,
    and two 5s or 6s for Three or Four of a kind."""
    three_or_four = "three-of-a-kind" in pays or "four-of-a-kind" in pays
    sets = []
    for face in FACES:
        count, is_open = dice.count(face), _UPPER[face] in pays
        if (count >= 3 and (is_open or three_or_four or "five-of-a-kind" in pays)) or (
            count == 2 and face != 1 and (is_open or (face >= 5 and three_or_four))
        ):
            sets.append((count, is_open, face))
    return _all_of(max(sets)[2], dice) if sets else None


def _part_of_a_run(dice: tuple[int, ...], pays: dict[str, int]) -> Move | None:
    """With no set worth holding, hold any three of 2-3-4-5 for Small run,
    or else any four dice of a Large run."""
    if "small-run" in pays and len(_among(_MIDDLE, dice)) >= 3:
        return Move(keep=_among(_MIDDLE, dice))
    for run in [(2, 3, 4, 5, 6), (1, 2, 3, 4, 5)]:
        if "large-run" in pays and len(_among(run, dice)) == 4:
            return Move(keep=_among(run, dice))
    return None


def _scraps(dice: tuple[int, ...], pays: dict[str, int]) -> Move:
    """Hold two pairs only for Full house, when there is no set or run worth holding.
    With no pair or run to hold, hold your highest number whose box is open.
    No open number? Hold 5s and 6s for Chance, or else 2-3-4-5 for a run,
    or else your commonest number for a lower box."""
    paired = [face for face in dice if dice.count(face) == 2]
    if "full-house" in pays and len(paired) == 4:
        return Move(keep=paired)
    still_open = [face for face in dice if _UPPER[face] in pays]
    if still_open:
        return _all_of(max(still_open), dice)
    if "chance" in pays:
        return Move(keep=[face for face in dice if face >= 5])
    if "small-run" in pays or "large-run" in pays:
        return Move(keep=_among(_MIDDLE, dice))
    lower_box = any(box not in _UPPER for box in pays)
    return _all_of(_commonest(dice), dice) if lower_box else Move(keep=())


def _save_the_last_upper_box(pays: dict[str, int], needed: int) -> None:
    """Near the end, save your last upper box for the bonus, if four dice would earn it."""
    faces = [face for face in FACES if _UPPER[face] in pays]
    if len(faces) == 1 < len(pays) and pays[_UPPER[faces[0]]] < needed <= 4 * faces[0]:
        del pays[_UPPER[faces[0]]]


def _for_a_good_roll(dice: tuple[int, ...], pays: dict[str, int], needed: int) -> list[str]:
    """First choice: Five of a kind, a run or a Full house.
    Do not count five alike as a Full house.
    Next: three or more alike in their upper box, for the bonus.
    Three of each number earn the bonus. Write fewer, if they earn it at once.
    If the upper box is filled, write Four of a kind, or Three of a kind for 15 or more."""
    first = ["five-of-a-kind", "large-run", "small-run"] + ["full-house"] * (len(set(dice)) == 2)
    return (
        [box for box in first if pays.get(box)]
        + [_UPPER[face] for face in FACES if dice.count(face) >= 3]
        + [box for box in _UPPER if 0 < needed <= pays.get(box, 0)]
        + ["four-of-a-kind"] * (pays.get("four-of-a-kind", 0) > 0)
        + ["three-of-a-kind"] * (pays.get("three-of-a-kind", 0) >= 15)
    )


def _for_a_bad_roll(dice: tuple[int, ...], pays: dict[str, int]) -> list[str]:
    """When nothing fits, use Chance if the dice add up to 20 or more.
    Otherwise give up a box that is worth little.
    First try your lowest pair in its upper box, but not 5s or 6s.
    Then a single 1 in Ones.
    Then a zero in Five of a kind, or else in Four of a kind.
    Then the box that pays most.
    If every box pays zero, take the lowest upper box, or Large run, or Full house."""
    order = list(_UPPER) + ["large-run", "full-house"] + sorted(pays, reverse=True)
    most = max(pays.values())
    return (
        ["chance"] * (sum(dice) >= 20)
        + [_UPPER[face] for face in FACES if face <= 4 and dice.count(face) >= 2]
        + ["ones"] * (1 in dice)
        + ["five-of-a-kind", "four-of-a-kind"]
        + [box for box in order if pays.get(box) == most]
    )


def _commonest(dice: tuple[int, ...]) -> int:
    return max([(dice.count(face), face) for face in dice])[1]


def _all_of(face: int, dice: tuple[int, ...]) -> Move:
    return Move(keep=[face] * dice.count(face))


def _among(faces: tuple[int, ...], dice: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([face for face in faces if face in dice])
