"""The odds of making each box's pattern, for a player who goes all out for it."""

from ..game.dice import DICE
from ..game.lattice import PLACE
from ..game.outcomes import box_pays, once_per_rules
from ..game.rules import Rules
from .walks import average, best_keeps

PACE = 3  # of each face earn the usual bonus


def pace_points(rules: Rules, number: int) -> int:
    """What three of its face pay in the box of a face; 0 in any other."""
    box = rules.boxes[number]
    return box.face and box.pays((box.face,) * PACE + (box.face % 6 + 1,) * (DICE - PACE))


@once_per_rules
def all_odds(rules: Rules) -> list[list[list[list[float]]]]:
    """By box, rolls left, size of the keep and its place. A face's pattern is the pace."""
    by_box = []
    for number, pays in enumerate(box_pays(rules)):
        least = max(1, pace_points(rules, number))
        made = [float(points >= least) for points in pays]
        keeps = [average(made)]
        for _ in range(rules.throws - 2):
            keeps.append(average(best_keeps(keeps[-1], made)[0]))
        by_box.append(keeps)
    return by_box


def odds_of(rules: Rules, number: int, keep: tuple[int, ...], rolls_left: int) -> float:
    return all_odds(rules)[number][rolls_left - 1][len(keep)][PLACE[keep]]
