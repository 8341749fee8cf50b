"""Reads one game of a file: its header, its players, and then its lines in the order of play.

A text is read if it has one sensible reading, and is otherwise refused, naming the line.
"""

from ..errors import FiveDiceError, InputError
from ..game.rules import Rules
from ..language import tr
from ..rulebook.rule_sets import RuleSets
from ..text.box_names import USUAL_NAMES, box_names
from ..text.words import quote, split_words, squeeze
from .dates import read_date
from .examples import example_round
from .faults import no_box, no_dice
from .headers import Header
from .lines import (
    Line,
    LineError,
    at_line,
    digits_from,
    holds_dice,
    is_faces,
    uncommented,
    word_at,
)
from .players import known_name, same_name
from .read_written import Comings, Record
from .rounds import check_marks, named_spans, read_round, read_sums, written_steps
from .seating import check_seats, coming_or_going, names_in
from .steps import BOX, KEEP, ROUND, SUM, THROW, Player
from .titles import is_title
from .vocabulary import GAME_NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .split_games import Entry, RawLine
    from .steps import Step
    from .tables import Row


def read_record(
    entry: "Entry", rule_sets: RuleSets, asked_for: Rules | None = None, usual: Rules | None = None
) -> Record:
    """The header must agree with rules that are `asked_for`, but overrules the `usual` ones."""
    rule_sets = rule_sets.beside([asked_for] if asked_for else [])
    header, raws = Header(rule_sets), entry.head + entry.lines
    try:
        body = _in_order_of_play(_read_header(header, raws))
        rules = header.rules(asked_for, usual)
        game = _Game(rules, names_in(body, header, rules), header)
        game.play(body)
    except LineError as error:
        lines = [Line(0, text) for _, text, _ in raws]
        error.scores_only = error.no_dice and not any(
            len(word) == 5 and is_faces(word) for line in lines for word in line.words
        )
        raise
    header.rules(asked_for, usual)  # a closing note may speak of other rules
    turns = [player.finish() for player in game.players]
    target, level = header.fact("target"), header.fact("level")
    number = header.line_of("level" if level else "target") if level or target is not None else 0
    if game.names and number:
        raise at_line(number, tr("a match is played against the others; take out the target"))
    if level and target not in (None, rules.named_levels.get(level)):
        raise at_line(
            number,
            tr(
                "give the target as {points} or as {level}, not as both", points=target, level=level
            ),
        )
    played = header.played
    record = Record(game.table.match(game.names, turns) if game.names else turns[0], target, played)
    record.level = level if level and target is None else ""
    record.unsure_date = None if played else header.unsure_date
    return record


def _read_header(header: Header, raws: "list[RawLine]") -> "list[RawLine]":
    """Returns the other lines."""
    body, above = [], True
    for raw in raws:
        number, text, row = raw
        try:
            if row:
                _read_cells(header, number, row)
            elif not is_faces(text[:5]):
                named = known_name(text, header.players) if header.players else None
                if not (named and Line(0, named[1]).has_dice()):
                    if header.read(number, text):
                        continue
                    line = Line(number, uncommented(text))
                    if above and is_title(line):
                        header.read_title(line)
                        body.append(raw)
                        continue
        except FiveDiceError as error:
            raise at_line(number, error)  # noqa: B904  (MicroPython warns on `from`)
        above = False
        body.append(raw)
    return body


def _read_cells(header: Header, number: int, row: "Row") -> None:
    for kind, cell in zip(row.table.kinds, row.cells):
        if kind == "date" and header.fact("date"):  # of a table's dates, the first counts
            continue
        if cell and kind in ("target", "rules", "date"):
            header.read(number, f"{kind}: {cell}")
        elif cell and kind in ("variant", "game"):
            header.read_title(Line(number, f"{kind}: {cell}"))
        elif not kind and header.names_rules(cell):
            if "box" in row.table.kinds or squeeze(cell) not in GAME_NAMES:  # else it is the box
                header.read_title(Line(number, cell), False)
        elif kind in ("", "note") and cell[:1].isdigit() and read_date(Line(number, cell), 0):
            header.read_title(Line(number, cell))


