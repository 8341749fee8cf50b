"""Reads a spreadsheet (RFC 4180) or a Markdown table: its headings, and each row by them."""

from ..errors import InputError
from ..game.dice import DICE
from ..game.rules import Rules
from ..language import tr
from ..text.box_names import box_names, unknown_box
from ..text.words import is_number, is_slip_for, quote, split_words, squeeze
from .faults import unclear_column, unclear_dice, unclear_hold
from .lines import Line, holds_dice, uncommented, word_at
from .rounds import figures, read_round
from .steps import ANY_SUM, BOX, KEEP_NONE, NTH, ROUND, SUM, THROW
from .throws import StrayWordError, read_throws
from .vocabulary import (
    KEEP_WORDS,
    LAST,
    NOTE_WORDS,
    ORDINAL_ENDINGS,
    ORDINALS,
    ROUND_WORDS,
    THROW_WORDS,
    word_set,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .steps import Step

_SPACES = "  "
_SEPARATORS = ("\t", "|", ";", ",", _SPACES)
# The first kind that has a word of the heading is the column's.
_HEADINGS = (
    ("date", word_set("date played when datum fecha timestamp")),
    ("note", NOTE_WORDS | word_set("time day id seed left bonus not")),
    ("keep", KEEP_WORDS | word_set("keepers keeper locked")),
    ("target", word_set("target level goal aim difficulty ziel meta objetivo mål")),
    ("rules", word_set("rules ruleset rule regeln reglas regler")),
    ("variant", word_set("variant variante mode edition")),
    ("total", word_set("total running sum cumulative subtotal summe gesamt suma summa totalt")),
    (
        "player",
        word_set("player players person who name participant user seat spieler jugador spelare"),
    ),
    (
        "box",
        word_set(
            "box category cat field slot combination combo kategorie feld casilla"
            " categoría ruta kategori"
        ),
    ),
    ("points", word_set("points pts score scored value punkte puntos poäng")),
    ("dice", THROW_WORDS | word_set("dice die d hand final faces würfel dados tärningar")),
    ("round", ROUND_WORDS | word_set("no nr number")),
    ("game", word_set("game match spiel partida spel")),
)
_HEADING_WORDS = {word for _, words in _HEADINGS for word in words}
# The words that are known even with a slip.
_MISSPELT = [
    (kind, word)
    for kind, words in _HEADINGS
    for word in words
    if (len(word) > 4 or word in ("keep", "roll")) and kind not in ("date", "variant", "total")
]
_WHOLE_HEADINGS = {
    "box": word_set("boxname categoryname scoredin scoredas"),
    "game": word_set("gameid gameno gamenr gamenumber gamename matchid matchno matchnumber"),
    "player": word_set("playerid userid personid playedby rolledby whoseturn"),
    "points": word_set("boxscore boxpoints categoryscore categorypoints"),
    "dice": word_set("1 2 3 4 5"),
    "used": word_set("tries attempts triesused versuche intentos"),
    "left": word_set("rollsleft throwsleft rerollsleft triesleft rollsremaining remainingrolls"),
}
_COUNTERS = word_set("roll throw rolls throws rollno rollnumber throwno rollsused throwsused wurf")
CELL_ERRORS = ("#N/A", "#REF", "#DIV", "#VAL", "#NAM", "#NUM", "####")  # how they start
_MOST_COLUMNS = 100
_NOTHING = ("na", "null", "nan")
_TELLING = 3  # so many dice seldom come up again by chance


def split_cells(text: str, separator: str, more: "Callable[[], str]") -> list[str]:
    """A cell in quotes may hold separators, doubled quotes, and the lines that `more` gives."""
    if separator == _SPACES:
        return [cell.strip() for cell in text.split(_SPACES) if cell.strip()]
    cells, pieces = [], text.split(separator)[::-1]
    while pieces:
        cell = [pieces.pop().strip()]
        is_open = cell[0][:1] == '"' and cell[0].count('"') % 2 == 1
        while is_open:
            cell.append(separator if pieces else "\n")
            pieces = pieces or more().split(separator)[::-1]
            cell.append(pieces.pop())
            is_open = cell[-1].count('"') % 2 == 0
        whole = "".join(cell).strip()
        quoted = whole[:1] == whole[-1:] == '"'
        cells.append(whole[1:-1].replace('""', '"').strip() if quoted else whole)
    return cells


class Table:
    def __init__(self, separator: str, headings: list[str]) -> None:
        self.separator, self.headings = separator, headings
        self.kinds = [_kind(heading) for heading in headings]
        self.throws, self.keeps = self._handfuls("dice"), self._handfuls("keep")

    def _handfuls(self, kind: str) -> list[list[int]]:
        """The columns of each throw, or of each keep: one, or one for each die."""
        columns = [at for at, known in enumerate(self.kinds) if known == kind]
        numbers = [_numbers(self.headings[at]) for at in columns]
        if all(numbers) and len(set(numbers)) == len(numbers):
            columns = [at for _, at in sorted(zip(numbers, columns))]
        single = [at for at in columns if _is_one_die(self.headings[at])]
        single = [] if len(single) % DICE else single
        fives = {single[at]: single[at : at + DICE] for at in range(0, len(single), DICE)}
        return [fives.get(at, [at]) for at in columns if at in fives or at not in single]


def table_of(text: str) -> Table | None:
    """The table that this line heads, if it does."""
    separators = [mark for mark in _SEPARATORS if 0 < text.count(mark) <= _MOST_COLUMNS]
    separators = [] if ": " in text else separators
    words = split_words(text)[0] if separators else []
    if any(len(word) > 1 and word.isdigit() for word in words):
        return None
    if holds_dice(words) and not ("box" in words and "12345" in "".join(words)):
        return None
    for separator in separators if set(words) & _HEADING_WORDS else ():
        table = Table(separator, split_cells(text, separator, lambda: '"'))
        kinds = set(table.kinds)
        # A title such as "Dice, game 2" has two of the words, but too little of a round.
        wide = len(table.kinds) > 2 and (table.throws[1:] or kinds & {"keep", "points", "round"})
        if len([cell for cell in table.headings if squeeze(cell).isdigit()]) % DICE:
            return None  # these are dice, as in "keep 2, 2, 2"
        if table.throws and (wide or "box" in kinds or len(table.throws[0]) == DICE):
            return table
    return None


def only_headings(words: list[str]) -> bool:
    """Whether these are a table's headings, with nothing but spaces between them."""
    if not set(words) & dict(_HEADINGS)["box"]:
        return False
    kinds = [
        _kind(word)
        for word in words
        if not (word in ORDINALS or word in ORDINAL_ENDINGS or (word.isdigit() and len(word) == 1))
    ]
    return "box" in kinds and "dice" in kinds and "" not in kinds and not holds_dice(words)


def _kind(heading: str) -> str:
    words = split_words(heading)[0]
    if not words:
        return "round" if "#" in heading else ""
    if words[0] == "r" and word_at(words, 1).isdigit():  # R2, for the second roll
        return "keep" if "k" in words else "dice"
    kinds = [kind for kind, names in _WHOLE_HEADINGS.items() if "".join(words) in names]
    kinds += [kind for kind, names in _HEADINGS if any(word in names for word in words)]
    if kinds:
        return kinds[0]
    word = words[0]
    return word_at([kind for kind, n in _MISSPELT if n[0] == word[0] and is_slip_for(word, n)], 0)


def _numbers(heading: str) -> tuple[int, ...]:
    words = split_words(heading)[0]
    return tuple([ORDINALS.get(w) or int(w) for w in words if w.isdigit() or w in ORDINALS])


def _is_one_die(heading: str) -> bool:
    words = split_words(heading)[0]
    before = word_at(words, len(words) - 2)
    return words[-1].isdigit() and before not in THROW_WORDS and before not in KEEP_WORDS


class Row:
    def __init__(self, table: Table, cells: list[str]) -> None:
        size = len(table.kinds)
        self.table = table
        self.cells = (cells + [""] * size)[:size]
        self.short, self.long = len(cells) < size, any(cells[size:])

    def cell(self, kind: str) -> str:
        kinds = self.table.kinds
        return self.cells[kinds.index(kind)] if kind in kinds else ""

    def round(self) -> int:
        """0 where the row gives none."""
        words = [word for word in _cell(self.cell("round")).words if word not in ROUND_WORDS]
        if words and not (len(words) == 1 and is_number(words[0])):
            raise _no_number(self.table.headings[self.table.kinds.index("round")])
        return int(words[0]) if words else 0

    def steps(self, rules: Rules, text: str) -> "list[Step]":
        """A row that does not fit its headings may still be a round, as its `text` stands."""
        try:
            if self.long:
                raise InputError(
                    tr("the row has more cells than headings; put text in double quotes")
                )
            return self._by_headings(rules)
        except InputError as fault:
            if not (self.short or self.long) or any(group[1:] for group in self.table.throws):
                raise
            try:
                return read_round(Line(0, uncommented(text)), rules)
            except InputError:
                raise fault  # noqa: B904  (MicroPython warns on `from`)

    def _by_headings(self, rules: Rules) -> "list[Step]":
        kinds = self.table.kinds
        boxes: list[Step] = []
        stated: list[tuple[str, int]] = []
        for at, kind in enumerate(kinds):
            cell, heading = _cell(self.cells[at]), self.table.headings[at]
            is_box = "box" not in kinds and "".join(cell.words) in box_names(rules)
            unknown = self.cells[at][:4] in CELL_ERRORS or (not cell.words and "?" in cell.text)
            if unknown and kind not in ("", "note"):
                raise InputError(
                    tr(
                        "the column {column} shows {text}; fill it in",
                        column=quote(heading),
                        text=quote(self.cells[at]),
                    )
                )
            if not cell.words:
                continue
            if kind == "box" or (is_box and kind in ("", "points")):
                boxes += _box(cell, rules)
            elif kind in ("points", "total"):
                signed = Line(0, "points " + cell.text)
                figure, more = figures(signed, list(range(len(signed.words))))
                if figure is None or more:
                    raise _no_number(heading)
                stated.append((kind, figure))
            elif not kind and cell.has_dice():
                raise unclear_column(heading, ["Roll", "Hold", "Notes"])
        steps = self._throws(rules)
        if len(boxes) > 1:
            raise InputError(
                tr("give one round a row, with its player in a column {heading}", heading="Player")
            )
        if boxes:
            box, points, _ = boxes[0][1]
            own = [pair for pair in stated if pair[0] == "points" and points is None][:1]
            steps.append((BOX, (box, own[0][1] if own else points, True)))
            steps += [(SUM, (ANY_SUM, pair[1])) for pair in stated if pair not in own]
        return [(ROUND, self.round())] * bool(steps and self.round()) + steps

    def _throws(self, rules: Rules) -> "list[Step]":
        table, cells = self.table, self.cells
        # A column "Roll" may count the throws.
        counters = [g for g in table.throws if squeeze(table.headings[g[0]]) in _COUNTERS]
        counters = [g for g in counters if table.throws[1:] and len(cells[g[0]]) == 1][:1]
        throws = [group for group in table.throws if group not in counters]
        if len(throws) - len(table.keeps) in (0, 1):
            order = [(2 * n, group) for n, group in enumerate(throws)]
            order += [(2 * n + 1, group) for n, group in enumerate(table.keeps)]
        else:
            order = [(group[0], group) for group in throws + table.keeps]
        steps: list[Step] = []
        unsaid = None  # the text of a keep's cell that names no die
        for _, group in sorted(order):
            cell = Line(0, " ".join([_cell(cells[at]).text for at in group]))
            if group in table.keeps and cell.words in ([], ["0"]):
                unsaid = cell.text.strip()
            elif group in table.keeps:
                cell = cell if cell.words[0] in KEEP_WORDS else Line(0, "keep " + cell.text)
                steps += _plays(cell)
            elif cell.words:
                nth = throws.index(group) + 1 if throws[1:] else 0
                nth = max((nth,) + (() if group[1:] else _numbers(table.headings[group[0]])[:1]))
                _add_throws(steps, _plays(cell), nth, unsaid)
                unsaid = None
        last = [at for at, step in enumerate(steps) if step[0] == THROW][-1:]
        used, left = cells[counters[0][0]] if counters else self.cell("used"), self.cell("left")
        if last and (is_number(used) or is_number(left)):
            nth = int(used) if is_number(used) else rules.throws - int(left)
            steps.insert(last[0], (NTH, nth))
        return steps


def _no_number(heading: str) -> InputError:
    return InputError(tr("the column {column} needs one whole number", column=quote(heading)))


def _plays(cell: Line) -> "list[Step]":
    try:
        return read_throws(cell, 0, len(cell.words))
    except StrayWordError:
        raise unclear_dice(cell.text)  # noqa: B904


def _add_throws(steps: "list[Step]", more: "list[Step]", nth: int, unsaid: str | None) -> None:
    if steps and more and steps[-1][0] == more[0][0] == THROW:
        before, after = steps[-1][1], more[0][1]
        again = sum([min(before.count(face), after.count(face)) for face in set(before)])
        if again == DICE and not unsaid:  # the final dice, said again
            more, nth = more[1:], 0
        elif unsaid == "" and again >= _TELLING:
            raise unclear_hold()
        elif unsaid is not None:
            steps.append(KEEP_NONE)
    steps += [(NTH, min(nth, LAST))] * bool(nth) + more


def _cell(text: str) -> Line:
    """A spreadsheet may write 12 as 12.0, and nothing as NA."""
    cell = Line(0, uncommented(text))
    if len(cell.words) == 2 and cell.gaps[0] in (".", ",") and cell.words[1] in ("0", "00"):
        return Line(0, cell.text.rsplit(cell.gaps[0], 1)[0])
    return Line(0, "") if "".join(cell.words) in _NOTHING else cell


def _box(cell: Line, rules: Rules) -> "list[Step]":
    try:
        steps = read_round(cell, rules)
    except InputError:
        if any(word.isdigit() for word in cell.words[1:]):
            raise
        steps = []
    if [kind for kind, _ in steps] != [BOX]:
        raise unknown_box(rules, cell.text)
    return steps
