"""What the finished games under one rule set add up to: from its tally, and its newest games."""

from ...game.rules import LEVELS, Rules, wins
from ...language import tr
from ...text.phrases import level_label
from ..stored.finished_game import StoredGame, time_of
from ..stored.tally import Tally
from .strength import RECENT_GAMES, costliest_habits, strength

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .strength import HabitCost, Strength

    class ListedGame(TypedDict):
        key: str
        time: int  # in milliseconds from 1970
        record: str
        total: int
        outcome: str
        imported: bool
        lost: float | None

    class LevelTally(TypedDict):
        label: str
        played: int
        won: int

    class Standing(TypedDict):
        count: int
        mean_total: float | None
        highest: int | None
        highest_imported: bool  # so that it is not the best score
        levels: list[LevelTally]
        strength: Strength | None
        habits: list[HabitCost]
        lost: list[float]  # in each of the newest games, oldest first


def standing(tally: Tally, newest: list[StoredGame], rules: Rules, fingerprint: str) -> "Standing":
    own, imported = [
        [(int(total), count) for total, count in tally.each(start).items()]
        for start in ("own ", "imported ")
    ]
    count, highest = tally.of("games"), max([total for total, _ in own + imported] or [0])
    summaries = [game.summary for game in reversed(newest) if game.summary]
    lost = [game.lost for game in reversed(newest) if game.lost is not None]
    return {
        "count": count,
        "mean_total": sum([total * n for total, n in own + imported]) / count if count else None,
        "highest": highest if count else None,
        "highest_imported": bool(count) and not tally.of(f"own {highest}"),
        "levels": [
            {
                "label": f"{level_label(level)} {target}",
                "played": tally.of(f"aimed {target}"),
                "won": tally.of(f"won {target}"),
            }
            for level, target in _levels(rules)
        ],
        "strength": strength(summaries[-1]["mean"], lost) if summaries else None,
        "habits": costliest_habits(summaries[-RECENT_GAMES:], fingerprint),
        "lost": lost,
    }


def listed_game(key: str, game: StoredGame, rules: Rules) -> "ListedGame":
    return {
        "key": key,
        "time": time_of(key),
        "record": game.record,
        "total": game.total,
        "outcome": _outcome(game, rules),
        "imported": game.imported,
        "lost": game.lost,
    }


def _outcome(game: StoredGame, rules: Rules) -> str:
    if game.target is None:
        return tr("No target")
    won = wins(game.total, game.target)
    for level, target in _levels(rules):
        if target == game.target:
            label = level_label(level)
            return tr("Won, {level}", level=label) if won else tr("Lost, {level}", level=label)
    if won:
        return tr("Won, target {target}", target=game.target)
    return tr("Lost, target {target}", target=game.target)


def _levels(rules: Rules) -> list[tuple[str, int]]:
    return [(name, rules.named_levels[name]) for name in LEVELS if name in rules.named_levels]
