"""Splits a file of records into games, and sorts each game's lines into header and rounds."""

from ..errors import FiveDiceError, InputError
from ..text.box_names import USUAL_NAMES
from ..text.words import split_words
from .entry import Entry
from .footers import stated_sums
from .headers import format_in, read_header
from .lines import Line, at_line, holds_dice
from .player_names import known_name, listed_names
from .table_columns import Columns, Row, columns_in, only_headings
from .titles import NO_DICE
from .vocabulary import GAME_NAMES
from .write_record import BACKUP_TITLE, DEVICE_LINE, RECORD_FORMAT

LARGEST_RECORD = 1000000  # bytes
LARGEST_FILE = 8 * LARGEST_RECORD  # a backup of all that a device holds
TOO_LARGE = "the file is larger than 1 MB, the limit for game records (8 MB for a backup)"
_LONGEST_LINE = 1000
_MOST_LINES = 500
_MOST_GAMES = 10000


def split_entries(text: str) -> list[Entry]:
    """The games in a file. A format line after some rounds starts the next game."""
    splitter = Splitter()
    for number, line in enumerate(text_lines(text)):
        splitter.add(number + 1, line)
    return splitter.entries


def is_backup(text: str) -> bool:
    return BACKUP_TITLE in text[:100]


def text_lines(text: str) -> list[str]:
    if len(text) > (LARGEST_FILE if is_backup(text) else LARGEST_RECORD):
        raise InputError(TOO_LARGE)
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


class Splitter:
    def __init__(self) -> None:
        self.entries = [Entry()]
        self._columns: Columns | None = None
        self._game_cell = ""

    def add(self, number: int, text: str) -> None:
        if text.startswith(DEVICE_LINE + "{"):
            self.entries[-1].device_lines.append((number, text[len(DEVICE_LINE) :]))
            return
        if len(text) > _LONGEST_LINE:
            raise at_line(number, f"the line is longer than {_LONGEST_LINE} characters")
        line = Line(number, text)
        if not line.words:
            return
        row = self._columns.row(text) if self._columns else None
        if row and row.whole and not row.columns.has_dice and not self._holds_throw(row):
            raise at_line(number, NO_DICE)
        try:
            self._sort(line, row)
        except FiveDiceError as error:
            self.entries[-1].refuse(number, error)
        if len(self.entries[-1].lines) > _MOST_LINES:
            fix = "start each further game with 'format 1'"
            raise at_line(number, f"a game has {_MOST_LINES} lines at most; {fix}")
        if len(self.entries) > _MOST_GAMES:
            raise at_line(number, f"a file has {_MOST_GAMES} games at most; split it")

    def _holds_throw(self, row: Row) -> bool:
        cells = [split_words(cell)[0] for cell in row.cells]
        singles = [words[0] if len(words) == 1 and len(words[0]) == 1 else "" for words in cells]
        wide = "box" not in row.columns.kinds  # a column for each box
        return any(holds_dice(words) for words in cells) or (holds_dice(singles) and not wide)

    def _sort(self, line: Line, row: Row | None) -> None:
        entry = self.entries[-1]
        named = known_name(line.text, entry.players) if entry.players and not row else None
        if named and holds_dice(split_words(named[1])[0]):
            self._keep(Line(line.number, named[1], named[0]).without_comment(), True)
        elif line.words[0] == "rule" and ":" in line.gaps[0]:
            entry.rule_file += line.text.replace("\uff1a", ":", 1).split(":", 1)[1].strip() + "\n"
        elif not (self._read_headings(line) or self._read_players(line)):
            # A note in a table's cell may hold a #.
            in_table = row and not line.text.lstrip().startswith("#")
            if row and in_table and self._read_row(line, row):
                return
            line = line.without_comment()
            if line.words:
                self._sort_plain(line)

    def _sort_plain(self, line: Line) -> None:
        if line.has_dice():
            self._keep(line, True)
            return
        version = format_in(line)
        if version is not None:
            self._start_game(line.number).has_format_line = True
            self._columns = self._columns if self._columns and self._columns.has_dice else None
            if version != RECORD_FORMAT:
                raise InputError(
                    f"this release reads format {RECORD_FORMAT}, not {version}; upgrade"
                )
        is_header = read_header(self.entries[-1], line) or version is not None
        if not (is_header or only_headings(line.words)):
            self._keep(line, self._ends_game(line))  # else a title or a fault: the boxes tell

    def _ends_game(self, line: Line) -> bool:
        """Whether a line without dice belongs to the rounds above it, not to the next game."""
        entry = self.entries[-1]
        sums = stated_sums(line.words, line.gaps)
        if sums and ("total" in line.words or "final" in line.words):
            return True
        if not entry.rounds_end or entry.lines[entry.rounds_end - 1].number != line.number - 1:
            return False
        name = "".join([word for word in line.words if not word.isdigit()])
        return sums is not None or (name in USUAL_NAMES and name not in GAME_NAMES)

    def _keep(self, line: Line, certain: bool) -> None:
        entry = self.entries[-1]
        entry.lines.append(line)
        if certain:
            entry.rounds_end = len(entry.lines)

    def _read_headings(self, line: Line) -> bool:
        is_comment = line.text.lstrip().startswith("# ") and "|" not in line.text
        if is_comment or (line.words[0] == "players" and ":" in line.gaps[0]):
            return False
        columns = columns_in(line.text, line.words)
        self._columns = columns or self._columns
        return columns is not None

    def _read_players(self, line: Line) -> bool:
        names = listed_names(line)
        if names is None:
            return False
        entry = self.entries[-1]
        entry.players, entry.players_line = [], line.number
        for name, quoted in names:
            piece = Line(line.number, name)
            if quoted or not (piece.words[1:] and read_header(entry, piece)):
                entry.players.append(name)
        return True

    def _read_row(self, line: Line, row: Row) -> bool:
        plays = [row.cells[at] for _, group in row.plays for at in group]
        if not row.columns.has_dice or stated_sums(line.words, line.gaps) is not None:
            return False
        if not (row.whole or holds_dice(split_words(" ".join(plays))[0])):
            return False
        if not line.has_dice() and (format_in(line) or line.words[0] in ("target", "rules")):
            return False
        game = row.first("game")
        if game and self._game_cell and game != self._game_cell:
            last = self.entries[-1]
            entry = self._start_game(line.number)
            entry.rules_named, entry.rule_file = list(last.rules_named), last.rule_file
            entry.target = None if "target" in row.columns.kinds else last.target
        self._game_cell = game or self._game_cell
        for key in ("target", "rules"):
            if row.first(key):
                read_header(self.entries[-1], Line(line.number, f"{key}: {row.first(key)}"))
        line.row = row
        self._keep(line, any(plays))
        return True

    def _start_game(self, number: int) -> Entry:
        last = self.entries[-1]
        if last.rounds_end:
            entry = Entry(number)
            # What stands between two games is the title of the second.
            last.lines, entry.lines = last.lines[: last.rounds_end], last.lines[last.rounds_end :]
            titles = [line.number for line in entry.lines]
            entry.warnings = [warning for warning in last.warnings if warning[0] in titles]
            last.warnings = [warning for warning in last.warnings if warning[0] not in titles]
            self.entries.append(entry)
        return self.entries[-1]
