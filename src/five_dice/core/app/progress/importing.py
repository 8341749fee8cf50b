"""Adds a text to the device, a part at a time. A faulty game costs no other, and each is named.

A game that is typed or edited is written anew, so that none of the file's own text is stored.
"""

from ...errors import FiveDiceError, InputError
from ...game.rules import Rules
from ...game.turn import Turn
from ...language import tr
from ...records import write_record
from ...records.read_written import Record
from ...records.record import read_record
from ...records.split_games import LARGEST_RECORD, TOO_LARGE, split_entries
from ...records.write_record import DEVICE_LINE, TITLE
from ...rulebook.fingerprint import fingerprint
from ...rulebook.rule_sets import RuleSets, house_text
from ...text.words import quote
from ..context import Context
from ..model.seats import SeatedGame, line_up
from ..stored import house_rules, past_matches
from ..stored.archive import BATCH, MATCHES
from ..stored.finished_game import dump_game, game_key, is_game_key
from ..stored.formats import digest, dump, load
from ..stored.kinds import kind_of
from ..stored.times import played_seconds, played_text
from .arrivals import TYPED, Arrival, Arrivals
from .backup import read_device_line, unedited_game
from .import_report import ImportReport

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work
    from ...game.match import Match
    from .import_report import ImportOutcome

_LINES_AT_ONCE = 500  # past which a file is cut, where one of this program's records starts


