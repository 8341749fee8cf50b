"""What this sheet needs for its bonus, as evidence for the better of two moves."""

from . import needs
from .outlook import Outlook, largest


def bonus_count(better: Outlook, worse: Outlook) -> str:
    """How many earn the bonus, of the face that one move plays for or the other gives up on."""
    sheet, number = better.position.sheet, _at_stake(better, worse)
    count = "" if number is None else needs.count_for_bonus(sheet, number)
    if number is None or not count:
        return ""
    if number == worse.number and better.number is not None:
        return f"{count}, so {worse.label(number)} should stay open"
    keep = better.move.keep
    only_hope = needs.open_upper(sheet) == [number]
    plays_for_it = keep is not None and (sheet.rules.boxes[number].face in keep or only_hope)
    return count if plays_for_it or number == worse.number else ""


def bonus_need(better: Outlook, worse: Outlook) -> str:
    """What the bonus still takes."""
    sheet, number = better.position.sheet, _at_stake(better, worse)
    if number is None:
        return ""
    label = better.label(number)
    if better.after is not None and better.number == number and needs.next_step(better.after):
        return f"you then need only {needs.way_to_bonus(better.after)}"
    if worse.after is not None and worse.number == number and needs.next_step(worse.after):
        points = worse.after.scores[number]
        return f"after {points} in {label}, you would need {needs.way_to_bonus(worse.after)}"
    if len(needs.open_upper(sheet)) > needs.BOXES_NAMED:
        if sheet.rules.boxes[number].face in (better.move.keep or ()):
            return f"it has the better shot at a good score in {label}"
        if worse.after is None and worse.for_bonus[number] < 0:
            return f"it is less likely to waste {label} on a low score"
    return f"you need {needs.way_to_bonus(sheet)}"


def _at_stake(better: Outlook, worse: Outlook) -> int | None:
    """The upper box that makes the most difference; where it can, one whose face is kept."""
    sheet, keep = better.position.sheet, better.move.keep or ()
    if needs.next_step(sheet) is None:
        return None
    gains = [ours - worse.for_bonus[number] for number, ours in enumerate(better.for_bonus)]
    numbers = needs.open_upper(sheet)
    kept = [n for n in numbers if sheet.rules.boxes[n].face in keep and gains[n] > 0]
    numbers = kept or numbers
    return numbers[largest([gains[number] for number in numbers])]
