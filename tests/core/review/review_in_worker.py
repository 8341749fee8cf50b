"""Prints the review of each record, with every card. It runs as the page's worker does."""

import json

from five_dice.solver.wasm.page_solver import connect

with open("input.json") as file:
    given = json.loads(file.read())
door = connect(json.dumps(given["specs"]), host)  # noqa: F821


def ask(name, request):
    door.begin(0, name, json.dumps(request))
    while True:
        reply = json.loads(door.step(0))
        if "progress" not in reply:
            return reply["answer"]


for game in given["games"]:
    report = ask("review.report", game)
    numbers = range(len(report["decisions"]))
    cards = [ask("review.card", dict(game, number=number)) for number in numbers]
    print(json.dumps([report, cards]))
