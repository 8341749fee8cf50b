"""Prints all that the core makes of some rule files. It runs on CPython and on MicroPython."""

import json

from five_dice.core.app.context import Context
from five_dice.core.app.stored.best_score import house_keys
from five_dice.core.app.worker import Worker
from five_dice.core.game.rules import Rules
from five_dice.core.text import letters
from tests.harness import Storage, WorkerStorage, reply_of

with open("input.json") as file:
    given = json.loads(file.read())
storage = Storage()
worker = Worker(Context(given["built_in"], None, WorkerStorage(storage)))


def ask(request, **fields):
    reply = reply_of(worker, request, fields)
    print(json.dumps(reply))
    return reply.get("answer")


for text in given["files"]:
    draft = ask("rules.start", text=text, name="h\u00e4user\x1b")
    if draft:
        ask("rules.check_boxes", boxes=draft["boxes"], shown=0)
        draft["levels"] = {"easy": "1", "normal": "2", "hard": "3"}
        storage.texts.clear()
        ask("rules.save", draft=draft, key="", unique="a")
        print(storage.texts["house-rules:a"])
        (kept,) = ask("rules.saved")
        ask("help.explain", rules=kept["rules"]["spec"])
        print(json.dumps(house_keys(Rules(kept["rules"]["spec"]))))
        ask("rules.check", draft=dict(draft, steps=[["63", "35"], ["71", "20"]]))

for char in given["characters"]:
    changed = [letters.lower(char), letters.capitalized(char + "A"), letters.tidy(char)]
    kinds = [letters.is_alphanumeric(char), letters.is_printable(char), letters.number_in(char)]
    print(json.dumps(changed + kinds))
