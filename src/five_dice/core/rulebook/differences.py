"""A line on how a rule set differs from the one that is most like it."""

from ..game.rules import Rules
from ..text.words import listed
from .plain_words import pattern_words, pay_words, steps_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .read_boxes import BoxSpec

_MOST_BOXES_NAMED = 5
_JOKERS = {
    "none": "There is no joker.",
    "forced": "A further five alike is a joker that must go in its upper box, if open.",
    "free": "A further five alike is a joker that may go in any open box.",
    "highest": "A further five alike is a joker that pays the most in any open box.",
}


def how_it_differs(rules: Rules, others: "Sequence[Rules]") -> str:
    """Of `others` that are as near, the first is chosen."""
    best = None
    for place, other in enumerate(others):
        changes, renamed = _changes(rules, other), _renamed(rules, other)
        added_or_gone = len(rules.boxes) + len(other.boxes) - 2 * len(_shared(rules, other))
        count = len(_changed_boxes(rules, other)) + len(changes)
        distance = (count, added_or_gone, len(renamed), place)
        if _shared(rules, other) and (best is None or distance < best[0]):
            best = distance, other.name, changes, renamed
    if best is None:
        count = len(rules.boxes)
        boxes = "There is 1 box." if count == 1 else f"There are {count} boxes."
        return " ".join([boxes, _rolls(rules), _bonus(rules)] + _twists(rules, None))
    _, name, changes, renamed = best
    if changes:
        return " ".join([f"Like {name}."] + changes)
    labels = _some(renamed)
    return f"{name}, with other names: {labels}." if renamed else f"Plays as {name}."


def _changes(rules: Rules, other: Rules) -> list[str]:
    changes = _box_changes(rules, other)
    if rules.throws != other.throws:
        changes.append(_rolls(rules))
    if rules.steps != other.steps:
        changes.append(_bonus(rules))
    return changes + _twists(rules, other)


def _rolls(rules: Rules) -> str:
    count = rules.throws
    return "A round has 1 roll." if count == 1 else f"A round has {count} rolls."


def _bonus(rules: Rules) -> str:
    steps = steps_words(rules.steps, "or")
    return f"The bonus is {steps}." if steps else "There is no bonus."


def _twists(rules: Rules, other: Rules | None) -> list[str]:
    twists, extra = [], rules.extra_bonus
    if rules.forced_order != (other is not None and other.forced_order):
        forced, free = "Boxes are filled from top to bottom.", "Boxes are filled in any order."
        twists.append(forced if rules.forced_order else free)
    if extra != (other.extra_bonus if other else 0):
        earns = f"A further five alike earns {extra} extra."
        twists.append(earns if extra else "There is no extra bonus.")
    if rules.joker != (other.joker if other else "none"):
        twists.append(_JOKERS[rules.joker])
    return twists


def _box_changes(rules: Rules, other: Rules) -> list[str]:
    added = _some([box.label for box in rules.boxes if box.id not in other.number_of])
    gone = _some([box.label for box in other.boxes if box.id not in rules.number_of])
    changes = [f"Adds {added}."] if added else []
    changes += [f"Leaves out {gone}."] if gone else []
    changes += [_box_change(box, old) for box, old in _changed_boxes(rules, other)]
    places = [other.number_of[box["id"]] for box, _ in _shared(rules, other)]
    if rules.forced_order and other.forced_order and places != sorted(places):
        changes.append("The boxes come in another order.")
    return changes


def _box_change(box: "BoxSpec", old: "BoxSpec") -> str:
    label, needs, pay = box["label"], pattern_words(box["pattern"]), pay_words(box)
    lost = pattern_words([way for way in old["pattern"] if way not in box["pattern"]])
    gained = pattern_words([way for way in box["pattern"] if way not in old["pattern"]])
    if box["section"] != old["section"]:
        upper, lower = f"{label} is in the upper section.", f"{label} is in the lower section."
        return upper if box["section"] == "upper" else lower
    if not (lost or gained):
        return f"{label} pays {pay}."
    if pay != pay_words(old) or (lost and gained):
        return f"{label} takes {needs}, and pays {pay}."
    return f"{label} does not take {lost}." if lost else f"{label} also takes {gained}."


def _shared(rules: Rules, other: Rules) -> "list[tuple[BoxSpec, BoxSpec]]":
    """The boxes that both have, each as it is in the one and in the other."""
    return [
        (box, other.spec["boxes"][other.number_of[box["id"]]])
        for box in rules.spec["boxes"]
        if box["id"] in other.number_of
    ]


def _changed_boxes(rules: Rules, other: Rules) -> "list[tuple[BoxSpec, BoxSpec]]":
    return [(box, old) for box, old in _shared(rules, other) if _scoring(box) != _scoring(old)]


def _scoring(box: "BoxSpec") -> list[object]:
    pay, factor, add = box["pay"], box["factor"], box["add"]
    paid = [pay, factor, add] if isinstance(pay, str) else pay * factor + add
    return [box["section"], paid, sorted(box["pattern"])]


def _renamed(rules: Rules, other: Rules) -> list[str]:
    return [box["label"] for box, old in _shared(rules, other) if box["label"] != old["label"]]


def _some(labels: list[str]) -> str:
    if len(labels) > _MOST_BOXES_NAMED:
        first, count = ", ".join(labels[:3]), len(labels) - 3
        return f"{first} and {count} more"
    return listed(labels)
