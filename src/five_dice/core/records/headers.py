"""Reads what a game says of itself: its format, rules, target, players and time."""

from ..errors import InputError
from ..game.rules import LEVELS, Rules
from ..language import tr
from ..rulebook.fingerprint import fingerprint
from ..rulebook.rule_sets import HOUSE_ID, RuleSets
from ..text.sums import POINT_WORDS
from ..text.targets import level_words
from ..text.words import is_number, is_slip_for, quote, squeeze
from .dates import date_in, read_date
from .lines import Line, LineError, at_line, digits_from, uncommented, word_at
from .players import listed_names
from .rounds import whole_number
from .steps import FORMAT_LINE
from .titles import rules_in_title, speaks_of_rules
from .vocabulary import word_set
from .write_record import RECORD_FORMAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYS = {key: key for key in ("format", "target", "level", "rules")}
_KEYS.update({"version": "format", "ruleset": "rules"})
_KEYS.update(dict.fromkeys(("ziel", "meta", "objetivo", "mål"), "target"))
_KEYS.update(dict.fromkeys(("regeln", "reglas", "regler"), "rules"))
_KEY_ENDINGS = word_set("score set is of")
_LIKE_TARGET = word_set("goal aim aiming difficulty beat")
_AFTER_A_TARGET = set(POINT_WORDS) | set(LEVELS) | word_set("to win or more")
_BEFORE_A_GOAL = word_set("play playing played first race reach need bis")
_RIVALS = word_set("vs versus gegen contra mot")
_DATE_KEYS = word_set("played date datum fecha when")


class _Field:
    """A key, and where its value stands. It is `marked` by a colon, and `leads` a clause."""

    def __init__(self, line: Line, at: int) -> None:
        self.key = _KEYS.get(line.words[at], "rules")
        self.leads = not at or bool(line.gaps[at - 1].strip())
        self.start, self.end = at + 1, len(line.words)
        while word_at(line.words, self.start) in _KEY_ENDINGS:
            self.start += 1
        self.marked = _is_marked("".join(line.gaps[at : self.start]))


def _is_marked(gap: str) -> bool:
    return ":" in gap or "=" in gap


def _fields(line: Line) -> list[_Field]:
    fields: list[_Field] = []
    for at, word in enumerate(line.words):
        if word in _KEYS or line.words[at : at + 2] == ["rule", "set"]:
            field = _Field(line, at)
            if fields and not (field.marked or field.leads or field.start < field.end):
                continue  # as in "rules: Yatzy rules"
            if fields:
                fields[-1].end = at
            fields.append(field)
    return fields


def format_in(line: Line) -> int | None:
    """The version, if this is a format line."""
    if line.has_dice() or word_at(line.words, 0) in ("rule", "players"):
        return None
    for field in _fields(line):
        value = line.words[field.start : field.end]
        if field.key == "format" and len(value) == 1 and value[0].isdigit() and len(value[0]) < 3:
            in_a_title = not (field.marked or field.leads or "record" in line.words)
            return None if in_a_title and int(value[0]) != 1 else int(value[0])
    return None


