"""Where an import's games and matches go. A game is known by its moves, not by its time."""

from ...errors import InputError
from ...language import tr, whole_number
from ..stored import challenge, past_matches
from ..stored.archive import BATCH, Archive
from ..stored.finished_game import (
    StoredGame,
    game_key,
    is_game_key,
    newest_first,
    read_game,
    time_of,
)
from ..stored.formats import digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ..stored.past_matches import PastMatch

    class Version(TypedDict):
        time: int | None  # None for a text that gives none
        total: str  # each player's, in a match

    class Likeness(TypedDict):
        earlier: Version
        new: Version


MOST_GAMES = 50_000
MOST_MATCHES = 10_000
_COPIES_COMPARED = 4
TYPED = "typed-"  # starts the id of a match that was read from a text


class Arrival:
    """`key` is a backup's, or one made from the game's time. `dated`: the text gave that time."""

    def __init__(self, key: str, text: str, dated: bool, from_backup: bool) -> None:
        self.key, self.text, self.game = key, text, read_game(text)
        self.dated, self.from_backup = dated, from_backup
        self.moves = self.game.moves_index()


class Correction:
    """What may replace an `earlier` key. It is not stored until the player has said which."""

    def __init__(self, earlier: str, beside: tuple[str, str], instead: tuple[str, str]) -> None:
        self.earlier, self.beside, self.instead = earlier, beside, instead  # keys and texts
        self.view: Likeness


