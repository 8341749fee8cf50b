"""One game of a file: its header read, its rounds still text."""

from .lines import Line, LineError, at_line


class Entry:
    def __init__(self, first_line: int = 1) -> None:
        self.first_line = first_line
        # Each as (line, name, whether a colon marks it as a header). Titles start so too.
        self.rules_named: list[tuple[int, str, bool]] = []
        self.rule_file = ""
        self.has_format_line = False  # as all that the program writes has
        self.target: int | str | None = None
        self.played = ""
        self.players: list[str] = []
        self.players_line = 0
        self.device_lines: list[tuple[int, str]] = []  # what a backup adds, unread
        self.lines: list[Line] = []
        self.rounds_end = 0  # how many of the lines are certainly this game's
        self.fault: LineError | None = None  # the first, raised when the game is read
        self.warnings: list[tuple[int, str]] = []

    def refuse(self, number: int, cause: Exception | str) -> None:
        self.fault = self.fault or at_line(number, cause)

    def warn(self, number: int, text: str) -> None:
        self.warnings.append((number, text))
