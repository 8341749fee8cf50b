"""The mistakes of a game that are worth meeting again, as they are stored with it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from .game_review import Review

    class OwnMistake(TypedDict):
        position: str
        move: str
        target: int | None  # None: a mistake is practised for the highest average


_MOST_FROM_A_GAME = 3


def mistakes_to_practise(review: "Review") -> "list[OwnMistake]":
    """The costliest first."""
    return [
        {"position": decision.position.text, "move": str(decision.move), "target": None}
        for decision in review.mistakes()[:_MOST_FROM_A_GAME]
    ]
