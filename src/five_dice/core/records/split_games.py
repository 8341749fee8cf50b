"""Cuts a file into games, at format lines and by a table's column Game."""

from ..errors import InputError
from ..language import N_, tr, whole_number
from ..text.sums import SUM_NAMED
from .headers import format_in
from .lines import BLOCK_COMMENTS, Line, at_line, holds_dice, is_faces, uncommented
from .steps import FORMAT_LINE
from .tables import CELL_ERRORS, Row, Table, only_headings, split_cells, table_of
from .titles import is_title
from .write_record import BACKUP_TITLE, DEVICE_LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    RawLine = tuple[int, str, Row | None]  # its number, its text, and its cells in a table

LARGEST_RECORD = 1000000  # bytes
LARGEST_FILE = 200 * LARGEST_RECORD  # a backup of all that a device holds
TOO_LARGE = N_("the file is larger than 1 MB, the limit for game records (200 MB for a backup)")
_LONGEST_LINE = 1000
_MOST_LINES = 500
_MOST_TEXT = 30000  # characters of a game that are read word by word
_MOST_GAMES = 50000


class Entry:
    """One game of a file, still as text. The games of one table share the `head` above it."""

    def __init__(self, first_line: int, lines: "list[RawLine]") -> None:
        self.first_line = first_line
        self.head: list[RawLine] = []
        self.lines = lines
        self.size = 0  # of the lines that are neither rows, rules nor plainly rounds

    @property
    def blank(self) -> bool:
        return not self.lines


def split_entries(text: str) -> list[Entry]:
    if len(text) > (LARGEST_FILE if BACKUP_TITLE in text[:100] else LARGEST_RECORD):
        raise InputError(tr(TOO_LARGE))
    splitter = _Splitter(text)
    while splitter.number < len(splitter.texts):
        number = splitter.number + 1
        try:
            splitter.take(number)
        except InputError as error:
            raise at_line(number, error)  # noqa: B904  (MicroPython warns on `from`)
    return splitter.entries


class _Splitter:
    def __init__(self, text: str) -> None:
        self.texts = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self.number = 0  # of the last line taken
        self._entry = Entry(1, [])
        self.entries = [self._entry]
        self._table: Table | None = None
        self._games: dict[str, Entry] = {}  # by their cell in the column Game
        self._head: list[RawLine] = []
        self._settled = 0  # how many of the entry's lines are known to hold no round

    def _next(self, lacking: str = "") -> str:
        if self.number == len(self.texts):
            raise InputError(tr("what starts here never ends; close it with {mark}", mark=lacking))
        self.number += 1
        return self.texts[self.number - 1]

    def take(self, number: int) -> None:
        text = self._next()
        if text.startswith(DEVICE_LINE + "{"):  # which only a page's import reads
            return
        _check_length(text)
        if self._table or not is_faces(text[:5]):  # else it is plainly a round, as most lines are
            text = self._sort(number, _unwrapped(text.replace("\ufeff", "").strip(" ")))
            self._entry.size += 0 if text.startswith("rule: ") else len(text)
        if text:
            self._entry.lines.append((number, text, None))
        if len(self._entry.lines) > _MOST_LINES or self._entry.size > _MOST_TEXT:
            raise InputError(
                tr(
                    "a game has {lines} lines and {characters} characters at most; start each"
                    " further game with '{header}', and a note with #",
                    lines=_MOST_LINES,
                    characters=whole_number(_MOST_TEXT),
                    header=FORMAT_LINE,
                )
            )

    def _sort(self, number: int, text: str) -> str:
        """Deals with comments, headings, rows and format lines. Returns what is left to keep."""
        for opening, closing in BLOCK_COMMENTS:
            if text.startswith(opening):
                while closing not in text:
                    text = self._next(closing)
                text = text.split(closing, 1)[1]
        is_comment = text.startswith("//") or (text.startswith("# ") and "|" not in text)
        table = None if is_comment or not text else table_of(text)
        if table:
            self._table = table
            return ""
        if not (uncommented(text).strip() or (self._table and text[:4] in CELL_ERRORS)):
            return ""
        lowered = text.lower()
        maybe = "format" in lowered or "version" in lowered
        if maybe and format_in(Line(number, uncommented(text))) is not None:
            self._start_game(number)
            return text
        if self._table and self._add_row(self._table, number, text):
            return ""
        return "" if ":" not in text and only_headings(Line(number, text).words) else text

    def _add_row(self, table: Table, number: int, text: str) -> bool:
        row = Row(table, split_cells(text, table.separator, lambda: self._next('"')))
        for cell in row.cells:
            _check_length(cell)
        line = Line(number, text)
        if self.number == number and not holds_dice(line.words):
            lead = "".join(line.words[:1])
            is_sum = any(word in SUM_NAMED for word in Line(0, row.cell("box")).words + [lead])
            if row.short or is_sum or lead in ("", "target", "rules", "players", "played"):
                return False
        if len([cell for cell in row.cells if cell]) < 2 and row.short:
            return False
        game = row.cell("game")
        if game and game not in self._games:
            if self._games:
                self._add_entry(number, [])
                self._entry.head = self._head
            else:
                self._head = [raw for raw in self._entry.lines if not raw[2]]
            self._games[game] = self._entry
        self._entry = self._games.get(game, self._entry)
        self._entry.lines.append((number, text, row))
        return True

    def _start_game(self, number: int) -> None:
        """What stands between two games is the title of the second, unless it ends the first."""
        lines = self._entry.lines
        end = _rounds_end(lines, self._settled)
        if end:
            self._add_entry(number, lines[end:])
            self._games = {}
            del lines[end:]
        self._settled = len(self._entry.lines) + 1

    def _add_entry(self, number: int, lines: "list[RawLine]") -> None:
        if len(self.entries) == _MOST_GAMES:
            raise InputError(
                tr("a file has {most} games at most; split it", most=whole_number(_MOST_GAMES))
            )
        self._entry, self._settled = Entry(number, lines), 0
        self.entries.append(self._entry)


def _check_length(text: str) -> None:
    if len(text) > _LONGEST_LINE:
        raise InputError(
            tr(
                "this is longer than {most} characters; shorten it",
                most=whole_number(_LONGEST_LINE),
            )
        )


def _rounds_end(lines: "list[RawLine]", start: int) -> int:
    """Where the last round from `start` on ends, with its box and sums. 0 if there is none."""
    end = len(lines)
    below: list[Line] = []
    while end > start:
        number, text, row = lines[end - 1]
        line = None if row or is_faces(text[:5]) else Line(number, text)
        # A rule may list five faces, and a player may be called Rule.
        if line is None or (line.has_dice() and not (line.words[0] == "rule" and "=" in text)):
            break
        end, below = end - 1, [line] + below
    if end <= start:
        return 0
    for at, line in enumerate(below[::-1]):
        is_sum = any(word in SUM_NAMED for word in line.words) and "target" not in line.words
        is_figure = is_sum and any(word.isdigit() for word in line.undated())
        if is_figure or not ("=" in line.text or is_title(line)):
            return len(lines) - at
    awaits_box = bool(below) and is_faces(lines[end - 1][1].rstrip()[-5:])
    return end + awaits_box


def _unwrapped(text: str) -> str:
    """A spreadsheet puts quotes around a line that it holds in one cell."""
    bare = text.rstrip(",;\t")
    wrapped = len(bare) > 1 and bare[0] == bare[-1] == '"'
    if wrapped and '"' not in bare[1:-1].replace('""', ""):
        return bare[1:-1].replace('""', '"')
    return text
