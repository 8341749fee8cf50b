"""The names under which a rule set's games, tables and best score are stored."""

import hashlib
import json

from ..game.rules import Rules

# The built-in sets' best scores are stored under their own fingerprints. These are by the ones
# that they would have with their boxes sorted; a test checks them.
_BUILT_IN_ORDER = {
    "e7d2e34c4be409318ac7": "3ebddcbdf248b6777161",  # five-dice
    "47b46172a4d9ccdb2609": "72e04e098c8f28ab5b66",  # classic
    "f9847db230a96bedfec2": "82310c01ce4005f20d7d",  # yahtzee
    "5b9be512356f46fbb874": "b3ba096c0c23d3b9f056",  # yahtzee-free-joker
    "9e691855cdb6cf2a8c07": "f14f102cfc9fe207c246",  # kniffel
    "eb29eb6d2ac46e67fc58": "c061fc746aebe87d84dd",  # yatzy
    "ecd12ed8f74a0bfc23b0": "9ebb9a9d142addabf22c",  # yacht
    "c6716baba92dbfc62025": "0fee0f7d3210deece84e",  # yacht-1938
}


def fingerprint(rules: Rules) -> str:
    """Names all that bears on play and the order of the boxes, and nothing else.

    Games are stored under it, so it must never change: a new key joins it only in rules that
    use that key.
    """
    return _digest(rules, _boxes(rules))


def score_fingerprint(rules: Rules) -> str:
    """The same for all sets that play alike, whatever the order of their boxes."""
    if _order_counts(rules):
        return fingerprint(rules)
    digest = _digest(rules, sorted(_boxes(rules), key=json.dumps))
    return _BUILT_IN_ORDER.get(digest, digest)


def _order_counts(rules: Rules) -> bool:
    """Of two boxes for five alike, or for one face, a joker or an extra bonus takes the first."""
    wanted = [box.face for box in rules.boxes if box.upper and box.face]
    wanted += [0 for box in rules.boxes if box.wants_five_alike]
    return rules.forced_order or (rules.five_alike_box != 0 and len(set(wanted)) < len(wanted))


def _boxes(rules: Rules) -> list[list[object]]:
    keys = ("section", "pattern", "pay", "factor", "add")
    return [[box[key] for key in keys] for box in rules.spec["boxes"]]


def _digest(rules: Rules, boxes: list[list[object]]) -> str:
    forced = rules.forced_order and len(rules.boxes) > 1
    # Where the order decides the box, the free joker plays as the forced one.
    joker = "forced" if forced and rules.joker == "free" else rules.joker
    content: list[object] = [
        [rules.throws, rules.bonus, rules.threshold, rules.extra_bonus, joker],
        boxes,
    ]
    if forced:
        content.append(["order", "forced"])
    if len(rules.steps) > 1:
        content.append(["steps", rules.steps])
    return hashlib.sha256(json.dumps(content).encode()).digest().hex()[:20]
