"""Plays, stores, exports and imports, and prints each view. It runs on both interpreters."""

import json

from five_dice.core.app.game_door import connect
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.rules import Rules

with open("input.json") as file:
    given = json.loads(file.read())
specs = [choice["spec"] for choice in given["choices"]]
if "host" in globals():
    from five_dice.solver.wasm import page_solver

    door = page_solver.connect(json.dumps(specs), globals()["host"])
else:
    from five_dice.core.app.coach_door import CoachDoor
    from tests.desks import new_desk

    door = CoachDoor(new_desk())
state = [1]


def below(limit):
    state[0] = state[0] * 75 % 65537
    return state[0] % limit


def show(text):
    print(text)
    return json.loads(text)


def ask(name, **request):
    door.begin(0, name, json.dumps(request))
    while "progress" in json.loads(reply := door.step(0)):
        pass
    return show(reply).get("answer")


def play(choice):
    """Every few actions the page is loaded anew, from its stored session."""
    view = {"over": False, "store": {}}
    while not view["over"]:
        update = connect(json.dumps(choice), lambda: below(256))
        view = show(update(json.dumps({"do": "start", "stored": view["store"]})))
        for _ in range(25):
            box = view["boxes"][below(len(view["boxes"]))]["id"]
            action = {"do": ["hold", "roll", "hold", "take"][below(4)], "die": below(5), "box": box}
            if not view["over"]:
                view = show(update(json.dumps(action)))
    return show(update('{"do": "finished"}'))


items = [["game:00-damaged", "{"]]
for choice in given["choices"]:
    print(json.dumps([[box.pays(r) for box in Rules(choice["spec"]).boxes] for r in ROLLS[::5]]))
    items.append([f"game:{len(items):02}-x", play(choice)])
    ask("help.explain", rules=choice["spec"])

played = {key: "2026-12-25 18:30:00 UTC" for key, _ in items}
ask("progress.view", items=items, rules=specs[0], fingerprint=given["choices"][0]["fingerprint"])
backup = ask("progress.export", items=items, played=played)
for text in [backup["text"]] + given["records"]:
    ask("progress.plan_import", text=text, rules=specs[0], items=[])
