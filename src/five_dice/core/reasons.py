"""Says what a move does, in figures computed from the position."""

from .coach import Valuer
from .dice import DICE, spell
from .lattice import ROLLS, box_outcomes
from .position import Move, Position
from .round_values import RoundValues
from .sheet import Sheet

_PACE = 3  # of each face
_WORTH_A_MENTION = 0.08


def percent(chance: float) -> str:
    """A chance in words that never rounds a possibility to 0% or a risk to 100%."""
    if 1e-12 < chance < 0.0005:
        return "under 0.1%"
    if 0.9995 <= chance < 1 - 1e-6:
        return "over 99.9%"
    text = f"{100 * chance:.1f}"
    return (text[:-2] if text.endswith(".0") else text) + "%"


def move_text(position: Position, move: Move) -> str:
    if move.keep is None:
        rules = position.sheet.rules
        box = rules.boxes[rules.number_of[str(move.box)]]
        return f"{box.label} for {position.pays()[box.id]}"
    if len(move.keep) == DICE:
        return "Keep all five"
    return "Keep " + spell(move.keep) if move.keep else "Throw all five"


def explain(position: Position, move: Move, points: Valuer, chance: Valuer | None) -> str:
    if move.keep is None:
        text = _explain_box(position, str(move.box), points)
    elif len(move.keep) == DICE:
        text = "Keeping all five spends a throw and leaves the dice as they are."
    else:
        values = (chance or points).round(position.sheet)
        text = _explain_keep(move.keep, position.rolls_left, values)
    if chance is not None:
        wins = chance.round(position.sheet).of_move(position, move)
        text += f" The chance of winning is then {percent(wins)}."
    return text


def _explain_box(position: Position, box_id: str, points: Valuer) -> str:
    sheet, after = position.sheet, position.take(box_id)
    number = sheet.rules.number_of[box_id]
    box, score = sheet.rules.boxes[number], after.scores[number] or 0
    text = f"{box.label} scores {score} now"
    pace = 0
    if box.upper and _bonus_in_play(sheet):
        if box.face:
            other = box.face % 6 + 1
            pace = box.pays((box.face,) * _PACE + (other,) * (DICE - _PACE))
        effect = (
            points.of_sheet(after) - score - points.of_sheet(sheet.written(number, pace)) + pace
        )
        text += _bonus_effect(after, score - pace, effect)
    if position.rolls_left:
        text += ", with " + ("a throw" if position.rolls_left == 1 else "throws") + " unused"
    if after.full:
        return text + "."
    # What the game expects from this box: all that is to come, less the same without it.
    later = points.of_sheet(sheet) - points.of_sheet(sheet.written(number, pace)) + pace
    if later < 0.05:
        return text + "; left open, the box would add next to nothing."
    return text + f"; left open, the box is worth {later:.1f} later."


def _bonus_effect(after: Sheet, ahead: int, worth: float) -> str:
    if after.bonus_earned:
        return f" and earns the {after.rules.bonus}-point bonus"
    if not _bonus_in_play(after):
        return " and puts the bonus out of reach"
    if not ahead:
        return ", right on the pace for the bonus"
    pace = f", {abs(ahead)} {'over' if ahead > 0 else 'under'} the pace for the bonus"
    if abs(worth) < 0.05:
        return pace
    return pace + f" (which {'gains' if worth > 0 else 'costs'} {abs(worth):.1f} more)"


def _bonus_in_play(sheet: Sheet) -> bool:
    rules, outcomes = sheet.rules, box_outcomes(sheet.rules)
    most = sum([outcomes[n][-1][0] for n in sheet.open_numbers() if rules.boxes[n].upper])
    return sheet.upper_total < rules.threshold <= sheet.upper_total + most


def _explain_keep(keep: tuple[int, ...], rolls_left: int, values: RoundValues) -> str:
    sheet, boxes = values.sheet, values.sheet.rules.boxes
    outcomes = box_outcomes(sheet.rules)
    hits, earned = [0.0] * len(boxes), [0.0] * len(boxes)
    for number, roll, chance in values.endings(keep, rolls_left):
        if sheet.filled & sheet.rules.five_alike_box:
            score = dict(sheet.options(ROLLS[roll])).get(number, 0)
        else:
            score = boxes[number].pays(ROLLS[roll])
        if score:
            hits[number] += chance
            earned[number] += chance * score
    aims = sorted([(-earned[n], n) for n in range(len(boxes)) if hits[n]])[:2]
    opening = "Keeping " + spell(keep) if keep else "Throwing all five"
    if not aims:
        return opening + " leads to no score that helps."
    parts: list[str] = []
    for _, n in aims:
        if not parts or hits[n] >= _WORTH_A_MENTION:
            mean = earned[n] / hits[n]
            pay = f"about {mean:.0f}" if len(outcomes[n]) > 2 else f"{mean:.0f}"
            parts.append(f"{boxes[n].label} ({percent(hits[n])} of the time, for {pay})")
    return f"{opening} plays for {' or '.join(parts)}."
