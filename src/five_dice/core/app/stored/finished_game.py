"""A finished solo game, and the summary of its review."""

import json

from ...errors import InputError
from ...game.rules import wins
from ...rulebook.former_sets import FORMER_KNIFFEL
from .best_score import FIVE_DICE_FINGERPRINT
from .formats import damaged, digest, dump, load
from .tally import Filing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class GameSummary(TypedDict):
        mean: float  # of best play under the game's rules
        lost: float
        habits: dict[str, float]  # the points that the mistakes of each lost
        mistakes: list[Any]  # for practice


KEY = "game"
SUMMARY_VERSION = 2  # a summary is a cache: one of another version is worked out again
TALLIES = "tally:games:"  # and a fingerprint
DAMAGED = "damaged"  # in place of a fingerprint
_TIME_DIGITS = 14
_PARTS = 4
_HIGHEST = 10_000_000


class StoredGame:
    """`lost` is the points that its choices cost, or None until that has been worked out."""

    def __init__(self, fields: "dict[str, Any]") -> None:
        self.record: str = fields["record"]
        self.total: int = fields["total"]
        self.target: int | None = fields.get("target")
        self.imported: bool = fields.get("imported") is True
        self.rules_name: str = fields.get("rules") or "Five Dice"
        self.fingerprint: str = fields.get("fingerprint") or FIVE_DICE_FINGERPRINT
        if self.fingerprint == FORMER_KNIFFEL and self.rules_name.startswith("Kniffel"):
            self.rules_name = "Classic"  # which plays as Kniffel did before it had its joker
        self.any_summary: Any = fields.get("summary")
        # A damaged summary is dropped, since it can be worked out again.
        summary, costs = self.any_summary, fields.get("costs")
        self.summary: GameSummary | None = summary if _is_summary(summary) else None
        self.lost: float | None = None
        if self.summary:
            self.lost = self.summary["lost"]
        elif isinstance(costs, dict) and _are_points(costs):  # kept by games without a summary
            self.lost = sum(costs.values())

    def rounds(self) -> list[str]:
        return [line for line in self.record.split("\n") if line[:1].isdigit()]

    def moves_index(self) -> str:
        """The same for all copies of a game, whatever their times and targets."""
        return "moves:" + digest(self.fingerprint + "\n".join(self.rounds()), 8) + ":"

    def part_indexes(self) -> list[str]:
        """A correction leaves most of a game as it was, and so nearly always one of these."""
        rounds = self.rounds()
        ends = [len(rounds) * part // _PARTS for part in range(_PARTS + 1)]
        parts = ["\n".join(rounds[ends[at] : ends[at + 1]]) for at in range(_PARTS)]
        return ["part:" + digest(part) + ":" for part in parts if part]


def dump_game(
    record: str,
    total: int,
    target: int | None,
    imported: bool,
    rules_name: str = "Five Dice",
    fingerprint: str = FIVE_DICE_FINGERPRINT,
) -> str:
    fields = {"record": record, "total": total, "target": target, "imported": imported}
    if fingerprint != FIVE_DICE_FINGERPRINT:  # which goes without saying
        fields["fingerprint"] = fingerprint
    return dump(dict(fields, rules=rules_name))


def read_game(text: str) -> StoredGame:
    fields = load(text)
    scores = [fields.get("total"), 0 if fields.get("target") is None else fields["target"]]
    texts = [fields.get("record"), fields.get("rules", ""), fields.get("fingerprint", "")]
    if not all(type(score) is int and 0 <= score <= _HIGHEST for score in scores) or not all(
        isinstance(part, str) for part in texts
    ):
        raise damaged()
    if fields.get("fingerprint", "").strip("0123456789abcdef"):  # it becomes part of a key
        raise damaged()
    return StoredGame(fields)


def game_key(milliseconds: int, unique: str) -> str:
    """Keys sort by time."""
    return f"{KEY}:{milliseconds:014}-{unique}"


def time_of(key: str) -> int:
    """In milliseconds from 1970."""
    digits = key[len(KEY) + 1 :][:_TIME_DIGITS]
    return int(digits) if digits and not digits.strip("0123456789") else 0


def is_game_key(key: str) -> bool:
    return key.startswith(KEY + ":")


def with_summary(text: str, summary: "GameSummary") -> str:
    """Of a game or a past match that has been read. It keeps its version."""
    fields = json.loads(text)
    return dump(dict(fields, summary=dict(summary, version=SUMMARY_VERSION)), fields["version"])


def newest_first(texts: dict[str, str]) -> list[tuple[str, StoredGame]]:
    """A damaged game costs no other."""
    games = []
    for key in sorted(texts, reverse=True):
        try:
            games.append((key, read_game(texts[key])))
        except InputError:
            continue
    return games


def rules_index(fingerprint: str) -> str:
    return f"under:{fingerprint}:"


def mistake_key(fingerprint: str, position: str) -> str:
    """Practice remembers a mistake under this, whichever summary it is found in."""
    return digest(fingerprint + position)


def mistake_index(key: str) -> str:
    return "mistake:" + key


def filing(key: str, text: str) -> Filing:
    try:
        game = read_game(text)
    except InputError:
        return Filing(TALLIES + DAMAGED, ["games"])
    counters = ["games", ("imported " if game.imported else "own ") + str(game.total)]
    if game.target is not None:
        counters += [f"aimed {game.target}"]
        counters += [f"won {game.target}"] * wins(game.total, game.target)
    starts = [rules_index(game.fingerprint), game.moves_index()]
    indexes = [start + key for start in starts + (game.part_indexes() if game.imported else [])]
    try:
        for mistake in game.any_summary["mistakes"]:
            indexes.append(mistake_index(mistake_key(game.fingerprint, mistake["position"])))
    except (LookupError, TypeError):
        pass
    names = {"games": [key, game.rules_name]}
    return Filing(TALLIES + game.fingerprint, counters, dict.fromkeys(indexes, key), names)


def merged(held: str | None, arriving: str) -> str:
    """A game that arrives a second time does not undo its summary."""
    try:
        game, again = read_game(held or ""), read_game(arriving)
    except InputError:
        return arriving
    return held if held and game.summary and game.record == again.record else arriving


def _are_points(costs: "dict[str, Any]") -> bool:
    return all(type(cost) in (int, float) and 0 <= cost <= _HIGHEST for cost in costs.values())


def _is_summary(summary: "Any") -> bool:
    return (
        isinstance(summary, dict)
        and summary.get("version", 1) == SUMMARY_VERSION
        and isinstance(summary.get("habits"), dict)
        and isinstance(summary.get("mistakes"), list)
        and _are_points({key: summary.get(key) for key in ("mean", "lost")})
        and _are_points(summary["habits"])
    )