class Arrivals:
    """Collects them, and stores a batch at a time. `held` counts the device's games and matches."""

    def __init__(self, archive: Archive, held: tuple[int, int]) -> None:
        self._archive, self._held = archive, held
        self.games: list[Arrival] = []
        self.matches: dict[str, str] = {}
        self.new_games = self.new_matches = self.known_games = self._added = 0
        self.fingerprints: list[str] = []
        self.corrections: list[Correction] = []
        self.updated = 0  # that were here, and have gained a date, a target or a correction
        self._newest: list[PastMatch] | None = None
        self._matched: set[int] = set()  # the games that stand for one of this file already

    def store(self) -> "Work[None]":
        """Raises, with the cause, if some could not be stored."""
        games, matches, self.games, self.matches = self.games, self.matches, [], {}
        if games:
            yield from self._store_games(games)
        if matches:
            here = yield from self._archive.get(list(matches))
            new = [key for key in sorted(matches) if key not in here]
            room = max(0, MOST_MATCHES - self._held[1] - self.new_matches)
            merged = {key: challenge.merged_result(here[key], matches[key]) for key in here}
            longer = {key: text for key, text in merged.items() if text not in ("", here[key])}
            yield from self._archive.put(dict(longer, **{key: matches[key] for key in new[:room]}))
            self.new_matches += len(new[:room]) + len(longer)
            if len(new) > room:
                raise InputError(
                    tr("a device takes up to {number} matches", number=whole_number(MOST_MATCHES))
                )

    def settle(self, replace: bool) -> "Work[None]":
        """Stores the corrections, and removes what they replace, in one transaction."""
        writes = {each.earlier: "" for each in self.corrections if replace}
        writes.update(dict([each.instead if replace else each.beside for each in self.corrections]))
        yield from self._archive.put(writes)
        games = len([each for each in self.corrections if is_game_key(each.earlier)])
        self.updated += len(self.corrections) * replace
        self.new_games += games * (not replace)
        self.new_matches += (len(self.corrections) - games) * (not replace)
        self.corrections = []

    def add_typed_match(self, match: "PastMatch", dated: bool) -> "Work[None]":
        """It is compared with the newest, since one that was played here has another id."""
        key, text = past_matches.match_key(match["id"]), past_matches.dump_match(match)
        if self._newest is None:
            self._newest = [each for _, each in (yield from self._archive.matches(BATCH))]
        here = (yield from self._archive.get([key])).get(key) or self.matches.get(key)
        copies = [past_matches.read_match(here)] if here else []
        copies += [each for each in self._newest if each["record"] == match["record"]]
        if copies and dated and here and copies[0]["played"] != match["played"]:
            self.matches.pop(key, None)
            yield from self._archive.put({key: text})
            self.updated += 1
            return
        if copies:
            self.known_games += 1
            return
        typed = {
            past_matches.match_key(each["id"]): each
            for each in self._newest
            if each["id"].startswith(TYPED) and each["rules"] == match["rules"]
        }
        like = self._most_alike(_moves(match), {at: _moves(typed[at]) for at in typed})
        if not like:
            self.matches[key] = text
            return
        instead = match.copy()
        instead["played"] = (match if dated else typed[like])["played"]
        correction = Correction(like, (key, text), (key, past_matches.dump_match(instead)))
        correction.view = {"earlier": _version(typed[like], True), "new": _version(match, dated)}
        self.corrections.append(correction)

    def add_matches(self, key: str, text: str) -> None:
        """Raises if any is damaged, and still adds the others."""
        texts = past_matches.from_list(text) if key == past_matches.LIST_KEY else {key: text}
        whole = 0
        for each in texts.values():
            try:
                self.matches[past_matches.match_key(past_matches.read_match(each)["id"])] = each
                whole += 1
            except InputError:
                continue
        if whole < len(texts):
            raise InputError(tr("a match in it is damaged"))

    def _store_games(self, games: list[Arrival]) -> "Work[None]":
        archive = self._archive
        index = yield from archive.first([game.moves for game in games], _COPIES_COMPARED)
        texts = yield from archive.get(list(index.values()) + [game.key for game in games])
        here = dict(newest_first(texts))
        copies: dict[str, list[str]] = {}
        for key in sorted(here):
            copies.setdefault(here[key].moves_index(), []).append(key)
        writes: dict[str, str] = {}
        added: list[Arrival] = []
        kept, updated, full = [], 0, False
        for new in games:
            keys = copies.setdefault(new.moves, [])
            copy = self._copy_of(new, [key for key in keys if key == new.key] + keys, here)
            if copy and not _betters(new, copy, here[copy]):
                self._matched.add(_mark(copy))
                self.known_games += 1
                continue
            if not copy and self._held[0] + self._added + len(added) >= MOST_GAMES:
                full = True
                break
            key = new.key if new.dated or not copy else copy
            if key != copy and (key in texts or key in writes):
                key = game_key(time_of(key), digest(key + new.moves + str(len(self._matched))))
            if copy:
                writes[copy] = ""
                keys.remove(copy)
                updated += 1
            else:
                new.key = key
                added.append(new)
            writes[key], here[key] = new.text, new.game
            keys.append(key)
            self._matched.add(_mark(key))
            kept.append(new.game.fingerprint)
        waiting = yield from self._find_corrections([new for new in added if not new.from_backup])
        yield from archive.put({key: text for key, text in writes.items() if key not in waiting})
        self.new_games += len(added) - len(waiting)
        self.updated, self._added = self.updated + updated, self._added + len(added)
        self.fingerprints += sorted(set(kept) - set(self.fingerprints))
        if full:
            raise InputError(
                tr("a device takes up to {number} games", number=whole_number(MOST_GAMES))
            )

    def _copy_of(self, new: Arrival, keys: list[str], here: dict[str, StoredGame]) -> str:
        target = new.game.target
        for key in keys:
            copy = here[key]
            if _mark(key) in self._matched:
                # Within a file, only their times, or a backup's word, tell two such games apart.
                same_time = not new.dated or time_of(key) // 1000 == time_of(new.key) // 1000
                if copy.target == target and same_time and not new.from_backup:
                    return key
            elif target in (None, copy.target) or (copy.imported and copy.target is None):
                return key
        return ""

    def _find_corrections(self, games: list[Arrival]) -> "Work[set[str]]":
        """Returns the keys of those that must wait for the player's word."""
        parts = [new.game.part_indexes() for new in games]
        index = yield from self._archive.first(
            [start for starts in parts for start in starts], _COPIES_COMPARED
        )
        here = dict(newest_first((yield from self._archive.get(list(index.values())))))
        waiting = set()
        for new, starts in zip(games, parts):
            others = {
                key: game.rounds()
                for key, game in here.items()
                if game.fingerprint == new.game.fingerprint
                and any(start + key in index for start in starts)
            }
            like = self._most_alike(new.game.rounds(), others)
            if like:
                instead = new.key if new.dated else like
                correction = Correction(like, (new.key, new.text), (instead, new.text))
                time = time_of(new.key) if new.dated else None
                correction.view = {
                    "earlier": {"time": time_of(like), "total": str(here[like].total)},
                    "new": {"time": time, "total": str(new.game.total)},
                }
                self.corrections.append(correction)
                waiting.add(new.key)
        return waiting

    def _most_alike(self, rounds: list[str], others: dict[str, list[str]]) -> str:
        """The key of the one that shares the most rounds, if that is more than half; or ""."""
        shared = [(len(set(rounds) & set(others[key])), key) for key in others]
        count, key = max(
            [pair for pair in shared if _mark(pair[1]) not in self._matched] or [(0, "")]
        )
        if 2 * count <= len(set(rounds)):
            return ""
        self._matched.add(_mark(key))
        return key


def _moves(match: "PastMatch") -> list[str]:
    """Its rounds without the names, which may be what is corrected."""
    rounds = [line.rpartition(": ")[2] for line in match["record"].split("\n")]
    return [line for line in rounds if line[:5].isdigit()]


def _version(match: "PastMatch", dated: bool) -> "Version":
    totals = ", ".join([f"{each['name']} {each['total']}" for each in match["players"]])
    return {"time": past_matches.time_of(match) if dated else None, "total": totals}


def _betters(new: Arrival, key: str, copy: StoredGame) -> bool:
    """It is the player's own after all, or has been typed again with its target or its date."""
    redated = new.dated and not new.from_backup and time_of(key) // 1000 != time_of(new.key) // 1000
    aimed = new.game.target is not None and copy.target is None
    return copy.imported and (
        not new.game.imported or aimed or (redated and new.game.target == copy.target)
    )


def _mark(key: str) -> int:
    """A set of small numbers is one block of memory, and ten thousand strings are not."""
    return int(digest(key, 4)[:7], 16)
