"""The built-in sets that format 2 corrected, as format 1 means them.

They count as house rules, so that whatever is written of them spells them out.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .playable import PlayableRules
    from .read_rules import Spec

FORMER_KNIFFEL = "72e04e098c8f28ab5b66"  # which is also the fingerprint of Classic
FORMER_FORCED_YATZY = "9d8bf72969d64d9cfc88"

# By id: the fingerprint, and what differs from today's spec.
FORMER: "dict[str, tuple[str, Spec]]" = {
    "kniffel": (
        FORMER_KNIFFEL,
        {
            "name": "Kniffel, no joker",
            "extra_bonus": 0,
            "joker": "none",
            "levels": {"easy": 170, "normal": 210, "hard": 250},
        },
    ),
    "yatzy-forced": (
        FORMER_FORCED_YATZY,
        {
            "name": "Forced Yatzy, bonus at 63",
            "threshold": 63,
            "levels": {"easy": 80, "normal": 100, "hard": 120},
        },
    ),
}


def is_former(spec: "Spec") -> bool:
    """Whether a stored spec has the id of a corrected set, but is from before the correction."""
    changes = FORMER[spec["id"]][1] if spec["id"] in FORMER else {}
    return bool(changes) and all(spec[key] == changes[key] for key in changes if key != "name")


def former(spec: "Spec") -> "PlayableRules":
    """`spec` is that of a set in `FORMER`, from before or after its correction."""
    fingerprint, changes = FORMER[spec["id"]]
    text = 'format = 1\nname = "{}"\nbase = "{}"\n'.format(changes["name"], spec["id"])
    return {"spec": dict(spec, id="house", **changes), "fingerprint": fingerprint, "text": text}
