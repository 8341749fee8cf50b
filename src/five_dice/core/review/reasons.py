"""Says what a move does, in figures computed from the position."""

from ..coach.pattern_odds import odds_of, pace_points
from ..coach.ranking import Valuer
from ..coach.round_values import RoundValues
from ..game.dice import DICE, spell
from ..game.lattice import FIVE_ALIKE, ROLLS
from ..game.outcomes import box_outcomes, box_pays
from ..game.position import Move, Position
from ..game.sheet import Sheet
from ..text.phrases import percent, points_text, tenths

_WORTH_A_MENTION = 0.15  # of what the main aim brings
_ROUNDING = 1e-9


def explain(position: Position, move: Move, points: Valuer, chance: Valuer | None) -> str:
    if move.keep is None:
        text = _explain_box(position, str(move.box), points)
    elif len(move.keep) == DICE:
        text = "Keeping all five spends a throw and leaves the dice as they are."
    else:
        values = (chance or points).round(position.sheet)
        text = _explain_keep(move.keep, position.rolls_left, values, chance is not None)
    if chance is not None:
        wins = chance.round(position.sheet).of_move(position, move)
        text += f" The chance of winning is then {percent(wins)}."
    return text


def _explain_box(position: Position, box_id: str, points: Valuer) -> str:
    sheet, after = position.sheet, position.take(box_id)
    number = sheet.rules.number_of[box_id]
    box, score = sheet.rules.boxes[number], after.scores[number] or 0
    text = f"{box.label} scores {score} now"
    pace, extras = 0, sheet.extras_for(position.dice)
    if extras:
        text += f" (and the extra bonus, {sheet.rules.extra_bonus})"
    if box.upper and _bonus_in_play(sheet):
        pace = pace_points(sheet.rules, number)
        on_pace = sheet.written(number, pace, extras)
        effect = points.of_sheet(after) - score - points.of_sheet(on_pace) + pace
        text += _bonus_effect(after, score - pace, effect)
    if position.rolls_left:
        text += ", with " + ("a throw" if position.rolls_left == 1 else "throws") + " unused"
    if after.full:
        return text + "."
    # What the game expects from this box: all that is to come, less the same without it.
    later = points.of_sheet(sheet) - points.of_sheet(sheet.written(number, pace)) + pace
    if later < 0.05:
        return text + "; left open, the box would add next to nothing."
    return text + f"; left open, the box is worth {tenths(later)} later."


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
    return pace + f" (which {'gains' if worth > 0 else 'costs'} {tenths(worth)} more)"


def _bonus_in_play(sheet: Sheet) -> bool:
    rules, outcomes = sheet.rules, box_outcomes(sheet.rules)
    most = sum([outcomes[n][-1][0] for n in sheet.open_numbers() if rules.boxes[n].upper])
    return sheet.upper_total < rules.threshold <= sheet.upper_total + most


def _explain_keep(keep: tuple[int, ...], rolls_left: int, values: RoundValues, to_win: bool) -> str:
    """Names the boxes that bring the most, in points or in wins, as best play goes on."""
    sheet, boxes = values.sheet, values.sheet.rules.boxes
    pays = box_pays(sheet.rules)
    hits, earned, wins = [0.0] * len(boxes), [0.0] * len(boxes), [0.0] * len(boxes)
    for number, roll, chance, worth in values.endings(keep, rolls_left):
        score = pays[number][roll]
        if sheet.filled & sheet.rules.five_alike_box and roll in FIVE_ALIKE:
            score = dict(sheet.options(ROLLS[roll]))[number]
        if score and worth:
            hits[number] += chance
            earned[number] += chance * score
            wins[number] += chance * worth
    brought = wins if to_win else earned
    aims = sorted([(-round(brought[n], 9), n) for n in range(len(boxes)) if hits[n]])[:2]
    opening = "Keeping " + spell(keep) if keep else "Throwing all five"
    if not aims:
        return opening + " leads to no score that helps."
    parts = [
        _aim(sheet, n, odds_of(sheet.rules, n, keep, rolls_left), earned[n] / hits[n])
        for _, n in aims
        if brought[n] >= _WORTH_A_MENTION * brought[aims[0][1]]
    ]
    return f"{opening} plays for {' or '.join(parts)}."


def _aim(sheet: Sheet, number: int, odds: float, mean: float) -> str:
    box, outcomes = sheet.rules.boxes[number], box_outcomes(sheet.rules)[number]
    pay = ("about " if len(outcomes) > 2 else "") + points_text(int(mean + 0.5 + _ROUNDING))
    if box.face and box.upper and _bonus_in_play(sheet):
        return f"{box.label} ({percent(odds)} for three or more, the pace for the bonus)"
    if box.face or outcomes[0][0] or not odds:
        return f"{box.label} ({pay})"
    if odds > 1 - _ROUNDING:
        return f"{box.label} (in hand, {pay})"
    return f"{box.label} ({percent(odds)} to make it, {pay})"
