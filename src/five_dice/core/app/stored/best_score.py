"""The best score under one rule set. Rule sets that play alike share it."""

from ...errors import InputError
from ...game.rules import Rules
from .formats import damaged, dump, load

KEY = "best"
FIVE_DICE_FINGERPRINT = "3ebddcbdf248b6777161"
_HIGHEST_TOTAL = 10_000_000


def best_key(fingerprint: str) -> str:
    return KEY if fingerprint == FIVE_DICE_FINGERPRINT else f"{KEY}:{fingerprint}"


def house_keys(rules: Rules) -> list[str]:
    """The key of the best score, and then the one that it had while the boxes' order counted."""
    from ...rulebook.fingerprint import fingerprint, score_fingerprint  # not for the first dice

    shared, own = best_key(score_fingerprint(rules)), best_key(fingerprint(rules))
    return [shared] if shared == own else [shared, own]


def dump_best(best: int) -> str:
    return dump({"best": best})


def read_best(text: str) -> int:
    best = load(text).get("best")
    if type(best) is not int or not 0 <= best <= _HIGHEST_TOTAL:
        raise damaged()
    return best


def restored(mine: str | None, theirs: str) -> str:
    """The higher of the two."""
    best = read_best(theirs)
    try:
        return dump_best(max(best, read_best(mine or "")))
    except InputError:
        return dump_best(best)
