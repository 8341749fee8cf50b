"""Why one move wins more often than another."""

from ..coach.solved import Chances
from ..coach.ties import CHANCE_TIE
from ..game.outcomes import box_outcomes
from . import needs
from .outlook import Outlook, endings, largest
from .point_reasons import in_brief
from .wording import amount, sentence, two_percents

_SAME_POINTS = 0.05
_MOST_CHANCE_OF_A_POINT = 0.04  # past this, the points do not account for the chance


def in_chance(better: Outlook, worse: Outlook, chances: Chances, past: bool) -> str:
    """The two chances and what was needed; then the points gained, or admitted as given up."""
    position = better.position
    sheet, values = position.sheet, chances.round(position.sheet)
    ours, theirs = values.of_move(position, better.move), values.of_move(position, worse.move)
    high, low = two_percents(ours, theirs)
    wins = "is a sure win" if ours >= 1 - CHANCE_TIE else f"wins {high} of the time"
    other = f"against {low} for {worse.name}" if theirs > 1e-12 else f"and {worse.name} cannot win"
    need = f"you {'needed' if past else 'need'} {needs.way_to_target(sheet, chances.target)}"
    opening = sentence(f"{need}: {better.name} {wins}, {other}")
    given_up = worse.total - better.total
    if given_up <= -_SAME_POINTS:
        if sheet.rounds_left == 1:
            return opening
        beyond_points = ours - theirs > -given_up * _MOST_CHANCE_OF_A_POINT
        if beyond_points and better.after is not None and worse.after is not None:
            left = needs.left_to_score(better.after, chances.target)
            if left:
                return opening + " " + sentence(f"it leaves you {left}")
        return opening + " " + in_brief(better, worse)
    price = "it averages about the same"
    if given_up >= _SAME_POINTS:
        price = f"it gives up {amount(given_up)} point{'s' * (amount(given_up) != '1')} on average"
    if is_safer(better.move.keep is None, worse.move.keep is None, ours, theirs):
        return opening + " " + sentence(f"{price}, but is safer")
    stake = _stake(better, worse, chances)
    call = f"the target {'called' if past else 'calls'} for a gamble{stake and ' on ' + stake}"
    return opening + " " + sentence(f"{price}, but {call}")


def is_safer(better_stops: bool, worse_stops: bool, ours: float, theirs: float) -> bool:
    """Whether a move that trades points for chance guards a lead, or else is a gamble."""
    if ours >= 1 - CHANCE_TIE or (better_stops and not worse_stops):
        return True
    return ours >= 0.5 and theirs > 1e-12


def _stake(better: Outlook, worse: Outlook, chances: Chances) -> str:
    """What the gamble is on, where one thing stands out."""
    position = better.position
    sheet, rules = position.sheet, position.sheet.rules
    if sheet.rounds_left == 1:
        return ""  # what was needed has said it
    parts = better.less(worse)
    if parts["bonus"] > max(parts["now"], parts["later"], 0.5):
        return "the bonus"
    if better.move.keep is None:
        number = worse.number
    else:
        gains = [0.0] * len(rules.boxes)
        for sign, side in ((1, better), (-1, worse)):
            for box, points, chance, after in endings(position, side.move, chances):
                gains[box] += sign * chance * chances.of_sheet(after) if points else 0.0
        number = largest(gains) if max(gains) > 0 else None
    if number is None:
        return ""
    named = rules.boxes[number]
    if named.face or box_outcomes(rules)[number][0][0]:
        return f"a good score in {named.label}"
    return named.label
