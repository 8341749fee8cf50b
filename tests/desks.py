"""The coach's door on CPython, with the library's solver behind it."""

import json

import five_dice
from five_dice.core.app.coach_door import CoachDoor
from five_dice.core.app.desk import Desk
from five_dice.core.errors import FiveDiceError
from five_dice.library.rule_sets import BUILT_IN
from five_dice.solver.tables import Tables


def new_desk():
    known = {}

    def solve(rules):
        yield from ()
        if rules not in known:
            known[rules] = Tables(rules)
        return known[rules]

    return Desk([five_dice.load_rules(name).spec for name in BUILT_IN], solve)


def new_coach():
    """A function that asks as the page does, through JSON: ask("review.report", record=text)."""
    door = CoachDoor(new_desk())

    def ask(name, /, **request):
        door.begin(0, name, json.dumps(request))
        while "progress" in (reply := json.loads(door.step(0))):
            pass
        if "error" in reply:
            raise FiveDiceError(reply["error"])
        return reply["answer"]

    return ask