def _in_order_of_play(body: "list[RawLine]") -> "list[RawLine]":
    """A table may be sorted by any column. Its sums are then checked last."""
    rows = [(_round_of(raw[2]), raw[0], raw) for raw in body if raw[2]]
    numbers = [number for number, _, _ in rows]
    others = [raw for raw in body if not raw[2]]
    if numbers == sorted(numbers) or 0 in numbers or any(Line(0, r[1]).has_dice() for r in others):
        return body
    above = [raw for raw in others if raw[0] < rows[0][1]]
    return above + [raw for _, _, raw in sorted(rows)] + others[len(above) :]


def _round_of(row: "Row") -> int:
    try:
        return row.round()
    except InputError:  # which is said when the row is played
        return 0


class _Game:
    """Gives each line to its player. A game without `names` is a solo game."""

    def __init__(self, rules: Rules, names: list[str], header: Header) -> None:
        self.rules, self.names, self._header = rules, names, header
        confirmed = header.fact("format") is not None
        self.players = [Player(rules, confirmed) for _ in names or [""]]
        self.table = Comings(len(names), [])
        self._seat = 0  # of the last line
        self._begun = False
        self._late: list[int] = []  # the seats of those who start after another's second round
        self._sums_above: list[tuple[list[Step], int]] = []
        self._note: InputError | None = None  # why the last line is no round, if a round follows

    def play(self, body: "list[RawLine]") -> None:
        number = 0
        said = [(None if row else self._coming_or_going(text)) for _, text, row in body]
        self.table.expected = [seat for seat, joins in filter(None, said) if joins]
        try:
            for at, (number, text, row) in enumerate(body):
                change = said[at]
                if change:
                    self._change_seats(change[0], change[1])
                else:
                    self._read(number, text, row)
            for steps, number in self._sums_above if self._begun else ():
                self.players[0].play(steps, number)
        except FiveDiceError as error:
            fault = at_line(number, error)
            own = [self._own_fault(raw) for raw in body if raw[0] > fault.line]
            fault.later = tuple([each for each in own if each])
            raise fault  # noqa: B904
        if not self._begun:
            raise InputError(
                tr("no round found; write one a line, like: {example}", example=example_round())
            )
        if self.names:
            known = bool(self._header.players)
            check_seats(self.names, self.players, self._late, known, self.table)

    def _own_fault(self, raw: "RawLine") -> LineError | None:
        """What is wrong with a round, whatever the sheet holds by then."""
        number, text, row = raw
        rest = (known_name(text, self.names) or ("", text))[1]
        line = Line(number, uncommented(rest))
        try:
            steps = row.steps(self.rules, text) if row else written_steps(rest, self.rules)
            steps = steps or (read_round(line, self.rules) if line.has_dice() and not row else [])
            throws = [dice for kind, dice in steps if kind == THROW]
            depends = self.rules.forced_order or not throws or len(set(throws[-1])) == 1
            steps = [s for s in steps if s[0] in (THROW, KEEP) or (s[0] == BOX and not depends)]
            if steps and steps[0][0] == THROW:
                Player(self.rules, True).play(steps, number)
        except FiveDiceError as error:
            return at_line(number, error)
        return None

    def _coming_or_going(self, text: str) -> tuple[int, bool] | None:
        name, joins = (coming_or_going(text) if self.names else None) or ("", False)
        seats = [seat for seat, known in enumerate(self.names) if same_name(name, known)]
        return (seats[0], joins) if seats else None

    def _change_seats(self, seat: int, joins: bool) -> None:
        name, player, table = quote(self.names[seat]), self.players[seat], self.table
        if joins and (player.first_line or seat in table.late):
            raise InputError(tr("{player} is playing already; take out this line", player=name))
        if joins:
            table.join(seat, [each.turn for each in self.players])
        elif player.in_a_round:
            raise no_box(player.last_line)
        elif seat not in table.gone:
            table.gone.append(seat)

    def _read(self, number: int, text: str, row: "Row | None") -> None:
        name, rest = "", text
        if row:
            name = word_at([n for n in self.names if same_name(n, row.cell("player"))], 0)
            steps: list[Step] | None = row.steps(self.rules, text)
            said = [
                v for k, v in steps or () if k in (THROW, KEEP) or (k == BOX and v[1] is not None)
            ]
            if not (said or self.players[self._seat].in_a_round):  # it is yet to be filled in
                return
        else:
            name, rest = known_name(text, self.names) or (name, rest)
            steps = written_steps(rest, self.rules)
        if steps is None:
            steps = self._steps(Line(number, uncommented(rest)), text)
        if not steps:
            return
        if self._note and any(kind not in (SUM, ROUND) for kind, _ in steps):
            raise self._note
        self._seat = self._seat_of(name, steps)
        self.players[self._seat].play(steps, number)
        self._begun = self._begun or bool(self.players[self._seat].last_line)

    def _steps(self, line: Line, whole: str) -> "list[Step]":
        """No steps for a title, and for a note after the last round."""
        sums = read_sums(line)
        if sums is not None and not self._begun:
            self._sums_above += [(sums, line.number)] * (not self.names and not _is_dated(line))
            return []
        if sums is not None or not line.words:
            return sums or []
        between = not any(player.in_a_round for player in self.players)
        if between and self._begun and not line.has_dice() and self._standings(whole):
            return []
        if not (between and is_title(line, box_names(self.rules))):
            return self._round(line)
        if self._begun:
            try:
                return self._round(line)
            except InputError as fault:
                self._note = self._note or at_line(line.number, fault)
        self._header.read_title(line, not self._begun)
        return []

    def _round(self, line: Line) -> "list[Step]":
        check_marks(line)
        try:
            return read_round(line, self.rules)
        except InputError as fault:
            for start, end in () if self._begun else named_spans(line.words, USUAL_NAMES):
                after = digits_from(line.words, end)
                if 0 < len(after) < 3 and len(after[0]) < 3 and not holds_dice(line.words[:start]):
                    raise no_dice()  # noqa: B904
            if self._begun or line.has_dice():
                raise
            message = tr("{cause}; if this is a title, start it with #", cause=str(fault))
            raise InputError(message)  # noqa: B904

    def _standings(self, text: str) -> bool:
        """Checks a line like "Total: Ana 231, Ben 200". False if it gives no name a number."""
        words, found = split_words(uncommented(text))[0], False
        if named_spans(words, box_names(self.rules)) or "bonus" in words:
            return False
        for seat, name in enumerate(self.names):
            for _, end in named_spans(words, [squeeze(name)] * (self.names.count(name) == 1)):
                if word_at(words, end).isdigit():
                    found, total, said = True, self.players[seat].turn.sheet.total, int(words[end])
                    if said != total:
                        raise InputError(
                            tr(
                                "the rounds of {player} add up to {points}, not {typed}",
                                player=quote(name),
                                points=total,
                                typed=said,
                            )
                        )
        return found

    def _seat_of(self, name: str, steps: "list[Step]") -> int:
        rounds = [player.rounds for player in self.players]
        present = self.table.present()
        due = min([(rounds[seat], seat) for seat in present or [0]])[1]
        last = self.players[self._seat]
        plays = any(kind not in (SUM, ROUND) for kind, _ in steps)
        if not self.names or (not name and last.in_a_round):
            return self._seat
        if not name and plays:
            raise InputError(
                tr(
                    "this round has no name; start it like '{player}: 12344'",
                    player=self.names[due],
                )
            )
        if not name:
            return due if steps[0][0] == ROUND else self._seat
        seat = due if self.names[due] == name else self.names.index(name)
        if plays and seat in self.table.gone:
            raise InputError(
                tr(
                    "{player} has left; take out this round, or the line that says so",
                    player=quote(name),
                )
            )
        if plays and seat not in present:
            raise InputError(
                tr(
                    "{player} has not joined yet; move the line where they join above this round",
                    player=quote(name),
                )
            )
        if plays and last.in_a_round and seat != self._seat:
            raise no_box(last.last_line)
        if plays and not self.players[seat].first_line and max(rounds) > 1:
            self._late.append(seat)
        return seat


def _is_dated(line: Line) -> bool:
    """As in "Scores 2026", which is a title."""
    return line.undated() != line.words
