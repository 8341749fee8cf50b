"""The boxes of a rule file: those of its base, removed, changed and added to."""

from ..errors import InputError
from ..game.patterns import PAYS, pay_of
from ..language import tr
from ..text.box_names import OTHER_NAMES
from ..text.letters import capitalized, is_alphanumeric, lower
from ..text.notation import KEEP_WORDS
from ..text.words import listed, nearest, quote, squeeze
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
            raise InputError("remove: " + _no_such_box(boxes, typed))
        del boxes[found]
    if not isinstance(tables, dict):
        raise checks.not_a_table("boxes", "boxes.chance", "pay")
    _check_count(len(tables))
    seen = set()
    for typed, table in tables.items():
        found = _find(boxes, base, typed)
        box = _read_box(typed, table, None if found is None else boxes[found], base)
        if box["id"] in seen:
            raise InputError(checks.given_twice("boxes." + box["id"]))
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


def _no_such_box(boxes: "list[BoxSpec]", typed: str) -> str:
    if not boxes:
        return tr(
            "there is no box {box}; first add {example}", box=quote(typed), example='base = "..."'
        )
    return tr(
        "there is no box {box}; the nearest is {nearest}",
        box=quote(typed),
        nearest=_nearest_id(boxes, typed),
    )


def _nearest_id(boxes: "list[BoxSpec]", typed: str) -> str:
    return nearest(typed, [box["id"] for box in boxes])


def _read_box(typed: str, table: object, old: "BoxSpec | None", base: "list[BoxSpec]") -> "BoxSpec":
    box_id = old["id"] if old else id_from(typed)
    where = f"boxes.{box_id if 0 < len(box_id) <= LONGEST_LABEL else quote(typed)}"
    if not squeeze(box_id) or squeeze(box_id).isdigit() or len(box_id) > LONGEST_LABEL:
        raise checks.fault(
            tr(
                "{key}: a box's id has a letter and {limit} characters at most",
                key=where,
                limit=LONGEST_LABEL,
            ),
            f"{where}.label",
            tr("Enter a shorter name."),
        )
    given = checks.table(table, where, _KEYS)
    if old is None and not ("pattern" in given and "pay" in given):
        cause = tr(
            "{key} is a new box, so it needs {keys}", key=where, keys=listed(["pattern", "pay"])
        )
        if base:
            cause += "; " + tr(
                "to change a box, use its id (the nearest is {nearest})",
                nearest=_nearest_id(base, typed),
            )
        raise InputError(cause)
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
            tr(
                "{key} could pay {points}; the limit is {limit} a box",
                key=where,
                points=most,
                limit=MOST_POINTS,
            ),
            f"{where}.{part}",
            tr(
                "This box could pay {points}, and the limit is {limit}.",
                points=most,
                limit=MOST_POINTS,
            ),
        )
    return box


def id_from(name: str) -> str:
    return "-".join("".join([c if is_alphanumeric(c) else " " for c in lower(name)]).split())


def usual_section(box: "BoxSpec") -> str:
    return "upper" if [kind for kind, _ in box["pattern"]] == ["face"] else "lower"


def _read_pay(value: object, where: str) -> int | str:
    if isinstance(value, str) and checks.quoted_number(value) is None:
        return checks.choice(value, where, list(PAYS), f", 0\u2013{MOST_POINTS}")
    return checks.whole(value, where, 0, MOST_POINTS)


def _check_count(count: int) -> None:
    if count > MOST_BOXES:
        raise checks.fault(
            checks.too_many("boxes", count, MOST_BOXES),
            "boxes",
            tr("A sheet has {limit} boxes at most.", limit=MOST_BOXES),
        )


def _check_sheet(boxes: "list[BoxSpec]") -> None:
    if not boxes:
        raise checks.fault(
            tr(
                "there are no boxes; add {table} tables, or {example}",
                table="[boxes.NAME]",
                example='base = "five-dice"',
            ),
            "boxes",
            tr("A sheet needs a box. Add another before you remove this one."),
        )
    _check_count(len(boxes))
    if sum(box["section"] == "upper" for box in boxes) > MOST_UPPER_BOXES:
        raise checks.fault(
            tr(
                "{key}: the limit for the upper section is {limit}; give some {example}",
                key="boxes",
                limit=MOST_UPPER_BOXES,
                example='section = "lower"',
            ),
            "boxes.section",
            tr("At most {limit} boxes can count towards the bonus.", limit=MOST_UPPER_BOXES),
        )
    owners: dict[str, str] = {}
    for box in boxes:
        for key in ("id", "label"):
            name, where = squeeze(box[key]), "boxes." + box["id"]
            if name in KEEP_WORDS or name.isdigit():
                raise checks.fault(
                    tr(
                        "{key}: {name} would read as a move; rename it",
                        key=where,
                        name=quote(box[key]),
                    ),
                    "boxes.label",
                    tr("In a typed game this name would read as a move. Choose another."),
                )
            if name and owners.setdefault(name, box["id"]) != box["id"]:
                raise checks.fault(
                    tr(
                        "{key} and {other_key} share the name {name}; change one label",
                        key=where,
                        other_key="boxes." + owners[name],
                        name=quote(box[key]),
                    ),
                    "boxes.label",
                    tr("Another box has this name, or had it at first. Choose another."),
                )
