"""Friends with a device each, who do what the challenge's page does."""

import base64
import json
import random
import zlib

import five_dice
from five_dice.core.app.challenge.screen import ChallengeScreen
from five_dice.core.app.screen import connect
from five_dice.site.python_bundles import built_in
from tests.core.app.progress.device import Device
from tests.games import random_game, record_text

NOW = "2026-12-25T18:30:00.000Z"


def packed(text, kind="challenge"):
    letters = base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()
    return f"{kind}.html#{kind}=1.{letters.rstrip('=')}"


def unpacked(address):
    return zlib.decompress(base64.urlsafe_b64decode(address.split("=1.")[1] + "==")).decode()


class Friend(Device):
    def __init__(self, name, seed=None):
        super().__init__()
        self.name, self.random = name, random.Random(seed or name)
        self.new_tab()

    def new_tab(self):
        byte = lambda: self.random.randrange(256)  # noqa: E731
        self.tab = connect(ChallengeScreen, built_in(), self.storage, byte)
        return self

    def do(self, do, tab=None, **details):
        self.shown = json.loads((tab or self.tab)(json.dumps({"do": do, "now": NOW, **details})))
        return self.shown

    def challenge(self, rules="five-dice", target=210):
        """Plays alone, and gives what the link holds."""
        game = random_game(self.random.random(), five_dice.load_rules(rules))
        self.total, self.record = game.total, record_text(game, target)
        return self.send()

    def send(self):
        return self.ask("challenge.start", record=self.record, name=self.name, now=NOW)["link"]

    def open(self, link=None, **saved):
        copies = self.ask("challenge.find", link=link, **saved)
        self.id = copies["challenge"]
        return self.do("open", **copies)

    def play(self, rounds=99):
        """Holds at random, with every roll."""
        if "invitation" in self.shown:
            self.do("begin", name=self.name)
        while rounds and "playing" in self.shown:
            while self.shown["playing"]["board"]["can_roll"]:
                for die in self.random.sample(range(5), 2):
                    self.do("hold", die=die)
                self.do("roll")
            boxes = self.shown["playing"]["board"]["boxes"]
            free = [box for box in boxes if not box["filled"] and box["points"] is not None]
            self.do("take", box=self.random.choice(free)["id"])
            rounds -= 1
        return self

    def answer(self, link):
        self.open(link)
        return self.play().ending["link"]

    @property
    def ending(self):
        return self.shown["ending"]

    @property
    def names(self):
        shown = self.shown.get("playing") or self.ending["card"]
        return [player["name"] for player in shown["players"]]

    @property
    def past(self):
        """The names in each past match."""
        found = self.ask("together.past_matches", most=20)["results"]
        return [sorted(player["name"] for player in match["standings"]) for match in found]
