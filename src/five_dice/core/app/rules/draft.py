"""House rules as the form holds them: each field as typed, and checked as a rule file is.

A draft is stored, so it holds no translated text. The form translates the built-in names.
"""

from collections import OrderedDict

from ...game.dice import spell
from ...game.rules import LEVELS, Rules
from ...language import N_, tr
from ...rulebook.checks import RuleError, fault, whole
from ...rulebook.pattern_text import read_pattern, write_pattern
from ...rulebook.plain_words import pattern_words
from ...rulebook.read_bonus import HIGHEST_THRESHOLD
from ...rulebook.read_boxes import MOST_POINTS, id_from, read_boxes, usual_section
from ...rulebook.read_rules import check_spec
from ...rulebook.rule_sets import HOUSE_ID, RuleSets
from ...text.words import squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from ...rulebook.read_boxes import BoxSpec

    class DraftWay(TypedDict):
        """One way to meet a box. The two fields, joined, are a pattern."""

        choice: str
        detail: str

    class DraftBox(TypedDict):
        id: str  # "" for a new box
        label: str
        ways: list[DraftWay]
        pay: str  # "points", "all dice" or "matching dice"
        points: str
        factor: str
        add: str
        section: str  # "" for the usual one

    class Draft(TypedDict):
        name: str
        throws: str
        order: str
        joker: str
        extra_bonus: str
        steps: list[list[str]]
        levels: dict[str, str]  # "" to have it worked out
        boxes: list[DraftBox]

    class FormFault(TypedDict):
        field: str  # a control's `data-field`, or one that no control has
        text: str

    class WayChoice(TypedDict):
        choice: str
        label: str
        asks: str  # the label of the detail, if there is one
        example: str


_WHOLE_WAYS: list[tuple[str, list[int]]] = (
    [("anything", [])]
    + [("face", [face]) for face in range(1, 7)]
    + [("groups", sizes) for sizes in ([2], [2, 2], [3], [4], [5], [3, 2])]
    + [("run", [length]) for length in range(2, 6)]
)
_WAYS_WITH_DETAIL = (
    ("faces", N_("Certain dice"), N_("Which dice"), "1 2 3 4 5"),
    ("among", N_("Nothing but certain faces"), N_("Which faces"), "1 3 5"),
    ("sum", N_("A certain total"), N_("Which total, like 21, 5-10 or 22+"), "22+"),
    ("groups", N_("Other groups of alike dice"), N_("The size of each group"), "2 2 1"),
)
_DETAIL_FAULTS = {
    "faces": N_("Enter one to five dice, each from 1 to 6, like 1 2 3 4 5."),
    "among": N_("Enter faces from 1 to 6, like 1 3 5."),
    "sum": N_("Enter a total from 5 to 30, like 21, 5-10 or 22+."),
    "groups": N_("Enter sizes that add up to 5 or less, like 2 2 1."),
}
NEW_RULES = "House rules"
_NEW_BOX = "New box"
_NEW_BOXES = {"groups 2": "One pair", "groups 2+2": "Two pairs"}  # which most sheets lack


def way_choices() -> "list[WayChoice]":
    ways = [(write_pattern([way]), pattern_words([way]), "", "") for way in _WHOLE_WAYS]
    ways += [(kind, tr(label), tr(asks), like) for kind, label, asks, like in _WAYS_WITH_DETAIL]
    return [
        {"choice": choice, "label": label, "asks": asks, "example": example}
        for choice, label, asks, example in ways
    ]


def draft_of(rules: Rules) -> "Draft":
    return {
        "name": rules.spec["name"],
        "throws": str(rules.throws),
        "order": "forced" if rules.forced_order else "free",
        "joker": rules.joker,
        "extra_bonus": str(rules.extra_bonus),
        "steps": [[str(total), str(points)] for total, points in rules.steps],
        "levels": {level: str(rules.named_levels.get(level, "")) for level in LEVELS},
        "boxes": [draft_box(box) for box in rules.spec["boxes"]],
    }


def draft_box(box: "BoxSpec") -> "DraftBox":
    fixed = isinstance(box["pay"], int)
    return {
        "id": box["id"],
        "label": box["label"],
        "ways": [_draft_way(kind, numbers) for kind, numbers in box["pattern"]],
        "pay": "points" if fixed else box["pay"],
        "points": str(box["pay"]) if fixed else "",
        "factor": str(box["factor"]),
        "add": str(box["add"]),
        "section": "" if box["section"] == usual_section(box) else box["section"],
    }


