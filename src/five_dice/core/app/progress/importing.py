"""Works out what a text adds to a device. A faulty game costs no other, and each is named.

Games are written anew, so that none of the file's own text is kept.
"""

from ...errors import FiveDiceError, InputError
from ...game.rules import Rules
from ...game.turn import Turn
from ...records import write_record
from ...records.lines import LineError
from ...records.read_written import Record
from ...records.record import read_record
from ...records.split_games import Entry, is_backup, splitting
from ...rulebook.fingerprint import fingerprint
from ...rulebook.rule_sets import house_text
from ...text.words import listed
from ..context import Context
from ..stored.finished_game import dump_game, is_game_key, read_game
from ..stored.formats import dump, load
from .backup import in_order, read_device_line, restore
from .known_games import KnownGames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from ...coach.work import Work

    class ImportNote(TypedDict):
        text: str
        line: NotRequired[int]  # from 1
        fault: NotRequired[bool]
        scores_only: NotRequired[bool]  # so the score pad would serve better

    class ReviewOffer(TypedDict):
        label: str
        record: str
        seat: NotRequired[int]

    class NewGame(TypedDict):
        name: str
        store: str
        fingerprint: str
        played: str
        key: str  # the one it had, or that of the copy it replaces; "" for none
        replaces: bool

    class ImportPlan(TypedDict):
        games: list[NewGame]
        writes: list[tuple[str, str]]
        restored: str  # what `writes` bring back, in words
        notes: list[ImportNote]
        reviews: list[ReviewOffer]
        whole: bool  # every game of the text is in `games`, or on the device already


_MOST_GAMES = 200


class Import:
    def __init__(self, context: Context, usual: Rules, items: list[tuple[str, str]]) -> None:
        """`usual` rules are for a game that names none. `items` are what the device holds."""
        self._context, self._shelf, self._usual = context, context.rule_sets, usual
        self._device = {key: text for key, text in items}  # noqa: C416
        self._known = KnownGames([item for item in items if is_game_key(item[0])])
        self._labels: list[str] = []
        self._alone = True
        self._finished = 0
        self._plan: ImportPlan = {
            "games": [],
            "writes": [],
            "restored": "",
            "notes": [],
            "reviews": [],
            "whole": False,
        }

    def plan(self, text: str) -> "Work[ImportPlan]":
        try:
            entries = yield from splitting(text)
        except LineError as error:
            self._plan["notes"].append(_fault(error, ""))
            return self._plan
        if len(entries) > _MOST_GAMES and not is_backup(text):
            raise InputError(f"it holds {len(entries)} games; the limit is {_MOST_GAMES} at a time")
        self._alone = len(entries) == 1
        for at, entry in enumerate(entries):
            yield "Reading the games", (1 + at / len(entries)) / 2
            stored_as = self._read_device_lines(entry)
            name = "The game" if self._alone else f"Game {at + 1} (line {entry.first_line})"
            try:
                if not entry.blank or not entry.device_lines:
                    yield from self._add(
                        read_record(entry, self._shelf, None, self._usual), name, stored_as
                    )
            except FiveDiceError as error:
                game = "" if self._alone else f"Game {at + 1}"
                self._plan["notes"].append(_fault(error, game))
        self._plan["whole"] = self._finished == len(entries)
        self._plan["restored"] = listed(in_order(self._labels))
        return self._plan

    def _read_device_lines(self, entry: Entry) -> "dict[str, Any] | None":
        """Restores what is no game, and returns the line about this game, if it has one."""
        stored_as = None
        for number, text in entry.device_lines:
            try:
                fields = read_device_line(text)
                key = fields["key"]
                if is_game_key(key):
                    stored_as = dict(load(fields["text"]), key=key)
                    continue
                label, merged = restore(key, fields["text"], self._device)
            except FiveDiceError as error:
                self._note(f"Line {number} was left out: {error}.")
                continue
            if merged != self._device.get(key):
                self._device[key] = merged
                self._plan["writes"].append((key, merged))
                self._labels.append(label)
        return stored_as

    def _add(self, record: Record, name: str, stored_as: "dict[str, Any] | None") -> "Work[None]":
        rules, turn, target = record.rules, record.turn, record.level or record.target
        if record.match:
            text = write_record.match(record.match, house_text(rules))
            self._note(f"{name} is a match, so it can be reviewed, but is not kept.")
            for seat, player in enumerate(record.match.names):
                label = f"Review {player}" + f" in {name.lower()}" * (not self._alone)
                self._plan["reviews"].append({"label": label, "record": text, "seat": seat})
        if turn is None:
            return
        if isinstance(target, str):
            named = rules.named_levels
            if target not in named:
                named = yield from (yield from self._context.solved(rules)).levels()
            target = named[target]
        text = write_record.header(target, rules.id, house_text(rules))
        text += write_record.rounds(turn.log, turn.position)
        if self._alone or not turn.over:
            label = "Review it" if self._alone else f"Review {name.lower()}"
            self._plan["reviews"].append({"label": label, "record": text})
        if turn.over:
            self._finished += 1
            self._keep(record, name, _stored(text, turn, target, stored_as), stored_as)
        else:
            lacking = listed([rules.boxes[number].label for number in turn.sheet.open_numbers()])
            self._note(f"{name} is unfinished, so it is not kept. It lacks {lacking}.")
        if target is None and self._alone and not stored_as:
            example = rules.named_levels.get("normal", "normal")
            self._note(
                f"It has no target. To give one, start with a line like “target: {example}”."
            )

    def _keep(
        self, record: Record, name: str, store: str, stored_as: "dict[str, Any] | None"
    ) -> None:
        game = read_game(store)
        is_new, replaces = self._known.place(game, record.played)
        if not (is_new or replaces):
            self._note(f"{name} is already here.")
            return
        key = stored_as["key"] if stored_as and stored_as["key"] not in self._device else ""
        self._device[key] = store
        self._plan["games"].append(
            {
                "name": name,
                "store": store,
                "fingerprint": game.fingerprint,
                "played": record.played,
                "key": replaces or key,
                "replaces": bool(replaces),
            }
        )

    def _note(self, text: str) -> None:
        self._plan["notes"].append({"text": text})


def _stored(text: str, turn: Turn, target: int | None, stored_as: "dict[str, Any] | None") -> str:
    """A backup's word on a game holds only while the game is as it was exported."""
    rules, total = turn.sheet.rules, turn.sheet.total
    fresh = dump_game(text, total, target, True, rules.name, fingerprint(rules))
    if not stored_as or (stored_as.get("total"), stored_as.get("target")) != (total, target):
        return fresh
    fields = load(fresh)
    if "rules" not in stored_as and "fingerprint" not in fields:
        del fields["rules"]
    for key in ("imported", "summary", "costs"):
        if key in stored_as:
            fields[key] = stored_as[key]
    return dump(fields)


def _fault(error: FiveDiceError, game: str) -> "ImportNote":
    cause = str(error)
    text = f"{game} was left out: {cause}." if game else f"{cause[0].upper()}{cause[1:]}."
    note: ImportNote = {"text": text, "fault": True}
    if isinstance(error, LineError):
        note["line"] = error.line
    if isinstance(error, LineError) and error.scores_only:
        note["scores_only"] = True
    return note
