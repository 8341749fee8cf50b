"""Turns a rule file's text into the checked description that `Rules` is built from."""

from ..errors import InputError
from ..game.rules import LEVELS, Rules
from ..language import tr
from ..text.letters import is_printable
from . import checks
from .read_bonus import read_bonus
from .read_boxes import MOST_POINTS, read_boxes
from .toml_tables import read_toml

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    Spec: TypeAlias = dict[str, Any]

FORMAT = 2
JOKERS = ("none", "forced", "free", "highest")
MOST_THROWS = 6
HIGHEST_LEVEL = 9999
LONGEST_NAME = 40

_BLANK: "Spec" = {
    "throws": 3,
    "bonus": 0,
    "threshold": 63,
    "extra_bonus": 0,
    "joker": "none",
    "levels": {},
    "boxes": [],
}


def check_spec(
    tables: object,
    rules_id: str,
    name: str,
    base_named: "Callable[[str, int], Rules]",
    version: int = FORMAT,
) -> "Spec":
    """`tables` holds the keys of a rule file, from its text or from the page's form.

    `version` is the format of a file that names none.
    """
    given = checks.table(tables, "", checks.TOP_KEYS)
    version = checks.whole(given.get("format", version), "format", 1, 999)
    if version > FORMAT:
        raise InputError(
            tr(
                "{key}: this release reads formats up to {number}; upgrade five-dice",
                key="format",
                number=FORMAT,
            )
        )
    base = _BLANK
    if "base" in given:
        try:
            base = base_named(checks.as_text(given["base"]), version).spec
        except InputError as error:
            raise InputError(f"base: {error}")  # noqa: B904

    spec: Spec = {"id": rules_id}
    fallback = "".join([char for char in name if is_printable(char)]).strip()[:LONGEST_NAME]
    spec["name"] = checks.name(given.get("name", fallback or "House rules"), "name", LONGEST_NAME)
    spec["throws"] = checks.whole(given.get("throws", base["throws"]), "throws", 1, MOST_THROWS)
    spec["extra_bonus"] = checks.whole(
        given.get("extra-bonus", base["extra_bonus"]), "extra-bonus", 0, MOST_POINTS
    )
    spec["joker"] = checks.choice(given.get("joker", base["joker"]), "joker", JOKERS)
    order = given.get("order", base.get("order", "free"))
    if checks.choice(order, "order", ("free", "forced")) == "forced":
        spec["order"] = "forced"
    spec["boxes"] = read_boxes(base["boxes"], given.get("remove", []), given.get("boxes", {}))
    spec.update(read_bonus(base, given.get("bonus", {})))
    # The base's levels fit only the base's game.
    inherited = base["levels"] if _play(spec) == _play(base) else {}
    spec["levels"] = _read_levels(inherited, given.get("levels", {}))
    rules = Rules(spec)
    if (rules.extra_bonus or rules.joker != "none") and not rules.five_alike_box:
        key, off = ("extra-bonus", "0") if rules.extra_bonus else ("joker", '"none"')
        raise checks.fault(
            tr(
                "{key} needs a box with {pattern}; add one, or set {example}",
                key=key,
                pattern='pattern = "groups 5"',
                example=f"{key} = {off}",
            ),
            key,
            tr("This needs a box for five alike. Add one, or do without this."),
        )
    return spec


def read_tables(text: str) -> "dict[str, Any]":
    while text.startswith("\ufeff"):
        text = text[1:]
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Word processors bend quotes and harden spaces, and a message puts code between fences.
    straight = text.replace("\u201c", '"').replace("\u201d", '"').replace("\xa0", " ")
    straight = "\n".join(["" if line[:3] == "```" else line for line in straight.split("\n")])
    if straight != text:
        try:
            return read_toml(text)
        except InputError:
            pass
    return read_toml(straight)


def _read_levels(inherited: dict[str, int], value: object) -> dict[str, int]:
    targets = dict(inherited)
    for level, target in checks.table(value, "levels", LEVELS).items():
        targets[level] = checks.whole(target, f"levels.{level}", 1, HIGHEST_LEVEL)
    named = [(level, targets[level]) for level in LEVELS if level in targets]
    if [target for _, target in named] != sorted(targets.values()):
        shown = ", ".join([f"{level} = {target}" for level, target in named])
        low = next(named[at][0] for at in range(1, len(named)) if named[at][1] < named[at - 1][1])
        raise checks.fault(
            tr(
                "{key} must rise from easy to hard, but they are {targets}",
                key="levels",
                targets=shown,
            ),
            f"levels.{low}",
            tr("The targets must rise from Easy to Hard."),
        )
    return dict(named)


def _play(spec: "Spec") -> list[object]:
    keys = ("throws", "order", "bonus", "threshold", "steps", "extra_bonus", "joker")
    return [spec.get(key) for key in keys] + [dict(box, label="") for box in spec["boxes"]]
