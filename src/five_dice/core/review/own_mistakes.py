"""The mistakes of a game that are worth meeting again, as they are stored with it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .game_review import Review
    from .verdict import Verdict

    class OwnMistake(TypedDict):
        position: str
        move: str
        target: int | None  # only for a mistake in chance


_MOST_FROM_A_GAME = 3
# Anything smaller is too close a call to learn from.
_LEAST_POINTS = 1.0
_LEAST_CHANCE = 0.005


def mistakes_to_practise(review: "Review") -> "list[OwnMistake]":
    """The costliest first. A round that was not judged by chance counts by its points."""
    verdicts = [decision.verdict for decision in review.decisions]
    clear = [
        (-verdict.size, number)
        for number, verdict in enumerate(verdicts)
        if verdict.chance_lost >= _LEAST_CHANCE or verdict.wasted >= _LEAST_POINTS
    ]
    return [_stored(verdicts[number]) for _, number in sorted(clear)[:_MOST_FROM_A_GAME]]


def _stored(verdict: "Verdict") -> "OwnMistake":
    return {
        "position": verdict.position.text,
        "move": str(verdict.move),
        "target": verdict.target if verdict.threw_chance else None,
    }
