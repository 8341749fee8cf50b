"""Reads a sheet as people type it: a name and its points, again and again."""

from ..errors import InputError
from ..game.rules import Rules
from ..game.sheet import Sheet
from .box_names import box_names, unknown_box
from .possible_sheet import checked_sheet
from .sums import EXTRA, POINT_WORDS, SUM_NAMED, check_sum
from .words import changes_number, is_number, split_words

_ZERO_WORDS = ("x", "zero", "scratch", "scratched", "crossed")
_OPEN_WORDS = ("open", "empty", "blank")
_LINK_WORDS = ("is", "has", "for", "with", "at")
_CROSSES = "\u00d7\u2715\u2716\u2717\u2718\u274c"
_LONGEST_NAME = 24  # in words


def typed_sheet(rules: Rules, text: str) -> Sheet:
    words, gaps = split_words(_with_plain_crosses(text))
    names: dict[str, int | str] = dict(SUM_NAMED)
    del names["points"]  # here it is the unit
    names.update(box_names(rules))
    entries: dict[int | str, int] = {}
    sums = []
    at = 0
    while at < len(words):
        named, end = _name_at(rules, names, words, gaps, at)
        if named is None and (words[at] == "and" or (at and words[at] in POINT_WORDS)):
            at += 1
            continue
        if named is None:
            raise _unknown(rules, words, at)
        label = rules.boxes[named].label if isinstance(named, int) else _label_of(named)
        points, at = _points_at(words, gaps, end, label)
        if named in entries:
            raise InputError(f"{label} is on the sheet twice; give it once")
        if points is not None and isinstance(named, str) and named != EXTRA:
            sums.append((named, points))
        elif points is not None:
            entries[named] = points
    boxes = {number: points for number, points in entries.items() if isinstance(number, int)}
    sheet = checked_sheet(rules, boxes, _count_of_extras(rules, entries.get(EXTRA, 0)))
    for kind, stated in sums:
        check_sum(sheet, kind, stated, of_rounds=False)
    return sheet


def _with_plain_crosses(text: str) -> str:
    for cross in _CROSSES:
        for lead in ("=", "= ", ":", ": "):
            text = text.replace(lead + cross, lead + "x")
    return text


def _label_of(kind: str) -> str:
    return "Extra bonuses" if kind == EXTRA else f"The {kind}"


def _name_at(
    rules: Rules, names: dict[str, int | str], words: list[str], gaps: list[str], at: int
) -> tuple[int | str | None, int]:
    """The box or sum that is named here, and where its name ends. The longest name wins."""
    ends = []
    for end in range(at + 1, min(len(words), at + _LONGEST_NAME) + 1):
        if "".join(words[at:end]) in names:
            ends.append(end)
        if ends and ends[-1] == end and "=" in gaps[end - 1]:
            break
    if ends:
        numbered = [end for end in ends if end < len(words) and words[end].isdigit()]
        end = ends[-1] if "=" in gaps[ends[-1] - 1] else (numbered or ends)[-1]
        return names["".join(words[at:end])], end
    if "=" in gaps[at] or ":" in gaps[at]:  # an upper box by its face, as in 5=15
        faces = [n for n, box in enumerate(rules.boxes) if box.face and str(box.face) == words[at]]
        if len(faces) == 1:
            return faces[0], at + 1
    return None, at


def _points_at(words: list[str], gaps: list[str], at: int, label: str) -> tuple[int | None, int]:
    """The points, or None for an open box, and where the next name starts."""
    if at < len(words) and words[at] in _LINK_WORDS:
        at += 1
    word = words[at] if at < len(words) else ""
    if word in _ZERO_WORDS or word in _OPEN_WORDS:
        return None if word in _OPEN_WORDS else 0, at + 1
    if is_number(word):
        before, after = gaps[at - 1], gaps[at]
        signed = changes_number(before, after) or before.endswith("--")
        decimals = words[at + 1] if after in (".", ",") and at + 1 < len(words) else ""
        if decimals and not decimals.strip("0"):  # 12.0, from a spreadsheet
            at, decimals = at + 1, ""
        if not (signed or (after == "." and decimals.isdigit())):
            return int(word), at + 1
    raise InputError(f"{label} needs a whole number from 0 up, as in fives=15")


def _count_of_extras(rules: Rules, stated: int) -> int:
    """A number too large for a count is their points."""
    in_points = rules.extra_bonus and stated >= len(rules.boxes) and not stated % rules.extra_bonus
    return stated // rules.extra_bonus if in_points else stated


def _unknown(rules: Rules, words: list[str], at: int) -> InputError:
    stop = at + 1
    while stop < len(words) and not words[stop].isdigit():
        stop += 1
    if words[at].isdigit() and (stop == at + 1 or len(words[at]) > 1):
        return InputError(f"{words[at][:9]} has no box before it; write the sheet like fives=15")
    return unknown_box(rules, " ".join(words[at:stop]))
