"""What each box can pay."""

from .dice import FACES, count_faces
from .lattice import ROLLS
from .rules import Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    _Result = TypeVar("_Result")

_COUNTS = [count_faces(roll) for roll in ROLLS]
_RULE_SETS_REMEMBERED = 16


def once_per_rules(work_out: "Callable[[Rules], _Result]") -> "Callable[[Rules], _Result]":
    results: dict[Rules, _Result] = {}

    def remembered(rules: Rules) -> "_Result":
        result = results.get(rules)  # in one step, since another thread may clear it
        if result is None:
            if len(results) >= _RULE_SETS_REMEMBERED:
                results.clear()
            result = results[rules] = work_out(rules)
        return result

    return remembered


@once_per_rules
def box_pays(rules: Rules) -> list[list[int]]:
    """By box and roll."""
    return [box.pays_each(_COUNTS) for box in rules.boxes]


@once_per_rules
def box_outcomes(rules: Rules) -> list[list[tuple[int, list[int]]]]:
    """For each box, what it can pay, lowest first, as (points, the rolls that pay them)."""
    outcomes = []
    for pays in box_pays(rules):
        rolls: dict[int, list[int]] = {}
        for place, points in enumerate(pays):
            rolls.setdefault(points, []).append(place)
        outcomes.append(sorted(rolls.items()))
    return outcomes


def joker_pay(rules: Rules, number: int, face: int) -> int:
    """What five of `face` pay in this box, as these rules' joker."""
    if rules.joker == "highest":
        return box_outcomes(rules)[number][-1][0]
    return rules.boxes[number].pays_as_if_met(face)


def possible_scores(rules: Rules, number: int, joker: bool = False) -> list[int]:
    scores = {points for points, _ in box_outcomes(rules)[number]}
    if joker:
        scores |= {joker_pay(rules, number, face) for face in FACES}
    return sorted(scores)


def highest_pays(rules: Rules) -> list[int]:
    joker = rules.joker != "none"
    return [possible_scores(rules, number, joker)[-1] for number in range(len(rules.boxes))]