def _draft_way(kind: str, numbers: list[int]) -> "DraftWay":
    text = write_pattern([(kind, numbers)])
    if (kind, numbers) in _WHOLE_WAYS:
        return {"choice": text, "detail": ""}
    if kind == "sum":
        return {"choice": kind, "detail": spell(sorted(set(numbers)), "-")}
    return {"choice": kind, "detail": text[len(kind) + 1 :]}


def rules_of(draft: "Draft", rule_sets: RuleSets) -> Rules:
    levels = [(level, draft["levels"][level]) for level in LEVELS]
    tables = {
        "name": draft["name"].strip() or NEW_RULES,
        "throws": draft["throws"],
        "order": draft["order"],
        "joker": draft["joker"],
        "extra-bonus": draft["extra_bonus"].strip() or 0,
        "bonus": _bonus_table(draft["steps"]),
        "levels": OrderedDict([(level, target) for level, target in levels if target.strip()]),
        "boxes": _box_tables(draft["boxes"]),
    }
    return Rules(check_spec(tables, HOUSE_ID, "", rule_sets.named))


def boxes_of(boxes: "list[DraftBox]") -> "list[tuple[int, BoxSpec]]":
    """In the order of the sheet, each with its place in the draft."""
    tables = _box_tables(boxes)
    ids = [id_from(key) for key in tables]
    return [(ids.index(box["id"]), box) for box in read_boxes([], [], tables)]


def form_fault(error: RuleError, steps: list[list[str]]) -> "FormFault":
    """A field is named by its key in a rule file, without the box; a step or way by its place."""
    field = error.key.split(".")[-1] if error.key.startswith("boxes.") else error.key
    if error.key.startswith("bonus.steps."):
        total, part = error.key.split(".")[2:]
        places = [at for at, step in enumerate(steps) if _total(step[0], at) == int(total)]
        field = f"step.{places[-1]}.{part}"
    return {"field": field, "text": error.plain}


def _total(typed: str, at: int) -> int:
    return whole(typed, f"step.{at}.total", 1, HIGHEST_THRESHOLD)


def _bonus_table(steps: list[list[str]]) -> "dict[str, Any]":
    for at, (total, points) in enumerate(steps):
        _total(total, at)
        whole(points, f"step.{at}.points", 1 if steps[1:] else 0, MOST_POINTS)
    if len(steps) < 2:
        return {"threshold": steps[0][0], "points": steps[0][1]} if steps else {}
    table: dict[str, str] = OrderedDict()
    for total, points in steps:
        table[total + " " * len(table)] = points  # a repeat must reach the check
    return {"steps": table}


def _box_tables(boxes: "list[DraftBox]") -> "dict[str, Any]":
    tables: dict[str, Any] = OrderedDict()
    taken = [squeeze(box["id"]) for box in boxes]
    for box in boxes:
        table: dict[str, str] = OrderedDict()
        table["label"] = box["label"].strip() or _NEW_BOXES.get(box["ways"][0]["choice"], _NEW_BOX)
        table["pattern"] = " or ".join([_pattern(way, at) for at, way in enumerate(box["ways"])])
        table["pay"] = box["points"].strip() or "0" if box["pay"] == "points" else box["pay"]
        table["factor"] = box["factor"].strip() or "1"
        table["add"] = box["add"].strip() or "0"
        if box["section"]:
            table["section"] = box["section"]
        box_id = box["id"] or _new_id(table["label"], taken)
        taken.append(squeeze(box_id))
        tables[box_id] = table
    return tables


def _pattern(way: "DraftWay", at: int) -> str:
    try:
        (read,) = read_pattern(way["choice"] + " " + way["detail"], "pattern")
    except ValueError as error:
        raise fault(str(error), f"way.{at}", tr(_DETAIL_FAULTS[way["choice"]]))  # noqa: B904
    return write_pattern([read])


def _new_id(label: str, taken: list[str]) -> str:
    box_id, number = id_from(label), 1
    while not squeeze(box_id).strip("0123456789") or squeeze(box_id) in taken:
        box_id, number = f"box-{number}", number + 1
    return box_id
