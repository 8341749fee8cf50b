"""The headings of a table, from a spreadsheet or in Markdown, and the cells under them."""

from ..game.dice import DICE
from ..text.box_names import USUAL_NAMES
from ..text.words import is_slip_for, split_words, squeeze
from .lines import holds_dice
from .vocabulary import KEEP_WORDS, ROUND_WORDS, THROW_WORDS, word_set

_SPACES = "  "
_SEPARATORS = ("\t", "|", ";", ",", _SPACES)
# The first kind that has a word of the heading is the column's.
_HEADINGS = (
    ("note", word_set("note notes comment comments remarks date time when day id seed")),
    ("keep", KEEP_WORDS | word_set("keepers keeper behalten locked")),
    ("target", word_set("target level")),
    ("rules", word_set("rules ruleset")),
    ("total", word_set("total running sum cumulative subtotal summe gesamt")),
    ("player", word_set("player who name spieler")),
    ("box", word_set("box category cat field slot combination combo kategorie feld")),
    ("points", word_set("points pts score scored value punkte")),
    ("dice", THROW_WORDS | word_set("dice die d hand final wurf w\u00fcrfel faces")),
    ("round", ROUND_WORDS | word_set("no nr number")),
    ("game", word_set("game match spiel")),
)
_COUNTERS = word_set("roll throw rollno rollnumber throwno wurf")
_ORDINALS = {"first": 1, "initial": 1, "second": 2, "third": 3, "fourth": 4, "last": 9, "final": 9}
_HEADING_WORDS = word_set("st nd rd th of in after " + " ".join(_ORDINALS))
for _, _words in _HEADINGS:
    _HEADING_WORDS |= _words


class Columns:
    def __init__(self, separator: str, text: str) -> None:
        self.separator = separator
        self._framed = text.lstrip().startswith("|")  # as in Markdown
        self.headings = headings = self._split(text)
        self.kinds = [_kind(heading) for heading in headings]
        self.has_dice = "dice" in self.kinds
        self._boxes = len([heading for heading in headings if squeeze(heading) in USUAL_NAMES])
        self._throws, self._keeps = self._handfuls("dice"), self._handfuls("keep")

    def are_headings(self) -> bool:
        if self.has_dice:
            # A title such as "Dice, game 2" has two of the words, but too little of a round.
            kinds = set(self.kinds)
            several = self._throws[1:] and not any(text.isdigit() for text in self.headings)
            tells = several or kinds & {"keep", "points"} or {"round", ""} <= kinds
            wide = len(self.kinds) > 2 and bool(tells or len(self._throws[0]) == DICE)
            return len(kinds - {""}) > 1 and (wide or bool(kinds & {"box", "keep"}))
        return ("box" in self.kinds and "points" in self.kinds) or self._boxes > DICE

    def row(self, text: str) -> "Row | None":
        """None if the line does not fit under these headings."""
        cells = self._split(text)
        spare = len(self.kinds) - len(cells)
        if len(cells) < 2 or any(cells[len(self.kinds) :]) or (spare and self.separator == _SPACES):
            return None
        return Row(self, (cells + [""] * spare)[: len(self.kinds)], spare <= 0)

    def _split(self, text: str) -> list[str]:
        if self._framed and text.lstrip().startswith("|"):
            text = text.strip()[1:]
            text = text[:-1] if text.endswith("|") else text
        return _cells(text, self.separator)

    def plays(self, cells: list[str]) -> list[tuple[str, list[int]]]:
        """The columns of each throw and each keep, in the order of play."""
        throws, keeps = self._throws, self._keeps
        # With a row for each throw, a column "Roll" may count them.
        counters = [g for g in throws if len(g) == 1 and len(cells[g[0]]) == 1]
        if throws[1:] and counters and squeeze(self.headings[counters[0][0]]) in _COUNTERS:
            throws = [group for group in throws if group is not counters[0]]
        if len(throws) - len(keeps) in (0, 1):
            placed = [(2 * n, "dice", group) for n, group in enumerate(throws)]
            placed += [(2 * n + 1, "keep", group) for n, group in enumerate(keeps)]
        else:
            placed = [(group[0], self.kinds[group[0]], group) for group in throws + keeps]
        return [(kind, group) for _, kind, group in sorted(placed)]

    def _handfuls(self, kind: str) -> list[list[int]]:
        """A handful has one column, or one for each die."""
        columns = [at for at, known in enumerate(self.kinds) if known == kind]
        numbers = [_numbers(self.headings[at]) for at in columns]
        if all(numbers) and len(set(numbers)) == len(numbers):
            columns = [at for _, at in sorted(zip(numbers, columns))]
        single = [at for at in columns if _is_one_die(self.headings[at])]
        if len(single) % DICE:
            single = []
        fives = {single[at]: single[at : at + DICE] for at in range(0, len(single), DICE)}
        return [fives.get(at, [at]) for at in columns if at in fives or at not in single]


