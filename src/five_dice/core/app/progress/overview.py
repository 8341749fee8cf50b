"""What the finished games under one rule set add up to."""

from ...errors import FiveDiceError
from ...game.rules import LEVELS, Rules, wins
from ...text.phrases import level_label
from ..stored.finished_game import StoredGame, read_game
from .strength import RECENT_GAMES, costliest_habits, strength

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .strength import HabitCost, Strength

    class ListedGame(TypedDict):
        key: str
        record: str
        total: int
        outcome: str
        imported: bool
        wasted: float | None
        unjudged: bool  # whether that counts all points given up in rounds with no verdict
        summarised: bool

    class LevelTally(TypedDict):
        label: str
        played: int
        won: int

    class PlayedRules(TypedDict):
        fingerprint: str
        name: str
        games: int

    class ProgressView(TypedDict):
        shown: str  # a fingerprint
        rules_id: str
        rule_sets: list[PlayedRules]
        strength: Strength | None
        habits: list[HabitCost]
        mean_total: float | None
        levels: list[LevelTally]
        games: list[ListedGame]  # oldest first
        damaged: list[str]  # keys


class StoredGames:
    """The stored games by fingerprint, oldest first. A damaged one costs no other."""

    def __init__(self, items: list[tuple[str, str]]) -> None:
        self.under: dict[str, list[tuple[str, StoredGame]]] = {}
        self.damaged: list[str] = []
        for key, text in items:
            try:
                game = read_game(text)
            except FiveDiceError:
                self.damaged.append(key)
                continue
            self.under.setdefault(game.fingerprint, []).append((key, game))


def overview(
    stored: StoredGames, names: dict[str, str], shown: str, rules: Rules
) -> "ProgressView":
    """`names` has the rule sets on offer, by fingerprint; `rules` are those that are `shown`."""
    keyed = stored.under.get(shown, [])
    games = [game for _, game in keyed]
    summaries = [game.summary for game in games if game.summary]
    wasted = [game.lost for game in games if game.lost is not None]
    levels = [(name, rules.named_levels[name]) for name in LEVELS if name in rules.named_levels]
    return {
        "shown": shown,
        "rules_id": rules.id,
        "rule_sets": [
            {"fingerprint": key, "name": name, "games": len(stored.under.get(key, []))}
            for name, key in sorted([(name, key) for key, name in names.items()])
        ],
        "strength": strength(summaries[-1]["mean"], wasted) if summaries else None,
        "habits": costliest_habits(summaries[-RECENT_GAMES:]),
        "mean_total": sum([game.total for game in games]) / len(games) if games else None,
        "levels": [_tally(level, target, games) for level, target in levels],
        "games": [_listed(key, game, levels) for key, game in keyed],
        "damaged": stored.damaged,
    }


def _listed(key: str, game: StoredGame, levels: list[tuple[str, int]]) -> "ListedGame":
    outcome = "No target"
    if game.target is not None:
        aims = [level_label(level) for level, target in levels if target == game.target]
        result = "Won" if wins(game.total, game.target) else "Lost"
        outcome = f"{result}, {aims[0] if aims else 'target ' + str(game.target)}"
    return {
        "key": key,
        "record": game.record,
        "total": game.total,
        "outcome": outcome,
        "imported": game.imported,
        "wasted": game.lost,
        "unjudged": game.summary is not None and "unjudged" in game.summary,
        "summarised": game.summary is not None,
    }


def _tally(level: str, target: int, games: list[StoredGame]) -> "LevelTally":
    won = [wins(game.total, target) for game in games if game.target == target]
    return {"label": f"{level_label(level)} {target}", "played": len(won), "won": won.count(True)}
