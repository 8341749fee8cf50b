"""Reads a table's row as a round, by its headings."""

from ..errors import InputError
from ..game.dice import DICE
from ..game.rules import Rules
from ..text.box_names import box_names, unknown_box
from ..text.words import is_number, quote, split_words, squeeze
from .footers import ANY_SUM
from .lines import Line, holds_dice
from .round_line import Round, read_round
from .table_columns import Row
from .throws import Keep, StrayWordError, read_throws
from .vocabulary import KEEP_WORDS, ROUND_WORDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .throws import Step

_NOTHING = ("", "na", "null", "nan")
_SUSPICIOUS = 3  # so many dice seldom come up again by chance


def in_order_of_play(lines: list[Line]) -> list[Line]:
    """A table may be sorted by any column. Its sums are checked last."""
    rows = [(round_in(line.row), line.number, line) for line in lines if line.row]
    numbers = [number for number, _, _ in rows if number]
    others = [line for line in lines if not line.row]
    if numbers == sorted(numbers) or len(numbers) < len(rows):
        return lines
    if any(line.has_dice() for line in others):
        return lines
    above = [line for line in others if line.number < rows[0][1]]
    return above + [line for _, _, line in sorted(rows)] + others[len(above) :]


def round_in(row: Row) -> int:
    """0 where the row gives none."""
    words = [word for word in _words(row.first("round"))[0] if word not in ROUND_WORDS]
    return int(words[0]) if len(words) == 1 and is_number(words[0]) else 0


def read_row(row: Row, rules: Rules) -> Round:
    found = Round()
    found.steps = _steps(row)
    found.number = round_in(row) or None
    if found.number is None and squeeze(row.first("round")):
        raise InputError(f"{quote(row.first('round'))} is not the number of a round")
    names = box_names(rules)
    for at, cell in enumerate(row.cells):
        kind, heading = row.columns.kinds[at], quote(row.columns.headings[at])
        words = _words(cell)[0]
        is_box = "".join(words) in names and "box" not in row.columns.kinds
        if not words:
            continue
        if kind == "box" or (is_box and kind in ("", "points")):
            _read_box(found, rules, cell)
        elif kind in ("points", "total"):
            _read_figure(found, kind, words, heading)
        elif not kind and holds_dice(words):
            raise InputError(f"the column {heading} holds dice; head it Roll, Keep or Notes")
    if found.box is None:
        found.points, found.sums = found.points or None, []
    return found


def _words(cell: str) -> tuple[list[str], list[str]]:
    """A spreadsheet may write 12 as 12.0."""
    words, gaps = split_words(cell)
    if len(words) == 2 and gaps[0] in (".", ",") and not words[1].strip("0"):
        return words[:1], gaps[:1]
    return ([], []) if "".join(words) in _NOTHING else (words, gaps)


def _steps(row: Row) -> "list[Step]":
    steps: list[Step] = []
    unsaid = None  # the keep of an empty cell, if another throw follows
    for kind, group in row.plays:
        cells = [_words(row.cells[at]) for at in group]
        words = [word for cell in cells for word in cell[0]]
        gaps = [gap if len(group) == 1 else " " for cell in cells for gap in cell[1]]
        if kind == "keep" and words in ([], ["0"]):
            unsaid = row.cells[group[0]]
            continue
        if not words:
            continue
        if kind == "keep" and words[0] not in KEEP_WORDS:
            words, gaps = ["keep"] + words, [" "] + gaps
        try:
            more = read_throws(words, gaps)
        except StrayWordError as stray:
            raise InputError(f"{stray}, under {quote(row.columns.headings[group[0]])}")  # noqa: B904
        last = steps[-1] if steps else None
        first = more[0] if more else None
        if isinstance(last, tuple) and isinstance(first, tuple):
            if sorted(last) == sorted(first) and not unsaid:  # the final dice, said again
                more = more[1:]
            elif unsaid is not None:
                steps.append(_none_kept(last, first, bool(unsaid)))
        steps, unsaid = steps + more, None
    return steps


def _none_kept(before: tuple[int, ...], after: tuple[int, ...], said: bool) -> Keep:
    keep = Keep()
    again = sum([min(before.count(face), after.count(face)) for face in set(before)])
    if not said and _SUSPICIOUS <= again < DICE:
        keep.doubt = "an empty keep was read as 'none'; write the kept dice, or none"
    return keep


def _read_box(found: Round, rules: Rules, cell: str) -> None:
    words, gaps = split_words(cell)
    try:
        named = read_round(words, gaps, rules, 0)
    except InputError:
        named = Round()
    if named.box is None or named.steps:
        raise unknown_box(rules, cell)
    found.box, found.box_first = named.box, True
    found.points = found.points if named.points is None else named.points


def _read_figure(found: Round, kind: str, words: list[str], heading: str) -> None:
    figures = ["0" if word == "x" else word for word in words if word.isdigit() or word == "x"]
    if len(figures) != 1 or not is_number(figures[0]):
        raise InputError(f"the column {heading} needs one whole number")
    if kind == "points" and found.points is None:
        found.points = int(figures[0])
    else:
        found.sums.append((ANY_SUM, int(figures[0])))
