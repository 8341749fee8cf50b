"""Plays, stores, exports and imports, and prints each view. It runs on both interpreters."""

import json

from five_dice.core.app.screen import connect
from five_dice.core.app.solo.screen import SoloScreen
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.rules import Rules
from tests.harness import Storage, WorkerStorage, answer_of, export_with, import_with

with open("input.json") as file:
    given = json.loads(file.read())
choices = [json.loads(text) for _, text in given["built_in"]]
storage = Storage({"game:00-damaged": "{"})
if "host" in globals():
    from five_dice.solver.wasm import page_solver

    worker = page_solver.connect(given["built_in"], globals()["host"], WorkerStorage(storage))
else:
    from five_dice.core.app.worker import Worker
    from tests.workers import new_context

    worker = Worker(new_context(storage))
state = [1]


def below(limit):
    state[0] = state[0] * 75 % 65537
    return state[0] % limit


def show(text):
    print(text)
    return json.loads(text)


def ask(name, **fields):
    return show(json.dumps(answer_of(worker, name, fields)))


def play(choice):
    """Every few actions the page is loaded anew, from its stored session."""
    view, stamp = {"over": False}, {"time": len(storage.texts), "id": "x"}
    storage.write("session", "")
    while not view["over"]:
        update = connect(SoloScreen, given["built_in"], storage, lambda: below(256))
        view = show(update(json.dumps({"do": "start", "rules": choice})))
        for _ in range(25):
            box = view["boxes"][below(len(view["boxes"]))]["id"]
            action = {"do": ["hold", "roll", "hold", "take"][below(4)], "die": below(5), "box": box}
            if not view["over"]:
                view = show(update(json.dumps(dict(action, **stamp))))
    show(storage.texts[view["saved"][0]])


for choice in choices:
    print(json.dumps([[box.pays(r) for box in Rules(choice["spec"]).boxes] for r in ROLLS[::5]]))
    play(choice)
    ask("help.explain", rules=choice["spec"])

usual = choices[0]["spec"]
ask("progress.view", rules=usual, fingerprint=choices[0]["fingerprint"])
backup = export_with(ask)
storage.texts.clear()
storage.archived.clear()
for text in [backup["text"]] + given["records"]:  # some are refused
    import_with(ask, text, usual)
ask("progress.view", rules=usual, fingerprint=choices[0]["fingerprint"])
