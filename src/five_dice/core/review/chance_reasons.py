"""Why one move wins more often than another."""

from ..coach.solved import Chances
from ..coach.ties import CHANCE_TIE
from ..game.outcomes import box_outcomes
from . import needs
from .bonus_evidence import bonus_count
from .outlook import Outlook, endings, largest
from .point_reasons import in_brief
from .wording import amount, first_that_fits, two_percents

_SAME_POINTS = 0.05
_MOST_CHANCE_OF_A_POINT = 0.04  # past this, the points do not account for the chance
_FEW_ROUNDS = 4  # with more to go, what is needed says little
_FOR_THE_BONUS = 0.5  # points that show a move to be playing for it


def in_chance(better: Outlook, worse: Outlook, chances: Chances, past: bool) -> str:
    """The two chances and what was needed; then the points gained, or admitted as given up."""
    position = better.position
    sheet, values = position.sheet, chances.round(position.sheet)
    ours, theirs = values.of_move(position, better.move), values.of_move(position, worse.move)
    high, low = two_percents(ours, theirs)
    wins = "is a sure win" if ours >= 1 - CHANCE_TIE else f"wins {high} of the time"
    other = f"against {low} for {worse.name}" if theirs > 1e-12 else f"and {worse.name} cannot win"
    need = f"you {'needed' if past else 'need'} {needs.way_to_target(sheet, chances.target)}"
    odds = f"{better.name} {wins}, {other}"
    why, full = _why(better, worse, chances, ours, theirs), f"{need}: {odds}"
    shorter = odds if sheet.rounds_left > _FEW_ROUNDS else full
    return first_that_fits((full, why), (shorter, why), (shorter.replace(" of the time", ""), why))


def _why(better: Outlook, worse: Outlook, chances: Chances, ours: float, theirs: float) -> str:
    last_round, given_up = better.position.sheet.rounds_left == 1, worse.total - better.total
    if given_up <= -_SAME_POINTS:
        if last_round:
            return ""
        beyond_points = ours - theirs > -given_up * _MOST_CHANCE_OF_A_POINT
        if beyond_points and better.after is not None and worse.after is not None:
            left = needs.left_to_score(better.after, chances.target)
            if left:
                return f"it leaves you {left}"
        return in_brief(better, worse)
    price = "it averages about the same"
    if given_up >= _SAME_POINTS:
        price = f"it gives up {amount(given_up)} point{'s' * (amount(given_up) != '1')} on average"
    for_bonus = not last_round and better.bonus - worse.bonus > _FOR_THE_BONUS
    count = bonus_count(better, worse).split(",")[0] if for_bonus else ""
    if is_safer(better.move.keep is None, worse.move.keep is None, ours, theirs):
        return f"{price}, but is safer" + (count and ": " + count)
    if count:
        return f"{price}, but is a gamble: {count}"
    stake = _stake(better, worse, chances)
    return f"{price}, but {'gambles on ' + stake if stake else 'is the better gamble'}"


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
    if parts["bonus"] > max(parts["now"], parts["later"], _FOR_THE_BONUS):
        return "the bonus"
    if better.move.keep is None:
        return "" if worse.number is None else f"keeping {worse.label(worse.number)} open for later"
    gains = [0.0] * len(rules.boxes)
    for sign, side in ((1, better), (-1, worse)):
        for box, points, chance, after in endings(position, side.move, chances):
            gains[box] += sign * chance * chances.of_sheet(after) if points else 0.0
    if max(gains) <= 0:
        return ""
    number = largest(gains)
    named = rules.boxes[number]
    if named.face or box_outcomes(rules)[number][0][0]:
        return f"a good score in {named.label}"
    return named.label
