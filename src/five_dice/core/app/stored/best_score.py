"""The best score under one rule set. Rule sets that play alike share a fingerprint, and so it."""

from ...errors import InputError
from .formats import dump, load

KEY = "best"
FIVE_DICE_FINGERPRINT = "3ebddcbdf248b6777161"
_HIGHEST_TOTAL = 10_000_000


def best_key(fingerprint: str) -> str:
    return KEY if fingerprint == FIVE_DICE_FINGERPRINT else f"{KEY}:{fingerprint}"


def dump_best(best: int) -> str:
    return dump({"best": best})


def read_best(text: str) -> int:
    best = load(text).get("best")
    if type(best) is not int or not 0 <= best <= _HIGHEST_TOTAL:
        raise InputError("the stored best score is no score")
    return best


def restored(mine: str | None, theirs: str) -> str:
    """The higher of the two."""
    best = read_best(theirs)
    try:
        return dump_best(max(best, read_best(mine or "")))
    except InputError:
        return dump_best(best)
