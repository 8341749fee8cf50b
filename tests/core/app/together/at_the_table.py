"""Plays a match and fills a pad, and prints each reply. It runs on CPython and on MicroPython."""

import json

from five_dice.core.app.pad import pad_door
from five_dice.core.app.together import match_door

with open("rules.json") as file:
    RULES = {"spec": json.loads(file.read()), "text": ""}
SEATS = [{"name": name, "computer": None} for name in ("\u00c9mile", "\U0001f3b2 <b>", "")]
stored = {}
state = [1]


def below(limit):
    state[0] = state[0] * 75 % 65537
    return state[0] % limit


def read(key):
    return stored.get(key, "")


def write(key, text):
    stored[key] = text
    return True


def send(door, do, **details):
    text = door(json.dumps(dict(details, do=do, now="today")))
    print(text)
    return json.loads(text).get("view")


def any_of(choices):
    return choices[below(len(choices))]


def open_box(sheet):
    return any_of([box["id"] for box in sheet["boxes"] if not box["filled"]])


def play_match():
    door = match_door.connect(read, write, lambda: below(256))
    view = send(door, "new", rules=RULES, seats=SEATS, id="match")
    while not view["over"]:
        send(door, "hold", die=below(5))
        view = send(door, "take", box=open_box(send(door, "roll")["board"]))
    send(match_door.connect(read, write, None), "open")


def fill_pad():
    door = pad_door.connect(read, write)
    view = send(door, "new", rules=RULES, seats=SEATS[:2], id="pad", every_throw=True)
    while not view["over"]:
        face = 1 + below(6)
        for _ in range(5 * below(2)):
            send(door, "add", face=any_of([face, face, face, 6]))
        view = send(door, "box", box=open_box(view["sheet"]))
        if view["asking"]:
            choice = any_of(view["asking"]["choices"])
            view = send(door, "write", box=view["asking"]["box"], **choice)
        if not below(5):
            view = send(door, "undo")
    send(pad_door.connect(read, write), "open")
    send(door, "lobby")


play_match()
fill_pad()
