"""Finished games and past matches, in the browser's database: texts in the order of their keys.

Screens cannot wait for a database, so they leave each text in local storage, the inbox. That is
also where earlier releases stored everything, so moving it in is the migration too. Indexes and
tallies change in the same transaction as their texts, so nothing has to read them all.
"""

import json

from ...coach.work import arrived
from ...errors import FiveDiceError
from ...language import N_, tr
from ...rulebook.former_sets import FORMER_FORCED_YATZY
from . import challenge, finished_game, former_yatzy, past_matches
from .formats import joined, parted
from .tally import Filing, Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...coach.work import Work
    from .finished_game import StoredGame
    from .past_matches import PastMatch

BATCH = 100  # texts at a time: MicroPython slows down as it holds more
GAMES, MATCHES = finished_game.KEY + ":", past_matches.KEY + ":"
INBOX = (GAMES, past_matches.LIST_KEY, MATCHES)
_OWN_MATCHES = 50
MAY_BE_MISSING = N_("This browser has blocked the page's storage, so games may be missing.")
_BLOCKED = N_("this browser has blocked the page's storage")
_FULL = N_("storage is full; free some space on this device")
_LAST = "\uffff"


class Archive:
    """`storage` is that of `static/python/worker-storage.js`."""

    def __init__(self, storage: "Any") -> None:
        self._storage = storage
        self.unreadable = False  # the database would not open
        self.waiting: dict[str, str] = {}  # what the database refused, read as if it were there

    def games(
        self, most: int, fingerprints: "Sequence[str]" = (), before: str = ""
    ) -> "Work[list[tuple[str, StoredGame]]]":
        """Newest first, under those rules or all. `before` is a game's key."""
        if not fingerprints:
            return finished_game.newest_first((yield from self.last(GAMES, most, before)))
        keys: list[str] = []
        for start in [finished_game.rules_index(each) for each in fingerprints]:
            keys += (yield from self.last(start + GAMES, most, before and start + before)).values()
        return finished_game.newest_first((yield from self.get(sorted(keys)[-most:])))

    def with_own_matches(
        self, games: "list[tuple[str, StoredGame]]", most: int, fingerprints: "Sequence[str]" = ()
    ) -> "Work[list[tuple[str, StoredGame]]]":
        """These games, and the newest matches of one person among computers, newest first.

        A match that has no summary yet may be under any rules.
        """
        timed = [(finished_game.time_of(key), key, game) for key, game in games]
        for _, match in (yield from self.matches(_OWN_MATCHES)):
            game = past_matches.own_game(match)
            if game and (
                game.summary is None or not fingerprints or game.fingerprint in fingerprints
            ):
                key = past_matches.match_key(match["id"])
                timed.append((past_matches.time_of(match), key, game))
        return [(key, game) for _, key, game in sorted(timed, reverse=True)[: most or len(timed)]]

    def games_with_mistakes(self, keys: list[str]) -> "Work[list[tuple[str, StoredGame]]]":
        found = yield from self.get([finished_game.mistake_index(key) for key in keys])
        return finished_game.newest_first((yield from self.get(list(found.values()))))

    def matches(self, most: int, before: str = "") -> "Work[list[tuple[str, PastMatch]]]":
        """Newest first, each with what to give as `before` for the older ones."""
        index = yield from self.last(past_matches.TIME_INDEX, most, before)
        texts = yield from self.get(list(index.values()))
        places = [place for place in sorted(index, reverse=True) if index[place] in texts]
        return [(place, json.loads(texts[index[place]])) for place in places]

    def tallies(self, start: str) -> "Work[dict[str, Tally]]":
        """By the rest of their keys."""
        found = yield from self.first([start], 0)
        return {key[len(start) :]: Tally(text) for key, text in found.items()}

    def get(self, keys: list[str]) -> "Work[dict[str, str]]":
        found = yield from self._read([(key, key) for key in keys], 0, False)
        found.update({key: self.waiting[key] for key in keys if key in self.waiting})
        return {key: text for key, text in found.items() if text}

    def first(self, starts: list[str], most: int, after: str = "") -> "Work[dict[str, str]]":
        """For each start, the texts with the lowest keys; all of them if `most` is 0."""
        return (yield from self._scan([(after or at, at + _LAST) for at in starts], most, False))

    def last(self, start: str, most: int, before: str = "") -> "Work[dict[str, str]]":
        return (yield from self._scan([(start, before or start + _LAST)], most, True))

    def put(self, texts: dict[str, str]) -> "Work[None]":
        """All or none, or raises. An empty text removes its key."""
        while not (yield from self.replace((yield from self.get(list(texts))), texts)):
            pass

    def replace(self, held: dict[str, str], texts: dict[str, str]) -> "Work[bool]":
        """False, and nothing changes, if another tab has changed what was `held` or its tally."""
        expected, writes = yield from self._filed(held, texts)
        if self.unreadable or self.waiting:
            raise FiveDiceError(tr(_BLOCKED if self.unreadable else _FULL))
        if not writes:
            return True
        done = yield from arrived(
            self._storage.commit(joined(expected), joined(writes)), tr("Saving")
        )
        if done == "refused":
            raise FiveDiceError(tr(_FULL))
        if done == "overtaken":
            return False
        if any(_is_former_yatzy(text) for text in texts.values()):
            yield from self._mark_former_yatzy()
        return True

    def clear(self) -> "Work[None]":
        yield from arrived(self._storage.clear(), tr("Erasing"))

    def take_in(self, arrivals: dict[str, str]) -> "Work[None]":
        """What a screen could not even leave in the inbox."""
        while True:
            held = yield from self.get(list(arrivals))
            if (yield from self.replace(held, _merged(held, arrivals))):
                return

    def empty_inbox(self) -> "Work[None]":
        """Copies, checks, and only then deletes. Stopped anywhere, it has lost nothing."""
        for start in INBOX:
            after = ""
            while True:
                found = yield from self._inbox(start, after)
                if not found:
                    break
                if (yield from self._move(found, start, after)):
                    after = max(found)

    def _inbox(self, start: str, after: str) -> "Work[dict[str, str]]":
        return parted((yield from arrived(self._storage.read(start, after, BATCH), tr("Loading"))))

    def _move(self, found: dict[str, str], start: str, after: str) -> "Work[bool]":
        """False if another tab got in between, so that the inbox must be read again."""
        arrivals = found
        if start == past_matches.LIST_KEY:
            arrivals = past_matches.from_list(found.get(start, ""))
        held = yield from self.get(list(arrivals))
        if (yield from self._inbox(start, after)) != found:
            return False
        texts = _merged(held, arrivals)
        try:
            if not (yield from self.replace(held, texts)):
                return False
        except FiveDiceError:  # so they stay in the inbox
            self.waiting.update((yield from self._filed(held, texts))[1])
            return True
        if (yield from self.get(list(texts))) == {key: text for key, text in texts.items() if text}:
            yield from arrived(self._storage.release(joined(found)), tr("Saving"))
        return True

    def _filed(
        self, held: dict[str, str], texts: dict[str, str]
    ) -> "Work[tuple[dict[str, str], dict[str, str]]]":
        """What the database must still hold, and what is then written, with indexes and tallies."""
        writes = {key: text for key, text in texts.items() if text != held.get(key, "")}
        expected = {key: held.get(key, "") for key in writes}
        gone = [_filing(key, text) for key, text in expected.items() if text]
        come = [_filing(key, text) for key, text in writes.items() if text]
        stored = yield from self.get(list({filing.tally for filing in gone + come}))
        tallies = {key: Tally(stored.get(key, "")) for key in {f.tally for f in gone + come}}
        for step, filings in ((-1, gone), (1, come)):
            for filing in filings:
                tallies[filing.tally].count(filing, step)
                writes.update(filing.indexes if step > 0 else dict.fromkeys(filing.indexes, ""))
        for key, tally in tallies.items():
            before = Tally(stored.get(key, ""))
            if (tally.counts, tally.names) != (before.counts, before.names):
                expected[key], writes[key] = stored.get(key, ""), tally.text()
        return expected, writes

    def _scan(
        self, ranges: list[tuple[str, str]], most: int, backwards: bool
    ) -> "Work[dict[str, str]]":
        if not self.waiting:
            return (yield from self._read(ranges, most, backwards))
        removed = len([text for text in self.waiting.values() if not text])
        texts = yield from self._read(ranges, most and most + removed, backwards)
        texts.update(self.waiting)
        found = {}
        for low, high in ranges:
            keys = sorted([k for k in texts if low < k < high and texts[k]], reverse=backwards)
            found.update({key: texts[key] for key in keys[: most or len(keys)]})
        return found

    def _read(
        self, ranges: list[tuple[str, str]], most: int, backwards: bool
    ) -> "Work[dict[str, str]]":
        """A range leaves out its ends, unless they are one key."""
        if ranges and not self.unreadable:
            try:
                asked = self._storage.scan(joined(dict(ranges)), most, backwards)
                return parted((yield from arrived(asked, tr("Loading"))))
            except FiveDiceError:
                self.unreadable = True
        return {}

    def _mark_former_yatzy(self) -> "Work[None]":
        key = former_yatzy.KEY
        if not (yield from arrived(self._storage.read(key, "", 0), tr("Loading"))):
            yield from arrived(
                self._storage.write(joined({key: former_yatzy.dump_mark(True)})), tr("Saving")
            )


def _is_former_yatzy(text: str) -> bool:
    return FORMER_FORCED_YATZY in text or ("rules: yatzy-forced" in text and "format 1" in text)


def _filing(key: str, text: str) -> Filing:
    return (finished_game.filing if key.startswith(GAMES) else past_matches.filing)(key, text)


def _merged(held: dict[str, str], arrivals: dict[str, str]) -> dict[str, str]:
    return {
        key: finished_game.merged(held.get(key), text)
        if key.startswith(GAMES)
        else challenge.merged_result(held.get(key), text)
        or past_matches.merged(held.get(key), text)
        for key, text in arrivals.items()
    }
