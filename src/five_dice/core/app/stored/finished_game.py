"""A finished solo game, and the summary of its review."""

from ...errors import InputError
from .best_score import FIVE_DICE_FINGERPRINT
from .formats import dump, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    class GameSummary(TypedDict):
        mean: float  # of best play under the game's rules
        wasted: float
        habits: dict[str, float]  # the points that each wasted
        chances: dict[str, float]  # and the chance of winning that each lost
        mistakes: list[Any]  # for practice
        unjudged: NotRequired[bool]  # some points count only for want of a verdict


KEY = "game"
_HIGHEST = 10_000_000


class StoredGame:
    """`lost` is the points that its choices cost, or None until that has been worked out."""

    def __init__(self, fields: "dict[str, Any]") -> None:
        self.record: str = fields["record"]
        self.total: int = fields["total"]
        self.target: int | None = fields.get("target")
        self.imported: bool = fields.get("imported") is True
        self.rules_name: str = fields.get("rules") or "Five Dice"
        # A game that names no rules was kept when only its last rounds could be judged by chance.
        self.counts_by_points: bool = "rules" not in fields
        self.fingerprint: str = fields.get("fingerprint") or FIVE_DICE_FINGERPRINT
        # A damaged summary is dropped, since it can be worked out again.
        summary, costs = fields.get("summary"), fields.get("costs")
        self.summary: GameSummary | None = summary if _is_summary(summary) else None
        self.lost: float | None = None
        if self.summary:
            self.lost = self.summary["wasted"]
        elif isinstance(costs, dict) and _are_points(costs):  # kept by games without a summary
            self.lost = sum(costs.values())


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
        raise InputError("the stored game is damaged")
    return StoredGame(fields)


def game_key(milliseconds: int, unique: str) -> str:
    """Keys sort by time."""
    return f"{KEY}:{milliseconds:014}-{unique}"


def is_game_key(key: str) -> bool:
    return key.startswith(KEY + ":")


def with_summary(text: str, summary: "GameSummary") -> str:
    return dump(dict(load(text), summary=summary))


def _are_points(costs: "dict[str, Any]") -> bool:
    return all(type(cost) in (int, float) and 0 <= cost <= _HIGHEST for cost in costs.values())


def _is_summary(summary: "Any") -> bool:
    return (
        isinstance(summary, dict)
        and isinstance(summary.get("habits"), dict)
        and isinstance(summary.get("mistakes"), list)
        and isinstance(summary.setdefault("chances", {}), dict)
        and _are_points({key: summary.get(key) for key in ("mean", "wasted")})
        and _are_points(summary["habits"])
        and _are_points(summary["chances"])
    )
