"""A line on how a rule set differs from the one that is most like it."""

from ..game.rules import Rules
from ..language import N_, tr, trn
from ..text.words import listed
from .plain_words import pattern_words, pay_words, steps_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .read_boxes import BoxSpec

_MOST_BOXES_NAMED = 5
_JOKERS = {
    "none": N_("There is no joker."),
    "forced": N_("A further five alike is a joker that must go in its upper box, if open."),
    "free": N_("A further five alike is a joker that may go in any open box."),
    "highest": N_("A further five alike is a joker that pays the most in any open box."),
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
        boxes = trn("There is {count} box.", "There are {count} boxes.", len(rules.boxes))
        return " ".join([boxes, _rolls(rules), _bonus(rules)] + _twists(rules, None))
    _, name, changes, renamed = best
    if changes:
        return " ".join([tr("Like {rules}.", rules=name)] + changes)
    if renamed:
        return tr("{rules}, with other names: {boxes}.", rules=name, boxes=_some(renamed))
    return tr("Plays as {rules}.", rules=name)


def _changes(rules: Rules, other: Rules) -> list[str]:
    changes = _box_changes(rules, other)
    if rules.throws != other.throws:
        changes.append(_rolls(rules))
    if rules.steps != other.steps:
        changes.append(_bonus(rules))
    return changes + _twists(rules, other)


def _rolls(rules: Rules) -> str:
    return trn("A round has {count} roll.", "A round has {count} rolls.", rules.throws)


def _bonus(rules: Rules) -> str:
    steps = steps_words(rules.steps, "or")
    return (
        tr("The bonus is {bonus_at_total}.", bonus_at_total=steps)
        if steps
        else tr("There is no bonus.")
    )


def _twists(rules: Rules, other: Rules | None) -> list[str]:
    twists, extra = [], rules.extra_bonus
    if rules.forced_order != (other is not None and other.forced_order):
        forced, free = (
            tr("Boxes are filled from top to bottom."),
            tr("Boxes are filled in any order."),
        )
        twists.append(forced if rules.forced_order else free)
    if extra != (other.extra_bonus if other else 0):
        earns = tr("A further five alike earns {points} extra.", points=extra)
        twists.append(earns if extra else tr("There is no extra bonus."))
    if rules.joker != (other.joker if other else "none"):
        twists.append(tr(_JOKERS[rules.joker]))
    return twists


def _box_changes(rules: Rules, other: Rules) -> list[str]:
    added = _some([box.label for box in rules.boxes if box.id not in other.number_of])
    gone = _some([box.label for box in other.boxes if box.id not in rules.number_of])
    changes = [tr("Adds {boxes}.", boxes=added)] if added else []
    changes += [tr("Leaves out {boxes}.", boxes=gone)] if gone else []
    for box, old in _changed_boxes(rules, other):
        changes += _box_change(_label(rules, box), box, old)
    places = [other.number_of[box["id"]] for box, _ in _shared(rules, other)]
    if rules.forced_order and other.forced_order and places != sorted(places):
        changes.append(tr("The boxes come in another order."))
    return changes


def _box_change(label: str, box: "BoxSpec", old: "BoxSpec") -> list[str]:
    changes = []
    if sorted(box["pattern"]) != sorted(old["pattern"]):
        changes.append(
            tr("{box} needs: {which_dice}.", box=label, which_dice=pattern_words(box["pattern"]))
        )
    if _pay(box) != _pay(old):
        changes.append(tr("{box} pays {points_or_sum}.", box=label, points_or_sum=pay_words(box)))
    if box["section"] != old["section"]:
        upper = tr("{box} is in the upper section.", box=label)
        lower = tr("{box} is in the lower section.", box=label)
        changes.append(upper if box["section"] == "upper" else lower)
    return changes


def _label(rules: Rules, box: "BoxSpec") -> str:
    return rules.boxes[rules.number_of[box["id"]]].label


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
    return [box["section"], _pay(box), sorted(box["pattern"])]


def _pay(box: "BoxSpec") -> object:
    pay, factor, add = box["pay"], box["factor"], box["add"]
    return [pay, factor, add] if isinstance(pay, str) else pay * factor + add


def _renamed(rules: Rules, other: Rules) -> list[str]:
    return [
        _label(rules, box) for box, old in _shared(rules, other) if box["label"] != old["label"]
    ]


def _some(labels: list[str]) -> str:
    if len(labels) > _MOST_BOXES_NAMED:
        return tr("{boxes} and {number} more", boxes=", ".join(labels[:3]), number=len(labels) - 3)
    return listed(labels)
