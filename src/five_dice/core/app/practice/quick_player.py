"""Plays rounds to reach the sheets that drills start from.

Working out each round exactly would take a phone seconds. So it keeps dice by rule of thumb,
as a decent player does, and asks the solver only which box to write.
"""

from ...coach.ranking import Valuer
from ...game.dice import DICE, FACES, count_faces
from ...game.sheet import Sheet
from ...review.box_kinds import ALIKE, FIVE_ALIKE, HOUSE, RUN, open_faces, open_kinds
from .seeded_draws import Draws

# The first box within this of the best is taken, so that equal values never race.
_AS_GOOD = 0.137


def play_round(sheet: Sheet, points: Valuer, draws: Draws) -> Sheet:
    kinds, faces = open_kinds(sheet), open_faces(sheet)
    dice = draws.throw()
    for _ in range(sheet.rules.throws - 1):
        dice = draws.throw(_keep(dice, kinds, faces))
    extras = sheet.extras_for(dice)
    written = [sheet.written(number, pay, extras) for number, pay in sheet.options(dice)]
    totals = [points.of_sheet(after) for after in written]
    enough = max(totals) - _AS_GOOD
    return written[[total >= enough for total in totals].index(True)]


def _keep(dice: tuple[int, ...], kinds: list[str], faces: list[int]) -> tuple[int, ...]:
    counts = count_faces(dice)
    if HOUSE in kinds and 2 in counts and 3 in counts:
        return dice
    run = longest_run(counts) if RUN in kinds else ()
    if len(run) >= DICE - 1:
        return run
    if ALIKE in kinds or FIVE_ALIKE in kinds or faces:
        # A number whose own box is open counts as a die and a half more.
        _, face = max([(2 * counts[face] + 3 * (face in faces), face) for face in FACES])
        if counts[face] > 1 or not run:
            return (face,) * counts[face]
    if run:
        return run
    return tuple([face for face in dice if (counts[face] > 1 if HOUSE in kinds else face > 3)])


def longest_run(counts: list[int]) -> tuple[int, ...]:
    longest: tuple[int, ...] = ()
    run = longest
    for face in FACES:
        run = run + (face,) if counts[face] else ()
        if len(run) >= len(longest):
            longest = run
    return longest
