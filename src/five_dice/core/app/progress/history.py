"""The finished games that a device keeps: what they add up to, and their way in and out."""

from ...errors import FiveDiceError, InputError
from ...game.rules import LEVELS, Rules, wins
from ...game.turn import Turn
from ...records import write_record
from ...records.seating import read_game as played
from ...records.split_games import Entry, split_entries
from ...review.game_review import Review, Verdict
from ...text.phrases import level_label
from ...text.words import quote, squeeze
from ..stored import versioned
from ..stored.finished_game import dump_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GAMES_KEPT = 200
KINDS = {
    "first-keep": "What to keep from the first throw",
    "later-keep": "What to keep from the second throw",
    "box": "Which box to take",
    "give-up": "Which box to give up",
    "stop": "Scoring with throws to spare",
    "throw-on": "Throwing on when a box was better",
}


def _kind(verdict: Verdict) -> str:
    position, move = verdict.position, verdict.move
    if move.keep is None:
        if verdict.best.keep is not None:
            return "stop"
        pays = position.pays()
        return "box" if pays[str(move.box)] and pays[str(verdict.best.box)] else "give-up"
    if verdict.best.keep is None:
        return "throw-on"
    return "first-keep" if position.rolls_left == position.sheet.rules.throws - 1 else "later-keep"


def with_costs(text: str, review: Review) -> str:
    """The stored game, with the points that each kind of decision lost in it."""
    costs: dict[str, float] = {}
    for decision in review.decisions:
        kind = _kind(decision.verdict)
        costs[kind] = round(costs.get(kind, 0) + decision.lost - decision.verdict.spent, 3)
    return versioned.dump(dict(read_game(text), costs=costs))


def read_game(text: str) -> "dict[str, Any]":
    game = versioned.load(text)
    whole = isinstance(game.get("record"), str) and type(game.get("total")) is int
    if not whole or not (game.get("target") is None or type(game["target"]) is int):
        raise InputError("the stored game is damaged")
    costs = game.get("costs")
    if not isinstance(costs, dict) or not all(
        kind in KINDS and isinstance(cost, (int, float)) and 0 <= cost < 10000
        for kind, cost in costs.items()
    ):
        game["costs"] = None  # they can be worked out again
    return game


def read_record(entry: Entry, rules: Rules) -> tuple[Turn, int | None]:
    """A game under these rules, and its target. Other rules are for the command to review."""
    if entry.rule_file or squeeze(entry.rules_id or rules.id) != squeeze(rules.id):
        other = "house rules" if entry.rule_file else "the rules " + quote(str(entry.rules_id))
        raise InputError(
            f"this game was played under {other}, and the page knows {rules.name} only;"
            " review it with the command: five-dice review FILE"
        )
    target = entry.target
    return played(entry, rules), rules.named_levels[target] if isinstance(target, str) else target


def import_games(text: str, rules: Rules) -> "dict[str, Any]":
    """The games of a file, and the fault of each that cannot be read: it costs no other.

    Games are written anew, so that none of the file's own text is kept.
    """
    entries = split_entries(text)
    if len(entries) > GAMES_KEPT:
        raise InputError(f"it holds {len(entries)} games; the limit is {GAMES_KEPT} at a time")
    games, faults = [], []
    for entry in entries:
        try:
            record, target = read_record(entry, rules)
        except FiveDiceError as error:
            faults.append(str(error))
            continue
        clean = write_record.header(target, rules.id) + write_record.rounds(
            record.log, record.position
        )
        to_store = dump_game(clean, record.sheet.total, target, True)
        store = to_store if record.sheet.full else None
        games.append({"record": clean, "played": entry.played, "store": store})
    return {"games": games, "faults": faults}


def export_games(games: "list[dict[str, Any]]", rules: Rules) -> str:
    """`games` are as `summarise` lists them, each with the time it was "played"."""
    texts = []
    for game in games:
        rounds = game["record"][len(write_record.header(game["target"], rules.id)) :]
        texts.append(write_record.header(game["target"], rules.id, played=game["played"]) + rounds)
    return "\n".join(texts)


def summarise(items: list[list[str]], rules: Rules) -> "dict[str, Any]":
    """`items` are [key, stored text], oldest first. A damaged one is set aside by its key."""
    games, damaged = [], []
    for key, text in items:
        try:
            game = read_game(text)
        except FiveDiceError:
            damaged.append(key)
            continue
        target, costs = game.get("target"), game["costs"]
        levels = [level for level in LEVELS if rules.named_levels[level] == target]
        aim = level_label(levels[0]) if levels else f"target {target}"
        won = target is not None and wins(game["total"], target)
        games.append(
            {
                "key": key,
                "record": game["record"],
                "total": game["total"],
                "target": target,
                "won": won,
                "outcome": "No target" if target is None else f"{'Won' if won else 'Lost'}, {aim}",
                "imported": game.get("imported") is True,
                "costs": costs,
                "lost": None if costs is None else sum(costs.values()),
            }
        )
    reviewed = [game for game in games if game["costs"] is not None]
    by_kind = sorted(
        [(-sum([game["costs"].get(kind, 0) for game in reviewed]), KINDS[kind]) for kind in KINDS]
    )
    return {
        "games": games,
        "damaged": damaged,
        "mean_total": _mean([game["total"] for game in games]),
        "mean_lost": _mean([game["lost"] for game in reviewed]),
        "levels": [_level_tally(level, rules.named_levels[level], games) for level in LEVELS],
        "kinds": [[label, -cost / len(reviewed)] for cost, label in by_kind if -cost >= 0.05],
    }


def _mean(numbers: list[float]) -> float | None:
    return sum(numbers) / len(numbers) if numbers else None


def _level_tally(level: str, target: int, games: "list[dict[str, Any]]") -> "dict[str, Any]":
    results = [game["won"] for game in games if game["target"] == target]
    return {
        "label": f"{level_label(level)} {target}",
        "played": len(results),
        "won": results.count(True),
    }
