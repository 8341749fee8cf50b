"""The name under which a rule set's best scores and tables are kept."""

import hashlib
import json

from ..game.rules import Rules
from .read_rules import PLAY_KEYS


def fingerprint(rules: Rules) -> str:
    """Names all that bears on play, and nothing else. Best scores are stored under it."""
    boxes = [
        [box[key] for key in ("section", "pattern", "pay", "factor", "add")]
        for box in rules.spec["boxes"]
    ]
    content = [[getattr(rules, key) for key in PLAY_KEYS], boxes]
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:20]