class Import:
    def __init__(self, context: Context, arrivals: Arrivals, usual: Rules, now: int, unique: str):
        """`usual` rules are for a game that names none."""
        self._context, self._arrivals, self._usual = context, arrivals, usual
        self._now, self._unique = now, unique
        self._lines: list[str] = []  # that have not been read yet
        self._size = self._line = 0
        self._sets: house_rules.SavedSets | None = None
        self._rule_sets: RuleSets | None = None
        self._report = ImportReport()

    def add(self, text: str, last: bool) -> "Work[bool]":
        """Some whole lines. False if no more can be taken."""
        try:
            for line in text.split("\n"):
                self._line += 1
                if line.startswith(DEVICE_LINE + "{"):
                    yield from self._read_device_line(line[len(DEVICE_LINE) :])
                    continue
                if len(self._lines) > _LINES_AT_ONCE and line.startswith(TITLE):
                    yield from self._read_games()
                self._lines.append(line)
                self._size += len(line) + 1
                if self._size > LARGEST_RECORD + 1:
                    raise InputError(tr(TOO_LARGE))
            if last:
                self._line += 1
                yield from self._read_games(last=True)
            yield from self._arrivals.store()
        except FiveDiceError as error:
            self._report.stopped = str(error)
        return not self._report.stopped

    def settle(self, replace: bool) -> "Work[ImportOutcome]":
        yield from self._arrivals.settle(replace)
        return self.outcome()

    def outcome(self) -> "ImportOutcome":
        return self._report.outcome(self._arrivals)

    def _read_device_line(self, text: str) -> "Work[None]":
        """It ends the game above it."""
        stored_as = unedited = None
        try:
            fields = read_device_line(text)
            if not is_game_key(fields["key"]):
                yield from self._restore(fields["key"], fields["text"])
            else:
                stored = unedited_game(self._lines, fields)
                unedited = Arrival(fields["key"], stored, True, True) if stored else None
                stored_as = None if stored else dict(load(fields["text"]), key=fields["key"])
        except FiveDiceError as error:
            note = tr("Line {line} was left out: {cause}.", line=self._line, cause=error)
            self._report.note({"text": note, "fault": True})
        if unedited:
            self._lines, self._size = [], 0
            self._report.games += 1
            yield from self._store(unedited)
        else:
            yield from self._read_games(stored_as)

    def _restore(self, key: str, theirs: str) -> "Work[None]":
        if key == past_matches.LIST_KEY or key.startswith(MATCHES):
            self._arrivals.add_matches(key, theirs)
            return
        kind, renamed = kind_of(key), ""
        if kind is None:
            raise InputError(
                tr("this release stores nothing called {key}; upgrade", key=quote(key))
            )
        if kind.key == house_rules.KEY:
            if self._sets is None:
                self._sets = house_rules.SavedSets((yield from self._context.read(kind.key + ":")))
            key, theirs, renamed = self._sets.place(key, theirs)
            if not key:
                return
        mine = (yield from self._context.read(key)).get(key)
        merged = kind.restored(mine, theirs)
        if _same(mine, merged):
            return
        if not (yield from self._context.write({key: merged})):
            raise InputError(tr("storage is blocked or full"))
        self._report.restored.append(kind)
        if renamed:
            text = tr(
                "You have other house rules of the same name, so these are now {name}.",
                name=quote(renamed),
            )
            self._report.note({"text": text})

    def _read_games(
        self, stored_as: "dict[str, Any] | None" = None, last: bool = False
    ) -> "Work[None]":
        """The lines before the current one. `stored_as` is a backup's word on their last game."""
        lines, above = self._lines, self._line - 1 - len(self._lines)
        self._lines, self._size = [], 0
        all_of_it = last and not above
        if not (all_of_it or any(line.strip()[:1] not in ("", "#") for line in lines)):
            return
        try:
            entries = split_entries("\n".join(lines))
        except FiveDiceError as error:
            self._report.games += 1
            self._report.left_out(error, above, False)
            return
        entries = [entry for entry in entries if all_of_it or not entry.blank]
        self._report.alone = all_of_it and len(entries) == 1
        if self._rule_sets is None:
            saved = house_rules.saved_rules((yield from self._context.read(house_rules.KEY + ":")))
            self._rule_sets = self._context.rule_sets.beside([self._usual] + saved)
        for at, entry in enumerate(entries):
            yield tr("Reading your games"), at / len(entries) if all_of_it else None
            self._report.games += 1
            first_line = entry.first_line + above
            try:
                record = read_record(entry, self._rule_sets, None, self._usual)
                new = yield from self._read(
                    record, first_line, stored_as if entry is entries[-1] else None
                )
            except FiveDiceError as error:
                self._report.left_out(error, above, not self._report.alone)
                continue
            if new:
                yield from self._store(new)

    def _read(
        self, record: Record, first_line: int, stored_as: "dict[str, Any] | None"
    ) -> "Work[Arrival | None]":
        rules, turn, target = record.rules, record.turn, record.target
        if record.match:
            text = write_record.match(record.match, house_text(rules))
            for seat, player in enumerate(record.match.names):
                self._report.offer_seat(text, seat, player)
            if record.match.over:
                yield from self._store_match(record, record.match)
            else:
                self._report.unfinished(first_line, [])
        if turn is None:
            return None
        if record.level:
            named = rules.named_levels
            if record.level not in named:
                named = yield from (yield from self._context.solved(rules)).levels()
            target = named[record.level]
        text = write_record.header(target, rules.id, house_text(rules))
        text += write_record.rounds(turn.log, turn.position)
        if self._report.alone or not turn.over:
            self._report.offer_game(text)
        if not turn.over:
            lacking = [rules.boxes[number].label for number in turn.sheet.open_numbers()]
            self._report.unfinished(first_line, lacking)
            return None
        stored = _stored(text, turn, target, stored_as)
        if stored_as:
            return Arrival(stored_as["key"], stored, True, True)
        key = game_key(self._time(record), f"{self._unique}{self._report.games:06}")
        return Arrival(key, stored, bool(record.played), False)

    def _store_match(self, record: Record, match: "Match") -> "Work[None]":
        seats = line_up([{"name": name, "computer": None} for name in match.names])
        game = SeatedGame(record.rules, seats, house_text(record.rules))
        game.match = match.among(match.turns, [seat.name for seat in seats])
        game.id = TYPED + digest(write_record.match(game.match, game.rule_file))
        played = played_text(self._time(record)).replace(" UTC", ".000Z").replace(" ", "T")
        past = past_matches.past_match(game, match.turns, played, True)
        yield from self._arrivals.add_typed_match(past, bool(record.played))
        self._report.finished += 1

    def _time(self, record: Record) -> int:
        played = record.played
        if record.unsure_date:
            raise record.unsure_date
        if not played:
            return self._now
        seconds = played_seconds(played)
        if not played.endswith("UTC") and 0 <= seconds * 1000 < 2 * self._now:
            seconds -= 60 * self._context.minutes_ahead(seconds // 60)
        return max(0, min(seconds * 1000, self._now))

    def _store(self, game: Arrival) -> "Work[None]":
        self._report.finished += 1
        self._arrivals.games.append(game)
        if len(self._arrivals.games) >= BATCH:
            yield from self._arrivals.store()


def _same(mine: str | None, merged: str) -> bool:
    """Whatever the order of their fields."""
    try:
        return mine == merged or load(mine or "", 99) == load(merged, 99)
    except InputError:
        return False


def _stored(text: str, turn: Turn, target: int | None, stored_as: "dict[str, Any] | None") -> str:
    """A backup's word on a game holds only while its total and target are as they were."""
    rules, total = turn.sheet.rules, turn.sheet.total
    fresh = dump_game(text, total, target, True, rules.spec["name"], fingerprint(rules))
    if not stored_as or (stored_as.get("total"), stored_as.get("target")) != (total, target):
        return fresh
    fields = load(fresh)
    if "rules" not in stored_as and "fingerprint" not in fields:
        del fields["rules"]
    for key in ("imported", "summary", "costs"):
        if key in stored_as:
            fields[key] = stored_as[key]
    return dump(fields)
