"""The best score under one rule set."""

from ...errors import InputError
from .versioned import load

_HIGHEST_TOTAL = 100000


def read_best(text: str) -> int:
    best = load(text).get("best")
    if type(best) is not int or not 0 <= best <= _HIGHEST_TOTAL:
        raise InputError("the stored best score is no score")
    return best
