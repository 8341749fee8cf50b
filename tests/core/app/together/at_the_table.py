"""Plays a match and fills a pad, and prints each reply. It runs on CPython and on MicroPython."""

import json

from five_dice.core.app.match.screen import MatchScreen
from five_dice.core.app.pad.screen import PadScreen
from five_dice.core.app.screen import connect
from tests.harness import Storage

with open("rules.json") as file:
    RULES = {"spec": json.loads(file.read()), "text": ""}
SEATS = [{"name": name, "computer": None} for name in ("\u00c9mile", "\U0001f3b2 <b>", "")]
storage = Storage()
state = [1]


def below(limit):
    state[0] = state[0] * 75 % 65537
    return state[0] % limit


def send(update, do, **details):
    text = update(json.dumps(dict(details, do=do, now="today")))
    print(text)
    return json.loads(text).get("view")


def any_of(choices):
    return choices[below(len(choices))]


def open_box(sheet):
    return any_of([box["id"] for box in sheet["boxes"] if not box["filled"]])


def play_match():
    update = connect(MatchScreen, [], storage, lambda: below(256))
    send(update, "new", rules=RULES, seats=SEATS[:2], id="match")
    send(update, "take", box="chance")
    send(update, "join", player=SEATS[2])
    view = send(update, "leave", seat=1)
    while not view["over"]:
        send(update, "hold", die=below(5))
        view = send(update, "take", box=open_box(send(update, "roll")["board"]))
    send(connect(MatchScreen, [], storage, None), "open")


def fill_pad():
    update = connect(PadScreen, [], storage, None)
    send(update, "new", rules=RULES, seats=SEATS[:1], id="pad", every_throw=True)
    send(update, "join", player=SEATS[1])
    view = send(update, "target", target=200)
    while not view["over"]:
        face = 1 + below(6)
        for _ in range(5 * below(2)):
            send(update, "add", face=any_of([face, face, face, 6]))
        view = send(update, "box", box=open_box(view["sheet"]))
        if view["asking"]:
            choice = any_of(view["asking"]["choices"])
            view = send(update, "write", box=view["asking"]["box"], **choice)
        if not below(5):
            view = send(update, "undo")
    send(connect(PadScreen, [], storage, None), "open")
    send(update, "lobby")


play_match()
fill_pad()
print(json.dumps(sorted(storage.texts)))
