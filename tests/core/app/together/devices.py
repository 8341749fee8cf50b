"""A device's store, with tabs that talk to the core through JSON, as the pages do."""

import itertools
import json
import random
from datetime import UTC, datetime, timedelta

import five_dice
from five_dice.core.app.match.screen import MatchScreen
from five_dice.core.app.pad.screen import AdvisorScreen, PadScreen
from five_dice.core.app.screen import connect
from five_dice.core.rulebook.rule_sets import house_text
from five_dice.site.python_bundles import built_in
from tests.harness import Storage
from tests.workers import new_worker

START = datetime(2026, 1, 1, tzinfo=UTC)


def seats(*names):
    computers = ("casual", "club", "strong", "champion")
    return [{"name": name, "computer": name if name in computers else None} for name in names]


class Device(Storage):
    def __init__(self, **stored):
        super().__init__(stored)
        self.stored = stored
        self.clock = itertools.count()

    def _open(self, screen, seed=0):
        source = random.Random(seed)
        return Tab(self, connect(screen, built_in(), self, lambda: source.randrange(256)))

    def now(self):
        """Its clock counts seconds."""
        return f"{START + timedelta(seconds=next(self.clock)):%Y-%m-%dT%H:%M:%S}.000Z"

    def tonight(self):
        time = 1000 * (int(START.timestamp()) + next(self.clock))
        return new_worker(storage=self)("together.tonight", time=time)

    def past(self, most=100, before=""):
        return new_worker(storage=self)("together.past_matches", most=most, before=before)

    def match(self, seed=0):
        return self._open(MatchScreen, seed)

    def pad(self):
        return self._open(PadScreen)

    def advisor(self):
        return self._open(AdvisorScreen)


class Tab:
    def __init__(self, device, update):
        self._device, self._update = device, update
        self.do("open")

    def do(self, do, **details):
        now = self._device.now()
        self.reply = json.loads(self._update(json.dumps({"do": do, "now": now, **details})))
        self.view = self.reply.get("view")
        return self.view

    def start(self, *names, rules="five-dice", **details):
        self.rules = five_dice.load_rules(rules) if isinstance(rules, str) else rules
        choice = {"spec": self.rules.spec, "text": house_text(self.rules)}
        match_id = f"match {next(self._device.clock)}"
        self.do("new", seats=seats(*names or [""]), rules=choice, id=match_id, **details)
        return self

    @property
    def lobby(self):
        self.do("lobby")
        return self.reply["lobby"] | self._device.past()

    @property
    def totals(self):
        return [player["total"] for player in self.view["players"]]

    def take_any(self):
        boxes = self.view["board"]["boxes"]
        box = next(box["id"] for box in boxes if not box["filled"] and box["points"] is not None)
        return self.do("decide" if self.view["computer"] else "take", box=box)

    def play_out(self):
        while not self.view["over"]:
            self.take_any()
        return self

    def tap_in(self, dice):
        for face in dice:
            self.do("add", face=int(face))
        return self.view

    def write(self, box, points, joker=False, **details):
        return self.do("write", box=box, points=points, joker=joker, **details)

    def offered(self, box, copied=False, **details):
        choices = self.do("box", box=box, **details)["asking"]["choices"]
        return [choice["text"] for choice in choices if choice["copied"] == copied]

    def join(self, name):
        return self.do("join", player=seats(name)[0])

    @property
    def dice(self):
        return "".join(str(die["face"]) for die in self.view["dice"] if die["face"])


def damaged_copies(text):
    """The stored text with each of its values in turn replaced by something else."""

    def changed(value):
        yield from (None, 1.0, 10**400, -1, "x", [], {}, True)
        if isinstance(value, dict):
            for key in value:
                yield from (value | {key: other} for other in changed(value[key]))
        elif isinstance(value, list):
            for at in sorted({0, len(value) - 1} if value else ()):
                yield from ([*value[:at], new, *value[at + 1 :]] for new in changed(value[at]))

    return [json.dumps(value) for value in changed(json.loads(text))]
