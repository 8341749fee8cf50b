"""The name under which a rule set's best scores and tables are kept."""

import hashlib
import json

from ..game.rules import Rules


def fingerprint(rules: Rules) -> str:
    """Names all that bears on play, and nothing else. Best scores are stored under it.

    So it must never change: a new key joins it only in rules that use that key.
    """
    forced = rules.forced_order and len(rules.boxes) > 1
    # Where the order decides the box, the two jokers play alike.
    joker = "forced" if forced and rules.joker == "free" else rules.joker
    boxes = [
        [box[key] for key in ("section", "pattern", "pay", "factor", "add")]
        for box in rules.spec["boxes"]
    ]
    content: list[object] = [
        [rules.throws, rules.bonus, rules.threshold, rules.extra_bonus, joker],
        boxes,
    ]
    if forced:
        content.append(["order", "forced"])
    if len(rules.steps) > 1:
        content.append(["steps", rules.steps])
    return hashlib.sha256(json.dumps(content).encode()).digest().hex()[:20]
