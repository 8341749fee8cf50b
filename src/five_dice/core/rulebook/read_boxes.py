"""The boxes of a rule file: those of its base, removed, changed and added to."""

from ..errors import InputError
from ..game.patterns import PAYS, pay_of
from ..text.box_names import OTHER_NAMES
from ..text.letters import capitalized, is_alphanumeric, lower
from ..text.notation import KEEP_WORDS
from ..text.words import nearest, quote, squeeze
from . import checks
from .pattern_text import read_pattern

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    BoxSpec: TypeAlias = dict[str, Any]

MOST_BOXES = 18
MOST_UPPER_BOXES = 8
MOST_POINTS = 500
LONGEST_LABEL = 24
_KEYS = ("label", "pattern", "pay", "factor", "add", "section")
_SECTIONS = ("upper", "lower")


def read_boxes(base: "list[BoxSpec]", remove: object, tables: object) -> "list[BoxSpec]":
    boxes = list(base)
    for typed in map(checks.as_text, remove if isinstance(remove, list) else [remove]):
        found = _find(boxes, base, typed)
        if found is None:
            raise InputError(f"remove: there is no box {quote(typed)}{_hint(boxes, typed)}")
        del boxes[found]
    if not isinstance(tables, dict):
        raise InputError("boxes must be tables, like [boxes.chance] with pay = ... below it")
    _check_count(len(tables))
    seen = set()
    for typed, table in tables.items():
        found = _find(boxes, base, typed)
        box = _read_box(typed, table, None if found is None else boxes[found], base)
        if box["id"] in seen:
            raise InputError(f"boxes.{box['id']} is given twice; keep one")
        seen.add(box["id"])
        if found is None:
            boxes.append(box)
        else:
            boxes[found] = box
    _check_sheet(boxes)
    return [box for section in _SECTIONS for box in boxes if box["section"] == section]


def _find(boxes: "list[BoxSpec]", base: "list[BoxSpec]", typed: str) -> int | None:
    wanted = squeeze(typed)
    for key in ("id", "label"):
        for number, box in enumerate(boxes):
            if squeeze(box[key]) == wanted:
                return number
    for number, box in enumerate(boxes):
        inherited = any(box["id"] == old["id"] for old in base)
        if inherited and wanted in OTHER_NAMES.get(box["id"], "").split():
            return number
    return None


def _hint(boxes: "list[BoxSpec]", typed: str) -> str:
    ids = [box["id"] for box in boxes]
    return f"; the nearest is {nearest(typed, ids)}" if ids else '; name a base = "..." first'


def _read_box(typed: str, table: object, old: "BoxSpec | None", base: "list[BoxSpec]") -> "BoxSpec":
    box_id = old["id"] if old else id_from(typed)
    where = f"boxes.{box_id if 0 < len(box_id) <= LONGEST_LABEL else quote(typed)}"
    if not squeeze(box_id) or squeeze(box_id).isdigit() or len(box_id) > LONGEST_LABEL:
        raise checks.fault(
            f"{where}: a box's id has a letter and {LONGEST_LABEL} characters at most",
            f"{where}.label",
            "Enter a shorter name.",
        )
    given = checks.table(table, where, _KEYS)
    if old is None and not ("pattern" in given and "pay" in given):
        hint = f" (to change a box, use its id{_hint(base, typed)})" if base else ""
        raise InputError(f"{where} is a new box, so it needs a pattern and a pay{hint}")
    box: BoxSpec = dict(old or {"id": box_id, "label": capitalized(box_id.replace("-", " "))})
    if "label" in given:
        box["label"] = checks.name(given["label"], f"{where}.label", LONGEST_LABEL)
    if "pattern" in given:
        # As lists, so that a description is equal to itself after a trip through JSON.
        box["pattern"] = [list(way) for way in read_pattern(given["pattern"], f"{where}.pattern")]
    if "pay" in given:
        box.update(pay=_read_pay(given["pay"], f"{where}.pay"), factor=1, add=0)
    if "factor" in given:
        box["factor"] = checks.whole(given["factor"], f"{where}.factor", 1, 100)
    if "add" in given:
        box["add"] = checks.whole(given["add"], f"{where}.add", 0, MOST_POINTS)
    if "section" in given:
        box["section"] = checks.choice(given["section"], f"{where}.section", _SECTIONS)
    box.setdefault("section", usual_section(box))
    most = pay_of(box["pay"]).most * box["factor"] + box["add"]
    if most > MOST_POINTS:
        part = "factor" if box["factor"] > 1 else "add"
        raise checks.fault(
            f"{where} could pay {most}; the limit is {MOST_POINTS} a box",
            f"{where}.{part}",
            f"This box could pay {most}, and the limit is {MOST_POINTS}.",
        )
    return box


def id_from(name: str) -> str:
    return "-".join("".join([c if is_alphanumeric(c) else " " for c in lower(name)]).split())


def usual_section(box: "BoxSpec") -> str:
    return "upper" if [kind for kind, _ in box["pattern"]] == ["face"] else "lower"


def _read_pay(value: object, where: str) -> int | str:
    if isinstance(value, str) and checks.quoted_number(value) is None:
        return checks.choice(value, where, list(PAYS), ", or a number without quotes")
    return checks.whole(value, where, 0, MOST_POINTS)


def _check_count(count: int) -> None:
    if count > MOST_BOXES:
        raise checks.fault(
            f"boxes: {count} are too many; the limit is {MOST_BOXES}",
            "boxes",
            f"A sheet has {MOST_BOXES} boxes at most.",
        )


def _check_sheet(boxes: "list[BoxSpec]") -> None:
    if not boxes:
        raise checks.fault(
            'there are no boxes; add [boxes.NAME] tables, or base = "five-dice"',
            "boxes",
            "A sheet needs a box. Add another before you remove this one.",
        )
    _check_count(len(boxes))
    if sum(box["section"] == "upper" for box in boxes) > MOST_UPPER_BOXES:
        raise checks.fault(
            f"boxes: the limit for the upper section is {MOST_UPPER_BOXES};"
            ' give some section = "lower"',
            "boxes.section",
            f"At most {MOST_UPPER_BOXES} boxes can count towards the bonus.",
        )
    owners: dict[str, str] = {}
    for box in boxes:
        for key in ("id", "label"):
            name = squeeze(box[key])
            if name in KEEP_WORDS or name.isdigit():
                raise checks.fault(
                    f"boxes.{box['id']}: {quote(box[key])} would read as a move; rename it",
                    "boxes.label",
                    "In a typed game this name would read as a move. Choose another.",
                )
            if name and owners.setdefault(name, box["id"]) != box["id"]:
                raise checks.fault(
                    f"boxes.{box['id']} and boxes.{owners[name]} share the name {quote(box[key])};"
                    " change one label",
                    "boxes.label",
                    "Another box has this name, or had it at first. Choose another.",
                )
