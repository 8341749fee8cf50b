"""Stands in for the browser around screens and the worker. It runs on both interpreters."""

import json

from five_dice.core.errors import FiveDiceError

_BETWEEN = "\x1e"


class Storage:
    """As a screen has it."""

    def __init__(self, texts=None):
        self.texts = {} if texts is None else texts
        self.keys_read = set()
        self.full = False

    def read(self, key):
        self.keys_read.add(key)
        return self.texts.get(key)

    def write(self, key, text):
        if not text:
            self.texts.pop(key, None)
        elif self.full:
            return False
        else:
            self.texts[key] = text
        return True


class WorkerStorage:
    """The same texts, as the worker has them."""

    def __init__(self, storage):
        self._storage = storage

    def read(self, start):
        items = [item for item in self._storage.texts.items() if item[0].startswith(start)]
        return _Settled(_BETWEEN.join([part for item in items for part in item]))

    def write(self, joined):
        parts = joined.split(_BETWEEN)
        each = [self._storage.write(parts[at - 1], parts[at]) for at in range(1, len(parts), 2)]
        return _Settled(all(each))


class _Settled:
    settled, trouble = True, ""

    def __init__(self, value):
        self.value = value


def reply_of(worker, name, fields):
    """{"answer": ...} or {"error": ...}, through the messages that the page sends."""
    fields = dict(fields)
    text = "\n" + fields.pop("text") if "text" in fields else ""
    worker.begin(0, name, json.dumps(fields) + text)
    while True:
        head, has_text, text = worker.step(0).partition("\n")
        reply = json.loads(head)
        if has_text:
            reply["answer"]["text"] = text
        if "progress" not in reply:
            return reply


def answer_of(worker, name, fields):
    reply = reply_of(worker, name, fields)
    if "error" in reply:
        raise FiveDiceError(reply["error"])
    return reply["answer"]
