"""On MicroPython with the page's solver, prints each computer's move in the given positions."""

import json

from five_dice.core.app.model.sheet_fields import sheet_from
from five_dice.core.coach.computers import choose
from five_dice.core.coach.work import finish
from five_dice.core.game.rules import Rules
from five_dice.core.text.position_text import read_position
from five_dice.solver.wasm.page_solver import PageSolver

with open("input.json") as file:
    given = json.load(file)
rules = Rules(given["rules"])
solved = finish(PageSolver(host).solved(rules))  # noqa: F821
for name, position, rivals, drawn in given["questions"]:
    sheets = [sheet_from(rules, rival) for rival in rivals]
    work = choose(name, read_position(rules, position), sheets, solved, [drawn].pop)
    print(json.dumps(str(finish(work))))
