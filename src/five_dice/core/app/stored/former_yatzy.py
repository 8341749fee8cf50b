"""Whether the device is still to get forced Yatzy, as it was before its correction, as house rules.

`static/device/rule-choice.js` reads this too, to spare most devices the worker's start.
"""

from ...errors import InputError
from .formats import dump, load

KEY = "former-yatzy"


def dump_mark(due: bool) -> str:
    return dump({"due": due})


def is_due(mark: str | None, has_best: bool) -> bool:
    """Without a mark, a best score under those rules tells that they were played."""
    try:
        return load(mark or "").get("due") is True
    except InputError:
        return has_best
