"""All that a device stores, as one file of records, a part at a time.

Each game is a record. A `device:` line holds what a record cannot say: a game's key and its
summary, or the key and the text of anything else. A game's line also has a checksum, so that a
game which nobody has edited comes back without being scored again.
"""

import json

from ...errors import FiveDiceError
from ...language import tr, trn
from ...records.write_record import BACKUP_TITLE, DEVICE_LINE
from ...text.words import listed
from ..context import Context
from ..stored.archive import BATCH, GAMES, MATCHES, MAY_BE_MISSING, Archive
from ..stored.finished_game import DAMAGED, TALLIES, read_game, time_of
from ..stored.formats import damaged, digest, dump, load
from ..stored.kinds import Kind, kind_of, labels_of
from ..stored.past_matches import TALLY, read_match
from ..stored.times import played_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from ...coach.work import Work

    class BackupPart(TypedDict):
        text: str
        share: float
        said: str  # "" until the last part


_LONGEST_KEY = 80


def counts(archive: Archive) -> "Work[tuple[int, int]]":
    """Of games and of matches."""
    games = yield from archive.tallies(TALLIES)
    matches = yield from archive.tallies(TALLY[:-1])
    return (
        sum([tally.of("games") for name, tally in games.items() if name != DAMAGED]),
        sum([tally.of("matches") for tally in matches.values()]),
    )


class Export:
    def __init__(self, archive: Archive, size: int) -> None:
        self._archive, self._size = archive, size
        self._starts, self._after = [GAMES, MATCHES], ""
        self._written = {GAMES: 0, MATCHES: 0}
        self._damaged = 0

    def next_part(self, context: Context) -> "Work[BackupPart]":
        was_empty, lines, kinds = not any(self._written.values()), [], []
        last = not self._starts
        if last:
            for key, text in sorted((yield from context.read("")).items()):
                kind = kind_of(key)
                if kind:
                    lines.append(_device_line(key, text))
                    kinds.append(kind)
        else:
            lines = yield from self._archived(self._starts[0])
        if lines and was_empty:
            # In English, since a file is the same in every language.
            lines.insert(0, f"# {BACKUP_TITLE}. Import it on the Progress page.\n\n")
        share = sum(self._written.values()) / max(1, self._size)
        return {"text": "".join(lines), "share": share, "said": self._said(kinds) if last else ""}

    def _archived(self, start: str) -> "Work[list[str]]":
        found, lines = (yield from self._archive.first([start], BATCH, self._after)), []
        for key in sorted(found):
            try:
                lines.append((game_lines if start == GAMES else match_line)(key, found[key]))
            except FiveDiceError:
                self._damaged += 1
        self._written[start] += len(lines)
        self._after = max(found) if found else ""
        if not found:
            self._starts.pop(0)
        return lines

    def _said(self, kinds: list[Kind]) -> str:
        games, matches = self._written[GAMES], self._written[MATCHES]
        held = [trn("{count} game", "{count} games", games)] if games else []
        held += [trn("{count} match", "{count} matches", matches)] if matches else []
        held += labels_of(kinds)
        said = [
            tr("Exported: {list}.", list=listed(held))
            if held
            else tr("There is nothing to export yet.")
        ]
        if self._damaged:
            said.append(
                trn("Could not read {count} game.", "Could not read {count} games.", self._damaged)
            )
        if self._archive.unreadable:
            said.append(tr(MAY_BE_MISSING))
        return " ".join(said)


def read_device_line(text: str) -> "dict[str, Any]":
    fields = load(text)
    key = fields.get("key")
    plain = isinstance(key, str) and 0 < len(key) <= _LONGEST_KEY
    if not (plain and " " <= min(key) <= max(key) <= "~" and isinstance(fields.get("text"), str)):  # type: ignore[arg-type]
        raise damaged()
    return fields


def unedited_game(lines: list[str], device: "dict[str, Any]") -> str:
    """The stored text of a record and its device line, if they are as they were exported."""
    lines = [line for line in lines if line and line[0] != "#"]
    if device.get("check") != _check("\n".join(lines) + "\n", device["key"], device["text"]):
        return ""
    return dump(dict(load(device["text"]), record="\n".join(lines[:1] + lines[2:]) + "\n"))


def game_lines(key: str, text: str) -> str:
    first_line, _, rest = read_game(text).record.partition("\n")
    fields = load(text)
    del fields["record"]
    record = f"{first_line}\nplayed: {played_text(time_of(key))}\n{rest.rstrip()}\n"
    facts = json.dumps(fields)
    line = dump({"key": key, "text": facts, "check": _check(record, key, facts)})
    return f"{record}{DEVICE_LINE}{line}\n\n"


def match_line(key: str, text: str) -> str:
    read_match(text)
    return _device_line(key, text)


def _device_line(key: str, text: str) -> str:
    return DEVICE_LINE + dump({"key": key, "text": text}) + "\n"


def _check(record: str, key: str, facts: str) -> str:
    return digest(record + key + facts)
