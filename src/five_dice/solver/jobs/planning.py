"""Turns a rule set into a `Plan`, and makes the working memory that goes with it."""

from ...core.game.dice import DICE, FACES
from ...core.game.lattice import FIVE_ALIKE
from ...core.game.outcomes import box_outcomes, highest_pays, joker_pay
from ...core.game.rules import Rules
from .shapes import ENDING_COLUMNS, NAMED, NODES, ROLL_COUNT, Plan, Scratch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .machine import Machine


def make_plan(rules: Rules, machine: "Machine") -> Plan:
    rolls, outcomes, first_outcome = list(FIVE_ALIKE), [], [0]
    for box in box_outcomes(rules):
        for points, paying in box:
            # The five alikes are the first rolls, so they come first here too.
            alike = len([roll for roll in paying[: len(FACES)] if roll < len(FACES)])
            outcomes += [points, len(rolls), len(rolls) + alike, len(rolls) + len(paying)]
            rolls += paying
        first_outcome.append(len(outcomes) // 4)

    jokers, five_alike_pay = [], []
    for face in FACES if rules.five_alike_box else ():
        choices, needed = rules.joker_terms(face)
        jokers += (choices + [0, 0])[:3] + [needed]
        five_alike_pay += [box.pays((face,) * DICE) for box in rules.boxes]
        five_alike_pay += [joker_pay(rules, number, face) for number in range(len(rules.boxes))]

    boxes, totals, uppers = len(rules.boxes), rules.threshold + 1, rules.upper_boxes + 1
    plan = Plan(
        boxes=boxes,
        upper_boxes=rules.upper_boxes,
        throws=rules.throws,
        forced_order=int(rules.forced_order),
        threshold=rules.threshold,
        extra_bonus=rules.extra_bonus,
        five_alike_box=rules.five_alike_box,
        scored_bit=rules.scored_bit,
        bonus_at=machine.filled("q", [rules.bonus_at(total) for total in range(totals)]),
        first_outcome=machine.filled("q", first_outcome),
        outcomes=machine.filled("q", outcomes, 4),
        rolls=machine.filled("H", rolls),
        jokers=machine.filled("q", jokers, 4),
        five_alike_pay=machine.filled("q", five_alike_pay, 2, boxes),
        highest_pay=machine.filled("q", highest_pays(rules)),
        sheets=machine.zeros("q", (1 << boxes) + rules.scored_bit // 2),
        first_sheet=machine.zeros("q", boxes + 2),
        first_state=machine.zeros("q", (1 << boxes) + rules.scored_bit),
        bucket_counts=machine.zeros("q", uppers),
        bucket_of=machine.zeros("B", uppers, totals),
        upper_of=machine.zeros("B", uppers, totals),
    )
    machine.call("states.lay_out_states", plan, machine.zeros("B", uppers, totals))
    return plan


def layers_of(plan: Plan, machine: "Machine") -> "list[tuple[Any, int, int]]":
    """For none filled, one filled and so on: the sheets, their first state and their states."""
    ends, sheets = machine.numbers(plan.first_sheet), machine.numbers(plan.sheets)
    first_state, last = machine.numbers(plan.first_state), len(plan.sheets) - 1
    firsts = [first_state[sheets[ends[layer]]] for layer in range(plan.boxes + 1)]
    firsts.append(first_state[sheets[last]] + 1)  # a full sheet has one state
    return [
        (plan.sheets[ends[n] : ends[n + 1]], firsts[n], firsts[n + 1] - firsts[n])
        for n in range(plan.boxes + 1)
    ]


def most_endings(plan: Plan) -> int:
    return len(plan.outcomes) + len(FACES) * plan.boxes


def new_scratch(plan: Plan, machine: "Machine") -> Scratch:
    rows = most_endings(plan)
    return Scratch(
        endings=machine.zeros("q", rows, ENDING_COLUMNS),
        worths=machine.zeros("f", (rows + 1) * machine.lanes),
        plane=machine.zeros("f", NODES * machine.lanes),
        named=machine.zeros("H", ROLL_COUNT, NAMED + 1),
        rest=machine.zeros("H", ROLL_COUNT * plan.boxes + 2, 2),
        floors=machine.zeros("H", plan.boxes + 1),
    )


def new_values(plan: Plan, machine: "Machine") -> "Any":
    """Room for the value of every move in a round, as `kernels.moves` lays them out."""
    return machine.zeros("f", plan.throws, (NODES + most_endings(plan)) * machine.lanes)
