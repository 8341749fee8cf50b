"""The player's own mistakes, as they lie in the stored games, and which of them are due."""

from ...errors import FiveDiceError
from ...language import tr
from ...text.notation import read_move
from ...text.position_text import read_position
from ..context import Context
from ..retry.puzzle import Puzzle
from ..stored.finished_game import StoredGame, mistake_key
from ..stored.practice_state import PracticeState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work
    from ...review.own_mistakes import OwnMistake
    from ..stored.finished_game import GameSummary


class StoredMistake:
    def __init__(self, game: StoredGame, mistake: "OwnMistake") -> None:
        self._game, self._mistake = game, mistake
        # Not the target, which a mistake gains once its round has been judged by chance.
        self.key = mistake_key(game.fingerprint, mistake["position"])

    def puzzle(self, context: Context) -> Puzzle | None:
        """Under the rules of its game. None if what was stored is damaged."""
        mistake = self._mistake
        try:
            rules = context.record(self._game.record).rules
            position = read_position(rules, mistake["position"])
            move = read_move(rules, mistake["move"])
        except FiveDiceError:
            return None
        playable = move in position.moves() or move.keep == tuple(sorted(position.dice))
        return Puzzle(position, move, mistake["target"]) if playable else None


def read_mistakes(
    games: list[tuple[str, StoredGame]],
) -> "Work[tuple[list[StoredMistake], dict[str, list[GameSummary]], list[str]]]":
    """From the games, newest first: the mistakes, and the summaries by their rules'
    fingerprint, both newest first; and the keys of the games that have not been reviewed yet."""
    found, unreviewed, seen = [], [], set()
    summaries: dict[str, list[GameSummary]] = {}
    for at, (key, game) in enumerate(games):
        if at % 10 == 9:
            yield tr("Reading your games"), at / len(games)
        if game.summary is None:
            unreviewed.append(key)
            continue
        summaries.setdefault(game.fingerprint, []).append(game.summary)
        for entry in game.summary["mistakes"]:
            if _is_sound(entry):
                mistake = StoredMistake(game, entry)
                if mistake.key not in seen:
                    seen.add(mistake.key)
                    found.append(mistake)
    return found, summaries, unreviewed


def due(mistakes: list[StoredMistake], state: PracticeState, day: int) -> list[StoredMistake]:
    """Those met before, the longest overdue first; then the new ones."""
    days = [(state.due_on(mistake.key), at) for at, mistake in enumerate(mistakes)]
    again = sorted([(on, at) for on, at in days if on is not None and on <= day])
    return [mistakes[at] for _, at in again] + [mistakes[at] for on, at in days if on is None]


def _is_sound(entry: "Any") -> bool:
    if not isinstance(entry, dict):
        return False
    target = entry.get("target", "")
    texts = isinstance(entry.get("position"), str) and isinstance(entry.get("move"), str)
    return texts and (target is None or (type(target) is int and target >= 0))
