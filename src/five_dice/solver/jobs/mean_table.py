"""The points still to come from every state: solved from the full sheet back, and read."""

from ...core.game.rules import Rules
from ...core.game.sheet import Sheet
from ...core.language import tr
from .machine import Layers
from .planning import layers_of, new_scratch
from .room import check_room
from .shapes import NAMED, ROLL_COUNT, MeanScratch, Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...core.coach.work import Work
    from .machine import Machine


def solve_means(rules: Rules, plan: Plan, machine: "Machine") -> "Work[Any]":
    layers = layers_of(plan, machine)
    count = layers[-1][1] + layers[-1][2] + machine.lanes
    check_room(machine, 4 * count, "the table of expected totals")
    means = machine.zeros("f", count)
    each = [(sheets, states // machine.lanes + len(sheets)) for sheets, _, states in layers[:-1]]
    to_solve = Layers(tr("Solving {rules}", rules=rules.name), each[::-1])
    yield from machine.share_out(
        "means.solve_means", to_solve, lambda: _new_scratch(plan, machine), plan, means
    )
    return means


def _new_scratch(plan: Plan, machine: "Machine") -> MeanScratch:
    shape = len(plan.outcomes), plan.threshold + 1 + machine.lanes
    named = machine.zeros("H", ROLL_COUNT, NAMED + 1)
    return MeanScratch(
        new_scratch(plan, machine), named, machine.zeros("B", *shape), machine.zeros("f", *shape)
    )


def state_of(sheet: Sheet, bucket_of: "Sequence[int]") -> tuple[int, int]:
    """The sheet's number and its bucket, as `shapes` defines them."""
    rules = sheet.rules
    upper = min(sheet.upper_total, rules.threshold)
    bucket = bucket_of[(sheet.filled & rules.upper_boxes) * (rules.threshold + 1) + upper]
    return sheet.marks, bucket


class MeanTable:
    def __init__(
        self, means: "Sequence[float]", first_state: "Sequence[int]", bucket_of: "Sequence[int]"
    ) -> None:
        self.means, self.first_state, self.bucket_of = means, first_state, bucket_of

    def expected_total(self, sheet: Sheet) -> float:
        number, bucket = state_of(sheet, self.bucket_of)
        return sheet.total + float(self.means[self.first_state[number] + bucket])

    def without_bonus(self, sheet: Sheet) -> float:
        return float(self.means[self.first_state[state_of(sheet, self.bucket_of)[0]]])
