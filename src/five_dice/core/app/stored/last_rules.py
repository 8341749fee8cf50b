"""The rules that were chosen last. `static/device/rule-choice.js` writes and reads this.

It holds `id`, and for house rules also `rules` (see `rulebook/playable.py`) and its `sum`.
"""

from ...game.rules import LEVELS
from ...rulebook.playable import playable
from ...rulebook.rule_sets import HOUSE_ID
from .formats import damaged, load
from .house_rules import read_in_full

KEY = "rules"


def restored(mine: str | None, theirs: str) -> str:
    """A choice made on this device stands."""
    fields = load(theirs)
    if not isinstance(fields.get("id"), str):
        raise damaged()
    if fields["id"] == HOUSE_ID or "rules" in fields:
        chosen = fields["rules"] if isinstance(fields.get("rules"), dict) else {}
        rules = read_in_full(chosen.get("text"))
        # The text may be of an earlier format.
        if dict(playable(rules), text="") != dict(chosen, text="") or len(rules.named_levels) < len(
            LEVELS
        ):
            raise damaged()
    return mine or theirs