class Header:
    """Each fact is kept with its line, and may be said twice only if it is said alike."""

    def __init__(self, rule_sets: RuleSets) -> None:
        self.players: list[str] = []
        self._rule_sets = rule_sets
        self._facts: dict[str, tuple[int, Any]] = {}
        self._rule_file = ""
        self._titles: list[tuple[Line, str, bool]] = []
        self._titled: set[tuple[int, str]] = set()
        self.unsure_date: LineError | None = None  # in a title, which matters only for filing

    def fact(self, key: str) -> "Any":
        return self._facts.get(key, (0, None))[1]

    def line_of(self, key: str) -> int:
        return self._facts[key][0]

    def read(self, number: int, text: str) -> bool:
        """Whether this is a header line."""
        key, colon, value = text.replace("\uff1a", ":", 1).partition(":")
        if colon and squeeze(key) == "rule" and not self._rule_sets.find(value):
            self._facts.setdefault("rule", (number, True))
            self._rule_file += value.strip() + "\n"
            return True
        if colon and squeeze(key) == "rules" and self.names_rules(value):
            self._set("rules", self._rule_sets.ids_like(value)[0], number)
            return True
        if self._read_players(Line(number, text)):
            return True
        line = Line(number, uncommented(text))
        if word_at(line.words, 0) in _DATE_KEYS and self._read_date(line):
            return True
        if line.has_dice():
            return False
        if line.words[1:] == ["players"] and is_number(line.words[0]):
            self._set("seats", int(line.words[0]), number)
        version = format_in(line)
        if version is not None:
            if not 0 < version <= RECORD_FORMAT:
                raise InputError(
                    tr("this release reads up to format {number}; upgrade", number=RECORD_FORMAT)
                )
            self._set("format", version, number)
        read = [self._read_field(line, field) for field in _fields(line)]
        _refuse_slips(line)
        if version is not None and line.words[:3] != ["five", "dice", "record"]:
            self.read_title(Line(number, line.typed(0, max(1, _fields(line)[0].start - 1))))
        return version is not None or any(read)

    def names_rules(self, text: str) -> bool:
        return bool(self._rule_sets.ids_like(text))

    def read_title(self, line: Line, sure: bool = True) -> None:
        if (line.number, line.text) in self._titled:
            return
        self._titled.add((line.number, line.text))
        rules_id, means_it = rules_in_title(line, self._rule_sets.ids, self._rule_sets.own)
        if rules_id or (sure and speaks_of_rules(line)):
            self._titles.append((line, rules_id, sure and means_it))
        if sure and _RIVALS & set(line.words[1:-1]):
            self._facts.setdefault("rivals", (line.number, True))
        date = date_in(line)
        if date and sure:
            self._facts.setdefault("title's date", (line.number, date))
        elif date is not None and not self.unsure_date:
            message = tr(
                "the game's date is in doubt; add a line like '{header}', or start this line with #"
            )
            self.unsure_date = at_line(line.number, message.format(header="date: 2026-03-25"))

    @property
    def played(self) -> str:
        return self.fact("played") or self.fact("date") or self.fact("title's date") or ""

    def rules(self, asked_for: Rules | None, usual: Rules | None) -> Rules:
        """A header must agree with rules that are `asked_for`. Either overrules a title."""
        rule_sets, version = self._rule_sets, self.fact("format") or RECORD_FORMAT
        rules = asked_for or usual or rule_sets.named(rule_sets.ids[0])
        rules_id = rules.name if rules.id == HOUSE_ID else rules.id
        known = rule_sets.find(rules_id)
        rules_id = rules_id if known and fingerprint(known) == fingerprint(rules) else ""
        if self._rule_file or self.fact("rules"):
            named = self._named_rules(version)
            differs = fingerprint(named) != fingerprint(rules) and self.fact("rules") != rules_id
            if asked_for and differs:  # no page asks for rules
                raise InputError(
                    f"the record says that it was played under {named.name}, not {rules.name};"
                    " leave out --rules, or change the header"
                )
            return named
        if not asked_for:
            # "Yatzy" may well mean the usual yatzy-forced, and any name the usual house rules.
            titles = [title for title in self._titles if not rules_id.startswith(title[1] + "-")]
            plain = rules_id and rules_id not in rule_sets.own
            meant = [t for t in titles if t[2] and (plain or t[1] in rule_sets.own)]
            rules_id = meant[0][1] if meant else rules_id
            for line, name, _ in titles:
                if name != rules_id or not name:
                    raise at_line(
                        line.number,
                        tr(
                            "{text} leaves the rules in doubt; start this line with # for"
                            " {rules}, or write '{header}' and one of: {names}",
                            text=quote(line.text),
                            rules=rules.name,
                            header="rules:",
                            names=", ".join(rule_sets.ids),
                        ),
                    )
            if meant:
                return self._named(rules_id, version, meant[0][0].number)
        return rule_sets.named(rules_id, version) if rules_id else rules

    def _named(self, name: str, version: int, number: int) -> Rules:
        """A record of this program's own, with its format line, names only built-in sets."""
        if self._rule_sets.ids_like(name)[1:] and not self.fact("format"):
            raise at_line(
                number, tr("two rule sets are called {name}; rename your own", name=quote(name))
            )
        return self._rule_sets.named(name, version)

    def _named_rules(self, version: int) -> Rules:
        number = self.line_of("rule" if self._rule_file else "rules")
        if self._rule_file and self.fact("rules"):
            base = f'rule: base = "{self.fact("rules")}"'
            raise at_line(
                self.line_of("rules"),
                tr("beside '{header}' lines, write this as: {line}", header="rule:", line=base),
            )
        try:
            if self._rule_file:
                return self._rule_sets.from_text(self._rule_file, version=version)
            return self._named(self.fact("rules"), version, number)
        except InputError as error:
            raise at_line(number, tr("the rules in the header: {cause}", cause=str(error)))  # noqa: B904

    def _set(self, key: str, value: "Any", number: int) -> None:
        first, known = self._facts.setdefault(key, (number, value))
        if known != value:
            raise InputError(
                tr(
                    "this differs from '{header}' in line {line}; give only one",
                    header=key,
                    line=first,
                )
            )

    def _read_players(self, line: Line) -> bool:
        names = listed_names(line)
        if names is None:
            return False
        self.players = [n for n, quoted in names if quoted or not self._is_field(line.number, n)]
        if len(names) == 1 and names[0][0].isdigit() and not names[0][1]:
            self._set("seats", int(self.players.pop()), line.number)
        else:
            self._set("players", self.players, line.number)
        return True

    def _is_field(self, number: int, text: str) -> bool:
        return (" " in text or ":" in text) and self.read(number, text)

    def _read_date(self, line: Line) -> bool:
        """A line like "Date night" is a title."""
        played = read_date(line, 1)
        if played:
            self._set("played" if line.words[0] == "played" else "date", played, line.number)
        elif line.words[1:] and (_is_marked(line.gaps[0]) or digits_from(line.words, 1)[2:]):
            raise InputError(
                tr(
                    "{text} is no sure date; write it like 2026-03-25, or 2026-03-25 18:30 +01:00",
                    text=quote(line.typed(1, len(line.words))),
                )
            )
        return bool(played)

    def _read_field(self, line: Line, field: _Field) -> bool:
        value = line.words[field.start : field.end]
        if field.key == "format":
            if field.marked and word_at(value, 0).isdigit() and format_in(line) is None:
                raise _no_header(line.text, FORMAT_LINE)
            return False
        if field.key != "rules":
            return self._read_target(line, field)
        typed = line.typed(field.start, field.end) if value else ""
        found = self._rule_sets.ids_like("".join(value))
        if (field.marked and value) or (field.leads and found):
            self._set("rules", (found + [typed])[0], line.number)
            return True
        return False

    def _read_target(self, line: Line, field: _Field) -> bool:
        words, start = line.words[: field.end], field.start
        first, rest = word_at(words, start), range(start + 1, field.end)
        is_total = field.key == "target" and first.isdigit()
        clause = [words[at] for at in rest if not "".join(line.gaps[start:at]).strip()]
        runs_on = any(word not in _AFTER_A_TARGET for word in clause)
        # "Target practice" and "Target 2 wins tonight" are titles.
        if not (field.marked or first in LEVELS or (is_total and not (runs_on and len(first) < 2))):
            return False
        if runs_on or not (first in LEVELS or (is_total and len(first) < 5)):
            raise _bad_target()
        for at in range(start, field.end):
            joined = at == start or not words[at - 1].isdigit() or len(line.gaps[at - 1]) == 1
            figure = whole_number(line, at) if joined and at < start + 2 else None
            if figure is not None and at > start and is_total:
                raise _bad_target()
            if figure is not None or words[at] in LEVELS:
                key = "level" if figure is None else "target"
                self._set(key, words[at] if figure is None else figure, line.number)
        return True


def _refuse_slips(line: Line) -> None:
    """A line that was surely meant as a header, such as "traget: 250"."""
    words = line.words
    for at, word in enumerate(words[:-1]):
        value = word_at(words, at + 1 + (words[at + 1] in ("for", "at", "to")))
        is_goal = value.isdigit() or value in LEVELS
        if word in _BEFORE_A_GOAL and value.isdigit() and len(value) == 3:
            raise _no_header(line.text, f"target: {value}")
        meant = ["target"] * (is_goal and word in _LIKE_TARGET)
        if (is_goal and len(words) == 2) or _is_marked(line.gaps[at]):
            keys = ("target", "level", "rules", "format", "players", "played")
            meant += [key for key in keys if is_slip_for(word, key)]
        if meant and word not in _KEYS and word not in ("player", "players", "played"):
            raise _no_header(line.typed(at, at + 1), meant[0] + ":")


def _no_header(text: str, header: str) -> InputError:
    message = tr("{text} is no header; write '{header}', or start this line with #")
    return InputError(message.format(text=quote(text), header=header))


def _bad_target() -> InputError:
    message = tr("the target is a plain number up to 9999, or {levels}")
    return InputError(message.format(levels=level_words()))
