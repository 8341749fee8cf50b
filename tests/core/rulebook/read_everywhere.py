"""Prints all that the core makes of some rule files. It runs on CPython and on MicroPython."""

import json

from five_dice.core.app.coach_door import CoachDoor
from five_dice.core.app.desk import Desk
from five_dice.core.text import letters

with open("input.json") as file:
    given = json.loads(file.read())
door = CoachDoor(Desk(given["built_in"], None))


def ask(door_name, **request):
    door.begin(0, door_name, json.dumps(request))
    reply = door.step(0)
    print(reply)
    return json.loads(reply).get("answer")


for text in given["files"]:
    draft = ask("rules.start", text=text, name="h\u00e4user\x1b")
    if draft:
        ask("rules.check_boxes", boxes=draft["boxes"], shown=0)
        draft["levels"] = {"easy": "1", "normal": "2", "hard": "3"}
        stored = ask("rules.keep", draft=draft, key="", stored=[])["stored"]
        (kept,) = ask("rules.kept", stored=[["a", stored]])
        ask("help.explain", rules=kept["rules"]["spec"])

for char in given["characters"]:
    changed = [letters.lower(char), letters.capitalized(char + "A"), letters.tidy(char)]
    kinds = [letters.is_alphanumeric(char), letters.is_printable(char), letters.number_in(char)]
    print(json.dumps(changed + kinds))