class Row:
    """It is `whole` if it has a cell for every heading."""

    def __init__(self, columns: Columns, cells: list[str], whole: bool) -> None:
        self.columns = columns
        self.cells = cells
        self.whole = whole
        self.plays = columns.plays(cells)

    def under(self, kind: str) -> list[str]:
        return [cell for at, cell in enumerate(self.cells) if self.columns.kinds[at] == kind]

    def first(self, kind: str) -> str:
        return "".join(self.under(kind)[:1])


def columns_in(text: str, words: list[str]) -> Columns | None:
    if not any(word in _HEADING_WORDS or word in USUAL_NAMES for word in words):
        return None
    if any(len(word) > 1 and word.isdigit() for word in words):
        return None
    # Columns for the dice may be headed 1 to 5.
    numbered = all(word in _HEADING_WORDS or word.isdigit() for word in words) and "box" in words
    if ": " in text or (holds_dice(words) and not (numbered and "12345" in "".join(words))):
        return None
    for separator in _SEPARATORS:
        if separator in text:
            columns = Columns(separator, text)
            if columns.are_headings():
                return columns
    return None


def only_headings(words: list[str]) -> bool:
    """Whether these are a table's headings, with nothing but spaces between them."""
    kinds = {_kind(word) for word in words if not word.isdigit()}
    known = all(word in _HEADING_WORDS or (word.isdigit() and len(word) == 1) for word in words)
    return known and "box" in kinds and "dice" in kinds and not holds_dice(words)


def _kind(heading: str) -> str:
    words = split_words(heading)[0]
    if not words:
        return "round" if "#" in heading else ""
    if len(words) == 1 and words[0] in ("1", "2", "3", "4", "5"):
        return "dice"
    if words in (["box", "name"], ["category", "name"], ["scored", "in"], ["scored", "as"]):
        return "box"
    if words[0] in ("game", "match") and words[1:] in (["id"], ["no"], ["nr"], ["number"]):
        return "game"
    if words[0] == "r" and words[1:2] and words[1].isdigit():  # R2, for the second roll
        return "keep" if "k" in words else "dice"
    if words[-1] in ("points", "score") and words[0] in ("box", "category", "round", "turn"):
        return "points"
    if "left" in words or "bonus" in words or (len(words) > 1 and words[-1] == "used"):
        return "box" if words[0] in ("box", "category") else "note"
    for kind, names in _HEADINGS:
        if any(word in names for word in words):
            return kind
    slips = [k for k, names in _HEADINGS for n in names if len(n) > 3 and is_slip_for(words[0], n)]
    return slips[0] if slips and slips[0] in ("keep", "box", "points", "dice", "round") else ""


def _numbers(heading: str) -> tuple[int, ...]:
    words = split_words(heading)[0]
    return tuple(_ORDINALS.get(w) or int(w) for w in words if w.isdigit() or w in _ORDINALS)


def _is_one_die(heading: str) -> bool:
    words = split_words(heading)[0]
    return words[-1].isdigit() and (len(words) == 1 or words[-2] not in THROW_WORDS | KEEP_WORDS)


def _cells(text: str, separator: str) -> list[str]:
    if separator == _SPACES:
        return [cell.strip() for cell in text.split(_SPACES) if cell.strip()]
    cells, quoted = [""], False
    for at, piece in enumerate(text.split('"')):
        parts = [piece] if quoted else piece.split(separator)
        doubled = at > 0 and not piece and not quoted and text.count('"') > at
        cells[-1] += '"' if doubled else parts[0]
        cells += parts[1:]
        quoted = not quoted
    return [cell.strip() for cell in cells]
