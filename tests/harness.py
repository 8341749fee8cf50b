"""Stands in for the browser around screens and the worker. It runs on both interpreters."""

import json

from five_dice.core.app.stored.formats import joined, parted
from five_dice.core.errors import FiveDiceError


class Storage:
    """As a screen has it."""

    def __init__(self, texts=None):
        self.texts = {} if texts is None else texts
        self.keys_read = set()
        self.full = False
        self.archived = {}  # the database
        self.archive_is = "working"  # or "full", or "blocked"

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

    def read(self, start, after, most):
        texts = self._storage.texts
        keys = sorted([key for key in texts if key.startswith(start) and key > after])
        return _Settled(joined({key: texts[key] for key in keys[: most or len(keys)]}))

    def write(self, texts):
        each = [self._storage.write(key, text) for key, text in parted(texts).items()]
        return _Settled(all(each))

    def release(self, texts):
        for key, text in parted(texts).items():
            if self._storage.texts.get(key) == text:
                del self._storage.texts[key]
        return _Settled(None)

    def scan(self, ranges, most, backwards):
        held, found = self._storage.archived, []
        if self._storage.archive_is == "blocked":
            return _Settled(None, "blocked")
        for low, high in parted(ranges).items():
            keys = [low] if low == high else [key for key in held if low < key < high]
            found += sorted(keys, reverse=backwards)[: most or len(keys)]
        return _Settled(joined({key: held[key] for key in found if key in held}))

    def commit(self, expected, writes):
        held = self._storage.archived
        if self._storage.archive_is != "working":
            return _Settled("refused")
        if any(held.get(key, "") != text for key, text in parted(expected).items()):
            return _Settled("overtaken")
        for key, text in parted(writes).items():
            held[key] = text
            if not text:
                del held[key]
        return _Settled("done")

    def clear(self):
        self._storage.archived.clear()
        return _Settled(None)

    def minutesAhead(self, _minute):
        return 60


class _Settled:
    settled = True

    def __init__(self, value, trouble=""):
        self.value, self.trouble = value, trouble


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


def export_with(ask):
    """As `static/pages/progress/backup.js` does."""
    parts = [ask("progress.export_part", first=True)]
    while not parts[-1]["said"]:
        parts.append(ask("progress.export_part", first=False))
    return {"text": "".join([part["text"] for part in parts]), "said": parts[-1]["said"]}


def import_with(ask, text, rules, time=1_800_000_000_000, lines_a_part=40):
    lines = text.replace("\r\n", "\n").split("\n")
    ask("progress.start_import", rules=rules, time=time, unique="x")
    for at in range(0, len(lines), lines_a_part):
        end = at + lines_a_part
        if not ask("progress.import_part", text="\n".join(lines[at:end]), last=end >= len(lines)):
            break
    return ask("progress.end_import")
