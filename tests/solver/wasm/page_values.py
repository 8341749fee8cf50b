"""Runs in the worker: prints the solver's answers for each game in input.json."""

import json

from five_dice.core.coach.work import finish
from five_dice.core.errors import FiveDiceError
from five_dice.core.game.rules import Rules
from five_dice.core.text.position_text import read_position
from five_dice.solver.wasm.page_solver import PageSolver

with open("input.json") as file:
    games = json.load(file)
for game in games:
    host.limit = game.get("limit", 500000000)  # noqa: F821  (the worker provides it)
    rules = Rules(game["spec"])
    positions = [read_position(rules, text) for text in game["positions"]]
    try:
        solved = finish(PageSolver(host).solved(rules))  # noqa: F821
    except FiveDiceError as error:
        print(json.dumps({"error": str(error)}))
        continue
    answer = {"means": [solved.points.round(at.sheet).of_moves(at) for at in positions]}
    if "target" in game:
        sheets = [at.sheet for at in positions]
        chances = finish(solved.chances(game["target"], sheets, game.get("patient", False)))
        answer["solved"] = solved._solution.finder().entries_solved
        answer["first_round"], answer["further"] = chances.first_round, chances.can_go_further
        covered = [at for at in positions if chances.covers(at.sheet)]
        answer["chances"] = [chances.round(at.sheet).of_moves(at) for at in covered]
        answer["row"] = finish(solved.chance_rows(sheets[-3]))(sheets[-2])
        answer["levels"] = finish(solved.levels())
    print(json.dumps(answer))
