"""Prints the review of each record, with every card. It runs as the page's worker does."""

import json

from five_dice.solver.wasm.page_solver import connect
from tests.harness import answer_of

with open("input.json") as file:
    given = json.loads(file.read())
worker = connect(given["built_in"], host, None)  # noqa: F821
for game in given["games"]:
    report = answer_of(worker, "review.report", game)
    numbers = range(len(report["decisions"]))
    cards = [answer_of(worker, "review.card", dict(game, number=number)) for number in numbers]
    print(json.dumps([report, cards]))
