"""Practises through the worker's requests, as the page does."""

import json

import five_dice
from five_dice.core.app.progress.game_summary import summary_of
from five_dice.core.app.review.requests import reviewed
from five_dice.core.app.stored.finished_game import dump_game, read_game, with_summary
from five_dice.core.coach.work import finish
from five_dice.core.rulebook.fingerprint import fingerprint
from five_dice.core.text.notation import read_move
from five_dice.core.text.sentence import plain
from tests.folk_player import folk_move
from tests.games import play, record_text
from tests.workers import new_context, new_worker

DAY = 20_812  # 2026-12-25


def finished(seed, rules="five-dice", target=None, choose=folk_move):
    """A game by folk advice, as it is stored before its review."""
    game = play(choose, seed, rules)
    record, rules = record_text(game, target), game.sheet.rules
    return dump_game(record, game.total, target, False, rules.name, fingerprint(rules))


def summarised(stored):
    review = finish(reviewed(new_context(), read_game(stored).record))
    return with_summary(stored, summary_of(review))


class Learner:
    def __init__(self, games=(), stored=None, day=DAY, rules="five-dice"):
        self.texts = {f"game:{n}": game for n, game in enumerate(games)}
        self._ask = new_worker(self.texts)
        self.stored, self.day, self.rules = stored, day, five_dice.load_rules(rules)
        self.unreviewed = [key.removeprefix("game:") for key in self.ask("read_games")]

    @property
    def stored(self):
        return self.texts.get("practice")

    @stored.setter
    def stored(self, text):
        self.texts.pop("practice", None)
        self.texts |= {"practice": text} if text else {}

    def ask(self, name, **more):
        if name in ("home", "start"):
            more |= {"day": self.day, "rules": self.rules.spec}
        if name == "start":
            more = {"date": "2026-12-25", "seed": "seed"} | more
        return self._ask("practice." + name, **more)

    def act(self, do, **more):
        return self.ask("act", action={"do": do, **more})

    def make(self, view, move):
        """`move` is in the words of an answer: "Hold 4 4", "Roll all five" or "Fours for 8"."""
        board = view["puzzle"]["board"]
        for box in board["boxes"]:
            if move.startswith(box["label"] + " for "):
                return self.act("take", box=box["id"])
        wanted = [] if move == "Roll all five" else list(read_move(self.rules, move).keep)
        for place, die in enumerate(board["dice"]):
            if die["face"] in wanted:
                wanted.remove(die["face"])
                self.act("hold", die=place)
        return self.act("roll")

    def answers(self, **wanted):
        """Gives up on a whole run, and returns its views with their best moves."""
        seen, view = [], self.ask("start", **wanted)
        while view["puzzle"]:
            seen.append((view, plain(self.act("best")["puzzle"]["answer"]["move"])))
            view = self.act("next")
        return seen

    @property
    def state(self):
        return json.loads(self.stored)
