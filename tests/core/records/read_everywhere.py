"""Prints the rounds of some typed games, or why they are refused, on CPython or MicroPython."""

import json

from five_dice.core.app.context import Context
from five_dice.core.errors import InputError
from five_dice.core.records.record import read_record
from five_dice.core.records.split_games import split_entries
from five_dice.core.records.write_record import rounds
from tests.harness import Storage, WorkerStorage

with open("input.json") as file:
    given = json.loads(file.read())
rule_sets = Context(given["built_in"], None, WorkerStorage(Storage())).rule_sets
for text in given["games"]:
    try:
        turn = read_record(split_entries(text)[0], rule_sets).turn
        print(json.dumps(rounds(turn.log, turn.position)))
    except InputError as error:
        print(json.dumps(str(error)))
