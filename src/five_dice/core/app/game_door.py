"""The game page's door into the core: JSON text in, JSON text out.

Besides the solo game's actions it answers {"do": "best-key"} with the key of these rules' best
score, {"do": "record"} with the game so far, and {"do": "finished"} with the game as it is kept.
"""

import json

from ..game.dice import fair_die
from ..game.rules import Rules
from .solo.solo_game import App
from .stored.best_score import best_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def connect(choice_json: str, random_byte: "Callable[[], int]") -> "Callable[[str], str]":
    """The choice of rules has their "spec" and "fingerprint", and for house rules their "text"."""
    choice = json.loads(choice_json)
    rules, fingerprint = Rules(choice["spec"]), choice["fingerprint"]
    app = App(rules, rules.named_levels, lambda: fair_die(random_byte), choice["text"])

    def finished() -> str:
        from .stored.finished_game import dump_game  # not needed for the first dice

        total = app.turn.sheet.total
        return dump_game(app.record(), total, app.target, False, rules.name, fingerprint)

    texts = {"best-key": lambda: best_key(fingerprint), "record": app.record, "finished": finished}

    def answer(action_json: str) -> str:
        action = json.loads(action_json)
        return json.dumps(texts[action["do"]]() if action["do"] in texts else app.update(action))

    return answer
