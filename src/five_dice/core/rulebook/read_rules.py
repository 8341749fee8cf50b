"""Turns a rule file's text into the checked description that `Rules` is built from."""

import re
import tomllib
from collections.abc import Callable
from typing import Any

from ..errors import InputError
from ..game.rules import LEVELS, Rules
from ..text.words import quote
from . import checks
from .read_boxes import MOST_POINTS, read_boxes

FORMAT = 1
HOUSE_ID = "house"
PLAY_KEYS = ("throws", "bonus", "threshold", "extra_bonus", "joker")
MOST_THROWS = 6
HIGHEST_THRESHOLD = 200
HIGHEST_LEVEL = 9999

Spec = dict[str, Any]

_BLANK: Spec = {
    "throws": 3,
    "bonus": 0,
    "threshold": 63,
    "extra_bonus": 0,
    "joker": "none",
    "levels": {},
    "boxes": [],
}


def read_spec(text: str, rules_id: str, name: str, base_named: Callable[[str], Spec]) -> Spec:
    given = checks.table(_parse(text), "", checks.TOP_KEYS)
    if checks.whole(given.get("format", FORMAT), "format", 1, 999) != FORMAT:
        raise InputError(f"format: this release reads format {FORMAT}; upgrade five-dice")
    base = _BLANK
    if "base" in given:
        try:
            base = base_named(str(given["base"]))
        except InputError as error:
            raise InputError(f"base: {error}") from None

    spec = dict(base, id=rules_id)
    fallback = "".join(filter(str.isprintable, name)).strip()[:40] or "House rules"
    spec["name"] = checks.name(given.get("name", fallback), "name", 40)
    spec["throws"] = checks.whole(given.get("throws", base["throws"]), "throws", 1, MOST_THROWS)
    spec["extra_bonus"] = checks.whole(
        given.get("extra-bonus", base["extra_bonus"]), "extra-bonus", 0, MOST_POINTS
    )
    spec["joker"] = checks.choice(
        given.get("joker", base["joker"]), "joker", ("none", "forced", "free")
    )
    spec["boxes"] = read_boxes(base["boxes"], given.get("remove", []), given.get("boxes", {}))
    _read_bonus(spec, given.get("bonus", {}))
    # The base's levels fit only the base's game.
    inherited = base["levels"] if _play(spec) == _play(base) else {}
    spec["levels"] = _read_levels(inherited, given.get("levels", {}))
    if (spec["extra_bonus"] or spec["joker"] != "none") and not Rules(spec).five_alike_box:
        key, off = ("extra-bonus", "0") if spec["extra_bonus"] else ("joker", '"none"')
        raise InputError(
            f'{key} needs a box with pattern = "groups 5"; add one, or set {key} = {off}'
        )
    return spec


def _parse(text: str) -> dict[str, Any]:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Word processors bend quotes and harden spaces.
            return tomllib.loads(text.translate({0x201C: '"', 0x201D: '"', 0xA0: " "}))
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        line = f" in {quote(text.split(chr(10))[int(found[1]) - 1])}" if found else ""
        raise InputError(
            f'not valid TOML: {str(error)[:90]}{line}; write key = 12 or key = "text", once each'
        ) from None


def _read_bonus(spec: Spec, value: object) -> None:
    short = isinstance(value, int)
    given = checks.table({"points": value} if short else value, "bonus", ("points", "threshold"))
    spec["bonus"] = checks.whole(given.get("points", spec["bonus"]), "bonus.points", 0, MOST_POINTS)
    spec["threshold"] = checks.whole(
        given.get("threshold", spec["threshold"]), "bonus.threshold", 1, HIGHEST_THRESHOLD
    )
    if "threshold" in given and "points" not in given and not spec["bonus"]:
        raise InputError("bonus.threshold is set, but the bonus is 0; add bonus.points")


def _read_levels(inherited: dict[str, int], value: object) -> dict[str, int]:
    given = checks.table(value, "levels", LEVELS)
    named = {
        level: checks.whole(target, f"levels.{level}", 1, HIGHEST_LEVEL)
        for level, target in given.items()
    }
    levels = {level: (inherited | named)[level] for level in LEVELS if level in inherited | named}
    if list(levels.values()) != sorted(levels.values()):
        shown = ", ".join(f"{level} = {target}" for level, target in levels.items())
        raise InputError(f"levels must rise from easy to hard, but they are {shown}")
    return levels


def _play(spec: Spec) -> list[object]:
    return [spec[key] for key in PLAY_KEYS] + [box | {"label": ""} for box in spec["boxes"]]
