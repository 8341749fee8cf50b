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
_A_CLEAR_GAP, _A_CLEAR_RATIO = 0.05, 1.5  # odds that differ by neither explain little
_ALWAYS = 1 - 1e-9


def free_roll(better: Outlook, worse: Outlook) -> str:
    """The dice kept already score what the box did."""
    keep, number = better.move.keep, worse.number
    if keep is None or number is None or len(keep) == DICE or worse.after is None:
        return ""
    sheet, points = better.position.sheet, worse.after.scores[number]
    label, hope = worse.label(number), _hope(better, worse)
    if not points:
        if hope:
            return f"it can still try for {hope} before giving up {label}"
        return f"with a roll left, there is no need yet to give up {label}"
    if _least_pay(better, number) < points:
        return ""
    for roll in FIVE_ALIKE:  # a joker may have to go elsewhere
        if contains(ROLLS[roll], keep) and number not in dict(sheet.options(ROLLS[roll])):
            return ""
    free = f"it is a free roll for {hope}" if hope else "the roll is free"
    return f"{free}, as {label} is still sure to score {points}"


def open_face(better: Outlook, worse: Outlook) -> str:
    """One move keeps a face whose box is filled, and the other a face that it goes on to write."""
    keep, filled = better.move.keep, _filled_face(worse)
    if not filled or not keep or keep[0] != keep[-1]:
        return ""
    for number, box in enumerate(better.position.sheet.rules.boxes):
        if box.face == keep[0] and better.made[number] > worse.made[number] + _A_CLEAR_GAP:
            return f"{filled} is already filled, and {box.label} is still open"
    return ""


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
    """The box in which a keep gains the most, of those where the gain is plain to see."""
    for number in _aims(better, worse):
        clause = _gain_in(number, better, worse)
        if clause:
            return clause
    return ""


def _odds_of(number: int, better: Outlook, worse: Outlook) -> str:
    rules = better.position.sheet.rules
    kinds, misses = box_kinds.box_kinds(rules), box_outcomes(rules)
    label, numbers = better.label(number), [number]
    if _least_pay(better, number):
        hope = _hope(better, worse)
        return f"it makes sure of {label}{hope and ', with a shot at ' + hope}"
    if kinds[number] == box_kinds.RUN:  # a longer run is written elsewhere, but is no miss
        least = len(misses[number][0][1])
        numbers = [
            n
            for n, kind in enumerate(kinds)
            if kind == box_kinds.RUN and len(misses[n][0][1]) >= least and better.made[n]
        ]
        label = "a run" if len(numbers) > 1 else label
    ours, theirs = (sum([side.made[n] for n in numbers]) for side in (better, worse))
    if ours < theirs + max(_A_LONG_SHOT, min(_A_CLEAR_GAP, (_A_CLEAR_RATIO - 1) * theirs)):
        return ""
    if ours > _ALWAYS:
        return f"it makes sure of {label}"
    if theirs < _A_LONG_SHOT:
        return f"it scores {label} {rough_percent(ours)} of the time"
    high, low = two_percents(ours, theirs)
    return f"it scores {label} {high} of the time, against {low}"


def _gain_in(number: int, better: Outlook, worse: Outlook) -> str:
    box, ours = better.position.sheet.rules.boxes[number], better.made[number]
    can_miss = not box.face and not _least_pay(worse, number)
    if can_miss and ours > worse.made[number] + _A_LONG_SHOT:
        return _odds_of(number, better, worse)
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
    numbers = _aims(better, worse)
    return numbers[0] if numbers else None


def _aims(better: Outlook, worse: Outlook) -> list[int]:
    """The boxes in which it scores much more; first those that do the game the most good."""
    gains = [points - worse.scored[number] for number, points in enumerate(better.scored)]
    least = max(0.01, max(gains) / 4)
    numbers = [
        n for n, gain in enumerate(gains) if gain >= least and better.made[n] >= _A_LONG_SHOT
    ]
    usual = worse.gain()
    edges = [
        better.gain(n) - worse.gain(n) - (better.used[n] - worse.used[n]) * usual for n in numbers
    ]
    ranked = []
    while numbers:
        at = largest(edges)
        ranked.append(numbers.pop(at))
        edges.pop(at)
    return ranked


def _hope(better: Outlook, worse: Outlook) -> str:
    """What a roll may bring that the dice kept do not hold already."""
    boxes = better.position.sheet.rules.boxes
    for number in _aims(better, worse):
        if number != worse.number and (boxes[number].face or not _least_pay(better, number)):
            return boxes[number].label
    return ""


def _least_pay(outlook: Outlook, number: int) -> int:
    """What a box is sure to pay for the dice kept; for a move that keeps none, for any dice."""
    keep = outlook.move.keep or ()
    pays = box_pays(outlook.position.sheet.rules)[number]
    if len(keep) == DICE:
        return outlook.position.sheet.rules.boxes[number].pays(keep)
    rolls = {PLACE[keep]}
    for size in range(len(keep), DICE):
        rolls = {grown for place in rolls for grown in GROWN[size][place]}
    return min([pays[roll] for roll in rolls])


def _filled_face(outlook: Outlook) -> str:
    """The label of the filled box of the one face that is kept."""
    keep, sheet = outlook.move.keep, outlook.position.sheet
    if not keep or keep[0] != keep[-1]:
        return ""
    numbers = [number for number, box in enumerate(sheet.rules.boxes) if box.face == keep[0]]
    filled = numbers and all(sheet.scores[number] is not None for number in numbers)
    return outlook.label(numbers[0]) if filled else ""
