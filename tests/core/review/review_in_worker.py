"""Prints the review of each record, with every step. It runs as the page's worker does."""

import json

from five_dice.solver.wasm.page_solver import connect
from tests.harness import answer_of

with open("input.json") as file:
    given = json.loads(file.read())
worker = connect(given["built_in"], host, None)  # noqa: F821
for game in given["games"]:
    report = answer_of(worker, "review.report", game)
    steps = [
        answer_of(worker, "review.step", dict(game, number=number, winning=view > 0))
        for view in range(len(report["views"]))
        for number in range(report["steps"])
    ]
    answer_of(worker, "review.ranking", dict(game, number=0))
    print(json.dumps([report, steps]))
