"""What there is to see, in these dice and on this sheet, that favours the better of two moves.

Each function gives a clause whose "it" is the better move, or "" if there is none.
"""

from ..game.dice import DICE, contains
from ..game.lattice import FIVE_ALIKE, GROWN, PLACE, ROLLS
from ..game.outcomes import box_outcomes, box_pays
from ..text.words import listed
from . import box_kinds, needs
from .outlook import Outlook, largest
from .wording import rough_percent, two_percents

_OFTEN_ENOUGH = 0.02  # to be called an aim
_A_LONG_SHOT = 0.002
_OF_A_KIND = (box_kinds.ALIKE, box_kinds.FIVE_ALIKE)
_ALWAYS = 1 - 1e-9


def free_roll(better: Outlook, worse: Outlook) -> str:
    """The dice kept already score what the box did."""
    keep, number = better.move.keep, worse.number
    if keep is None or number is None or len(keep) == DICE or worse.after is None:
        return ""
    sheet, points = better.position.sheet, worse.after.scores[number]
    if not points:
        return f"with a roll left, there is no need yet to give up {worse.label(number)}"
    rolls = {PLACE[keep]}
    for size in range(len(keep), DICE):
        rolls = {grown for place in rolls for grown in GROWN[size][place]}
    pays = box_pays(sheet.rules)[number]
    if min([pays[roll] for roll in rolls]) < points:
        return ""
    for roll in FIVE_ALIKE:  # a joker may have to go elsewhere
        if roll in rolls and number not in dict(sheet.options(ROLLS[roll])):
            return ""
    return f"the roll is free, as {worse.label(number)} is still sure to score {points}"


def spare_dice(better: Outlook, worse: Outlook) -> str:
    """The worse move holds on to dice that could have become the face that both keep."""
    ours, theirs = better.move.keep, worse.move.keep
    if not ours or not theirs or len(theirs) == DICE or not contains(theirs, ours):
        return ""
    face = ours[0]
    if ours[-1] != face or theirs.count(face) != len(ours):
        return ""
    number, rules = _aimed_at(better, worse), better.position.sheet.rules
    if number is None:
        return ""
    if rules.boxes[number].face != face and box_kinds.box_kinds(rules)[number] not in _OF_A_KIND:
        return ""
    strays = [other for other in theirs if other != face]
    names = [f"the {other}{'s' * (strays.count(other) > 1)}" for other in sorted(set(strays))]
    more = f"{needs.COUNTS[len(strays)]} more chance{'s' * (len(strays) > 1)}"
    return f"throwing {listed(names, 'and')} as well gives {more} of a {face}"


def aim(better: Outlook, worse: Outlook) -> str:
    """The box in which a keep gains the most."""
    number = _aimed_at(better, worse)
    if number is None:
        return ""
    rules, ours, theirs = better.position.sheet.rules, better.made[number], worse.made[number]
    box = rules.boxes[number]
    can_miss = not box.face and box_outcomes(rules)[number][0][0] == 0
    if can_miss and ours > theirs + _A_LONG_SHOT:
        if ours > _ALWAYS:
            return f"it makes sure of {box.label}"
        if theirs < _A_LONG_SHOT:
            return f"it scores {box.label} {rough_percent(ours)} of the time"
        high, low = two_percents(ours, theirs)
        return f"it scores {box.label} {high} of the time, against {low}"
    if ours < _OFTEN_ENOUGH:
        return ""
    filled = _filled_face(worse)
    if filled and box.face:
        return f"it plays for {box.label}, as {filled} is already filled"
    if worse.used[number] > better.used[number] / 2:
        means = [side.scored[number] / side.used[number] for side in (better, worse)]
        if means[0] > means[1] + 0.05:
            return f"it brings more {box.face}s" if box.face else f"it scores higher in {box.label}"
    return f"it plays for {box.label}" if better.used[number] > worse.used[number] else ""


def saving(better: Outlook, worse: Outlook) -> str:
    """Which box the better move leaves open, and what it plays for instead."""
    usual = sum(better.for_later)
    losses = [
        (often - better.used[number]) * (usual - worse.for_later[number] / often)
        if often > better.used[number] + _OFTEN_ENOUGH
        else 0.0
        for number, often in enumerate(worse.used)
    ]
    if max(losses) <= 0:
        return ""
    saved = largest(losses)
    ours, theirs = better.used[saved], worse.used[saved]
    how = "" if ours < 1 - _ALWAYS else "usually " if ours < 0.5 < theirs else "more often "
    clause = f"{how}keeps {worse.label(saved)} open"
    number = None if better.number is not None else _aimed_at(better, worse)
    if number is None or number == saved or better.made[number] < max(worse.made[number], 0.1):
        return "it " + clause
    return f"it plays for {better.label(number)}, and {clause}"


def _aimed_at(better: Outlook, worse: Outlook) -> int | None:
    """Of the boxes in which it scores much more, the one that does the game the most good."""
    gains = [points - worse.scored[number] for number, points in enumerate(better.scored)]
    least = max(0.01, max(gains) / 4)
    numbers = [
        n for n, gain in enumerate(gains) if gain >= least and better.made[n] >= _A_LONG_SHOT
    ]
    if not numbers:
        return None
    usual = worse.gain()
    edges = [
        better.gain(n) - worse.gain(n) - (better.used[n] - worse.used[n]) * usual for n in numbers
    ]
    return numbers[largest(edges)]


def _filled_face(outlook: Outlook) -> str:
    """The label of the filled box of the one face that is kept."""
    keep, sheet = outlook.move.keep, outlook.position.sheet
    if not keep or keep[0] != keep[-1]:
        return ""
    numbers = [number for number, box in enumerate(sheet.rules.boxes) if box.face == keep[0]]
    filled = numbers and all(sheet.scores[number] is not None for number in numbers)
    return outlook.label(numbers[0]) if filled else ""
