"""Where an import's games and matches go. A game is known by its moves, not by its time."""

from ...errors import InputError
from ..stored import challenge, past_matches
from ..stored.archive import Archive
from ..stored.finished_game import StoredGame, game_key, newest_first, read_game, time_of
from ..stored.formats import digest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...coach.work import Work

MOST_GAMES = 50_000
MOST_MATCHES = 10_000
_COPIES_COMPARED = 4


class Arrival:
    """`key` is a backup's, or one made from the game's time. `dated`: the text gave that time."""

    def __init__(self, key: str, text: str, dated: bool, from_backup: bool) -> None:
        self.key, self.text, self.game = key, text, read_game(text)
        self.dated, self.from_backup = dated, from_backup
        self.moves = self.game.moves_index()


class Arrivals:
    """Collects them, and stores a batch at a time. `held` counts the device's games and matches."""

    def __init__(self, archive: Archive, held: tuple[int, int]) -> None:
        self._archive, self._held = archive, held
        self.games: list[Arrival] = []
        self.matches: dict[str, str] = {}
        self.new_games = self.new_matches = self.known_games = self._added = 0
        self.fingerprints: list[str] = []
        self.corrected: dict[str, StoredGame] = {}  # earlier games that a new one much resembles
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
                raise InputError(f"a device takes up to {MOST_MATCHES:,} matches")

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
            raise InputError("a match in it is damaged")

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
        kept, full = [], False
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
            else:
                added.append(new)
            writes[key], here[key] = new.text, new.game
            keys.append(key)
            self._matched.add(_mark(key))
            kept.append(new.game.fingerprint)
        yield from self._find_corrected([new.game for new in added if not new.from_backup])
        yield from archive.put(writes)
        self.new_games, self._added = self.new_games + len(kept), self._added + len(added)
        self.fingerprints += sorted(set(kept) - set(self.fingerprints))
        if full:
            raise InputError(f"a device takes up to {MOST_GAMES:,} games")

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

    def _find_corrected(self, games: list[StoredGame]) -> "Work[None]":
        parts = [game.part_indexes() for game in games]
        index = yield from self._archive.first(
            [start for starts in parts for start in starts], _COPIES_COMPARED
        )
        keys = [key for key in index.values() if _mark(key) not in self._matched]
        for key, earlier in newest_first((yield from self._archive.get(keys))):
            rounds = set(earlier.rounds())
            for game, starts in zip(games, parts):
                alike = any(start + key in index for start in starts)
                if alike and 2 * len(rounds & set(game.rounds())) > len(rounds):
                    self.corrected[key] = earlier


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
