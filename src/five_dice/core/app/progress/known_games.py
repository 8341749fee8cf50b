"""Tells whether a device has a game already. A game is known by its moves, not by its time."""

from ..stored.finished_game import StoredGame
from .overview import StoredGames


class KnownGames:
    def __init__(self, items: list[tuple[str, str]]) -> None:
        self._unmatched: dict[str, list[tuple[str, StoredGame]]] = {}
        for games in StoredGames(items).under.values():
            for key, game in games:
                self._unmatched.setdefault(_moves(game), []).append((key, game))
        self._times: dict[tuple[str, int | None], list[str]] = {}

    def place(self, game: StoredGame, played: str) -> tuple[bool, str]:
        """For each game of a file: whether it is new, and the key of a copy that it betters."""
        moves = _moves(game)
        times = self._times.setdefault((moves, game.target), [])
        # Within a file, only their times, or a backup's word, tell two such games apart.
        if times and game.imported and (not played or played in times or "" in times):
            return False, ""
        times.append(played)
        copies = self._unmatched.get(moves, [])
        for at, (key, copy) in enumerate(copies):
            gains_target = copy.imported and copy.target is None and game.target is not None
            loses_target = game.target is None
            if copy.target == game.target or gains_target or loses_target:
                del copies[at]
                is_better = gains_target or (copy.imported and not game.imported)
                return False, key if is_better else ""
        return True, ""


def _moves(game: StoredGame) -> str:
    rounds = [line for line in game.record.split("\n") if line[:1].isdigit()]
    return "\n".join([game.fingerprint] + rounds)
