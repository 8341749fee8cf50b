"""A line on how a rule set differs from the one that is most like it."""

from ..game.rules import Rules
from ..text.words import listed
from .plain_words import (
    as_sentence,
    bonus_words,
    counted,
    pattern_words,
    pay_words,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .read_boxes import BoxSpec

_MOST_BOXES_NAMED = 5


def how_it_differs(rules: Rules, others: "Sequence[Rules]") -> str:
    """Of `others` that are as near, the first is chosen."""
    best = None
    for place, other in enumerate(others):
        changes, renamed = _changes(rules, other), _renamed(rules, other)
        count = len(_changed_boxes(rules, other)) + len(changes)
        distance = (count, len("".join(changes)), len(renamed), place)
        if _shared(rules, other) and (best is None or distance < best[0]):
            best = distance, other.name, changes, renamed
    if best is None:
        boxes, throws = counted(len(rules.boxes), "box", "boxes"), counted(rules.throws, "throw")
        line = as_sentence(listed([boxes, throws + " a round", bonus_words(rules)]))
        return " ".join([line] + [as_sentence(part) for part in _twists(rules, None)])
    _, name, changes, renamed = best
    if not changes:
        return f"{name}, with other names: {_some(renamed)}." if renamed else f"Plays as {name}."
    return " ".join([f"Like {name}."] + [as_sentence(change) for change in changes])


def _changes(rules: Rules, other: Rules) -> list[str]:
    changes = _box_changes(rules, other)
    if rules.throws != other.throws:
        changes.append(counted(rules.throws, "throw") + " a round")
    if rules.steps != other.steps:
        changes.append(bonus_words(rules))
    return changes + _twists(rules, other)


def _twists(rules: Rules, other: Rules | None) -> list[str]:
    twists = []
    if rules.forced_order != (other is not None and other.forced_order):
        order = "from top to bottom" if rules.forced_order else "in any order"
        twists.append("boxes are filled " + order)
    if rules.extra_bonus != (other.extra_bonus if other else 0):
        extra = f"a further five alike earns {rules.extra_bonus} extra"
        twists.append(extra if rules.extra_bonus else "no extra bonus")
    if rules.joker != (other.joker if other else "none"):
        words = {
            "none": "no joker",
            "forced": "a further five alike is a joker that must go in its upper box, if open",
            "free": "a further five alike is a joker that may go in any open box",
            "highest": "a further five alike is a joker that pays the most that any box can",
        }
        twists.append(words[rules.joker])
    if len(twists) > 1 and twists[-2].endswith(" extra") and rules.joker != "none":
        twists[-2:] = [twists[-2] + ", and " + twists[-1].split(" alike ")[1]]
    return twists


def _box_changes(rules: Rules, other: Rules) -> list[str]:
    added = [box.label for box in rules.boxes if box.id not in other.number_of]
    gone = [box.label for box in other.boxes if box.id not in rules.number_of]
    changes = ["adds " + _some(added)] if added else []
    changes += ["leaves out " + _some(gone)] if gone else []
    changes += [_box_change(box, old) for box, old in _changed_boxes(rules, other)]
    places = [other.number_of[box["id"]] for box, _ in _shared(rules, other)]
    if rules.forced_order and other.forced_order and places != sorted(places):
        changes.append("the boxes come in another order")
    return changes


def _box_change(box: "BoxSpec", old: "BoxSpec") -> str:
    label = box["label"]
    lost = [way for way in old["pattern"] if way not in box["pattern"]]
    gained = [way for way in box["pattern"] if way not in old["pattern"]]
    if box["section"] != old["section"]:
        return f"{label} is in the {box['section']} section"
    if not (lost or gained):
        return f"{label} pays {pay_words(box)}"
    if pay_words(box) != pay_words(old) or (lost and gained):
        return f"{label} takes {pattern_words(box['pattern'])}, and pays {pay_words(box)}"
    if lost:
        return f"{pattern_words(lost)} is no {label}"
    return f"{label} also takes {pattern_words(gained)}"


def _shared(rules: Rules, other: Rules) -> "list[tuple[BoxSpec, BoxSpec]]":
    """The boxes that both have, each as it is in the one and in the other."""
    return [
        (box, other.spec["boxes"][other.number_of[box["id"]]])
        for box in rules.spec["boxes"]
        if box["id"] in other.number_of
    ]


def _changed_boxes(rules: Rules, other: Rules) -> "list[tuple[BoxSpec, BoxSpec]]":
    return [(box, old) for box, old in _shared(rules, other) if _scoring(box) != _scoring(old)]


def _scoring(box: "BoxSpec") -> tuple[str, str, list[str]]:
    return box["section"], pay_words(box), sorted([pattern_words([way]) for way in box["pattern"]])


def _renamed(rules: Rules, other: Rules) -> list[str]:
    return [box["label"] for box, old in _shared(rules, other) if box["label"] != old["label"]]


def _some(labels: list[str]) -> str:
    if len(labels) > _MOST_BOXES_NAMED:
        return listed(labels[:3] + [f"{len(labels) - 3} more"])
    return listed(labels)
