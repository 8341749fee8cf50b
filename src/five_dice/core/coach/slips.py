"""How the weaker computers err: by a next best move that a person might think right.

Such a keep plays for some open box, such a box is tempting for what it pays now, and neither
costs more than a share of what a round brings.
"""

from ..game.lattice import PLACE
from ..game.outcomes import box_outcomes, box_pays, once_per_rules
from ..game.position import Move, Position
from ..game.rules import Rules
from ..game.sheet import Sheet
from .ranking import Advice, Valuer, rank
from .walks import average

_SET = 3  # so many dice alike catch anyone's eye
_NEARLY_THE_BEST_KEEP = 0.75  # of what the best keep for the same box is expected to pay
_ROUNDING = 1e-9
_SURE = 1 - 1e-5  # above the chance of anything that five dice can miss


class Slips:
    """The chances of the second and the third plausible move, and the most that one may cost."""

    def __init__(self, second: float, third: float, share_of_round: float) -> None:
        self.second, self.third, self.share_of_round = second, third, share_of_round

    def costliest(self, rules: Rules, points: Valuer) -> float:
        return self.share_of_round * points.of_sheet(Sheet.empty(rules)) / len(rules.boxes)


SLIPS = {
    "casual": Slips(0.45, 0.55, 0.73),
    "club": Slips(0.58, 0.0, 0.55),
    "strong": Slips(0.26, 0.0, 0.27),
}


def best_or_slip(slips: Slips, position: Position, points: Valuer, drawn: float) -> Advice:
    ranked = rank(position, points)
    steps_down = (drawn < slips.second + slips.third) + (drawn < slips.third)
    costliest, chosen = slips.costliest(position.sheet.rules, points), ranked[0]
    for move in ranked[1:]:
        if not steps_down or move.loss > costliest:
            break
        if is_plausible(position, move, ranked[0]):
            chosen, steps_down = move, steps_down - 1
    return chosen


def is_plausible(position: Position, move: Move, best: Move) -> bool:
    sheet, rules = position.sheet, position.sheet.rules
    if move.keep is not None:
        numbers = sheet.next_numbers()
        return (
            holds_enough(move.keep, best.keep)
            and not any(breaks_hand(rules, n, position.dice, move.keep) for n in numbers)
            and any(move.keep in keeps_for(rules, n, position) for n in numbers)
        )
    pays = position.pays()
    points = pays[str(move.box)]
    if position.rolls_left and points < box_outcomes(rules)[rules.number_of[str(move.box)]][-1][0]:
        return False  # nobody gives up a throw that could still improve the box
    right = pays.get(str(best.box), 0)
    return points > right or right == 0


def holds_enough(keep: tuple[int, ...], best: tuple[int, ...] | None) -> bool:
    """Nobody throws good dice away for fewer, or breaks a hand that is made but for a set."""
    if best is None:
        return _is_set(keep)
    return len(keep) >= min(len(best), _SET)


def breaks_hand(rules: Rules, number: int, dice: tuple[int, ...], keep: tuple[int, ...]) -> bool:
    """Whether the dice make this box's hand, and the keep gives it up for less than a set."""
    chances = _chances_of_hands(rules)[number]
    if chances is None or _is_set(keep):
        return False
    made = chances[len(dice)][PLACE[tuple(sorted(dice))]] > _SURE
    return made and chances[len(keep)][PLACE[keep]] < _SURE


def _is_set(keep: tuple[int, ...]) -> bool:
    return len(keep) >= _SET and keep[0] == keep[-1]


def keeps_for(rules: Rules, number: int, position: Position) -> list[tuple[int, ...]]:
    """The keeps of someone who plays for this box: each die helps, and no set is split."""
    pays, dice = _pays_after_a_throw(rules)[number], position.dice

    def pay(keep: tuple[int, ...]) -> float:
        return pays[len(keep)][PLACE[keep]]

    def natural(keep: tuple[int, ...]) -> bool:
        for at, face in enumerate(keep):
            if pay(keep[:at] + keep[at + 1 :]) > pay(keep) - _ROUNDING:
                return False
            if keep.count(face) < dice.count(face) and (
                dice.count(face) >= _SET or pay(keep[: at + 1] + keep[at:]) > pay(keep) + _ROUNDING
            ):
                return False
        return True

    keeps = position.keeps()
    enough = _NEARLY_THE_BEST_KEEP * max([pay(k) for k in keeps + [tuple(sorted(dice))]])
    return [keep for keep in keeps if keep and pay(keep) >= enough - _ROUNDING and natural(keep)]


@once_per_rules
def _pays_after_a_throw(rules: Rules) -> list[list[list[float]]]:
    """By box, then by the size and the place of the handful that is kept."""
    rolls = [[float(points) for points in pays] for pays in box_pays(rules)]
    return [average(pays) + [pays] for pays in rolls]


@once_per_rules
def _chances_of_hands(rules: Rules) -> list[list[list[float]] | None]:
    """Likewise, the chance that a box pays. It is no hand if a pair or less makes sure of that."""
    rolls = [[float(points > 0) for points in pays] for pays in box_pays(rules)]
    chances = [average(paying) + [paying] for paying in rolls]
    return [None if max(each[_SET - 1]) > _SURE else each for each in chances]
