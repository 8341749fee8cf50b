"""The game page's door into the core: JSON text in, JSON text out."""

import json

from ..game.dice import fair_die
from ..game.rules import Rules
from .solo.solo_game import App

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def connect(rules_json: str, random_byte: "Callable[[], int]") -> "Callable[[str], str]":
    rules = Rules(json.loads(rules_json))
    app = App(rules, rules.named_levels, lambda: fair_die(random_byte))
    return lambda action: json.dumps(app.update(json.loads(action)))
