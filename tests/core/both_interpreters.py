"""Exercises the whole core, and prints each view. It runs on CPython and on MicroPython."""

import json

from five_dice.core.app.coach_door import CoachDoor
from five_dice.core.app.desk import Desk
from five_dice.core.app.game_door import connect
from five_dice.core.coach.small_table import SmallTable
from five_dice.core.game.lattice import ROLLS
from five_dice.core.game.rules import Rules

with open("input.json") as file:
    given = json.loads(file.read())
with open("table.bin", "rb") as file:
    table = SmallTable(Rules(json.loads(given["rules"][0])), file.read())


def solve(_rules):
    yield from ()
    return table


door = CoachDoor(Desk([json.loads(spec) for spec in given["rules"]], solve))
state = [1]


def below(limit):
    state[0] = state[0] * 75 % 65537
    return state[0] % limit


def show(text):
    print(text)
    return json.loads(text)


def ask(name, **request):
    door.begin(0, name, json.dumps(request))
    return show(door.step(0)).get("answer")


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

stored = [ask("progress.costs", stored=play(given["rules"][0])["store"]["game"]) for _ in range(2)]
summary = ask("progress.summary", items=[["a", stored[0]], ["b", "{"], ["c", stored[1]]])
ask(
    "progress.import_games",
    text=ask("progress.export_games", games=[dict(g, played="") for g in summary["games"]]),
)
for text in given["records"]:
    ask("progress.import_games", text=text)
    for number in range(len((ask("review.report", record=text) or {}).get("decisions", []))):
        ask("review.card", record=text, number=number)

advice = ask("pad.update", action={"do": "start"}, stored="[]")
while not advice["over"]:
    action = {"do": "add", "face": below(6) + 1}
    if advice["moves"]:
        action = {"do": "move", "move": advice["moves"][0]["move"]}
    advice = ask("pad.update", action=action)
