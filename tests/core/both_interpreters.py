"""Exercises the whole core, and prints each view. It runs on CPython and on MicroPython."""

import json

from five_dice.core.app.coach_door import Desk
from five_dice.core.app.game_door import connect
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.rules import Rules

with open("input.json") as file:
    given = json.loads(file.read())
desk = Desk(given["rules"][0])
with open("table.bin", "rb") as file:
    desk.use_table(file.read())
state = [1]


def below(limit):
    state[0] = state[0] * 75 % 65537
    return state[0] % limit


def show(text):
    print(text)
    return json.loads(text)


def ask(**request):
    return show(desk.answer(json.dumps(request))).get("answer")


def play(rules):
    """Every few actions the page is loaded anew, from its stored session."""
    view = {"over": False, "store": {}}
    while not view["over"]:
        update = connect(rules, lambda: below(256))
        view = show(update(json.dumps({"do": "start", "stored": view["store"]})))
        for _ in range(25):
            box = view["boxes"][below(len(view["boxes"]))]["id"]
            action = {"do": ["hold", "roll", "hold", "take"][below(4)], "die": below(5), "box": box}
            if not view["over"]:
                view = show(update(json.dumps(action)))
    return view


for spec in given["rules"]:
    print(
        json.dumps(
            [[box.pays(roll) for box in Rules(json.loads(spec)).boxes] for roll in ROLLS[::5]]
        )
    )
    play(spec)

stored = [ask(ask="costs", stored=play(given["rules"][0])["store"]["game"]) for _ in range(2)]
summary = ask(ask="progress", items=[["a", stored[0]], ["b", "{"], ["c", stored[1]]])
ask(ask="import", text=ask(ask="export", games=[dict(g, played="") for g in summary["games"]]))
for text in given["records"]:
    ask(ask="import", text=text)
    for number in range(len((ask(ask="review", record=text) or {}).get("decisions", []))):
        ask(ask="card", record=text, number=number)

advice = ask(ask="advisor", action={"do": "start"}, stored="[]")
while not advice["over"]:
    action = {"do": "add", "face": below(6) + 1}
    if advice["moves"]:
        action = {"do": "move", "move": advice["moves"][0]["move"]}
    advice = ask(ask="advisor", action=action)
