"""The mistakes of a game that are worth meeting again, as they are stored with it."""

from .habits import habit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .game_review import Review

    class OwnMistake(TypedDict):
        position: str
        move: str
        habit: str | None
        target: int | None  # only for a mistake in chance


_MOST_FROM_A_GAME = 3
# Anything smaller is too close a call to learn from.
_LEAST_POINTS = 1.0
_LEAST_CHANCE = 0.005


def mistakes_to_practise(review: "Review") -> "list[OwnMistake]":
    """The costliest first."""
    verdicts = [decision.verdict for decision in review.mistakes()]
    clear = [v for v in verdicts if v.chance_lost >= _LEAST_CHANCE or v.wasted >= _LEAST_POINTS]
    return [
        {
            "position": verdict.position.text,
            "move": str(verdict.move),
            "habit": habit_of(verdict),
            "target": verdict.target if verdict.threw_chance else None,
        }
        for verdict in clear[:_MOST_FROM_A_GAME]
    ]
