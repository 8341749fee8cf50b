"""A device's store, and what the progress page does with it."""

import itertools

import five_dice
from five_dice.core.app.stored.finished_game import dump_game
from five_dice.core.rulebook.fingerprint import fingerprint
from tests.games import record_text
from tests.workers import new_worker

_clock = itertools.count(1)


class Device:
    def __init__(self, items=(), rules="five-dice"):
        self.items = dict(items)
        self.rules = five_dice.load_rules(rules)
        self.ask = new_worker(self.items)

    def keep(self, text):
        key = f"game:{next(_clock):014}-x"
        self.items[key] = text
        return key

    def finish(self, game, target=None):
        rules, record = game.sheet.rules, record_text(game, target)
        return self.keep(
            dump_game(record, game.total, target, False, rules.name, fingerprint(rules))
        )

    def summarise(self, key, **options):
        assert self.ask("progress.summarise", key=key, **options)

    def view(self, shown=""):
        named = {"rules": self.rules.spec, "fingerprint": fingerprint(self.rules)}
        return self.ask("progress.view", shown=shown, **named)

    def export(self):
        played = dict.fromkeys(self.items, "2026-12-25 18:30:00 UTC")
        return self.ask("progress.export", played=played)

    def bring_in(self, text):
        plan = self.ask("progress.plan_import", text=text, rules=self.rules.spec)
        for game in plan["games"]:
            if game["key"]:
                self.items[game["key"]] = game["store"]
            else:
                self.keep(game["store"])
        self.items.update(plan["writes"])
        return plan

    def notes_on(self, text):
        return [note["text"] for note in self.bring_in(text)["notes"]]
