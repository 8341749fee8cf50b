"""A device's storage, and what the progress page does with it."""

import itertools

import five_dice
from five_dice.core.app.stored.finished_game import dump_game
from five_dice.core.rulebook.fingerprint import fingerprint
from tests.games import record_text
from tests.harness import export_with, import_with
from tests.workers import new_worker

NOW = 1_800_000_000_000
_clock = itertools.count(1)


class Device:
    def __init__(self, items=(), rules="five-dice"):
        self.rules = five_dice.load_rules(rules)
        self.ask = new_worker(dict(items))
        self.storage = self.ask.storage

    @property
    def items(self):
        """All that is stored, wherever it lies, without the indexes and tallies."""
        archived = self.storage.archived.items()
        whole = {key: text for key, text in archived if key.startswith(("game:", "past-match:"))}
        return whole | self.storage.texts

    def keep(self, text):
        key = f"game:{next(_clock):014}-x"
        self.storage.texts[key] = text
        return key

    def finish(self, game, target=None):
        rules, record = game.sheet.rules, record_text(game, target)
        return self.keep(
            dump_game(record, game.total, target, False, rules.name, fingerprint(rules))
        )

    def summarise(self, key):
        assert self.ask("progress.summarise", key=key)

    def view(self, shown="", before=""):
        named = {"rules": self.rules.spec, "fingerprint": fingerprint(self.rules)}
        return self.ask("progress.view", shown=shown, before=before, **named)

    def export(self):
        return export_with(self.ask)

    def bring_in(self, text):
        return import_with(self.ask, text, self.rules.spec, NOW + next(_clock))

    def notes_on(self, text):
        return [note["text"] for note in self.bring_in(text)["notes"]]
