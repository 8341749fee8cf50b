"""The mistakes of a game that are worth meeting again, as they are stored with it."""

from .habits import habit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from .game_review import Review

    # The position's text, the habit if there is one, and whether it was a mistake in chance.
    OwnMistake: TypeAlias = tuple[str, str | None, bool]

_MOST_FROM_A_GAME = 3
# Anything smaller is too close a call to learn from.
_LEAST_POINTS = 1.0
_LEAST_CHANCE = 0.005


def mistakes_to_practise(review: "Review") -> "list[OwnMistake]":
    """The costliest first."""
    verdicts = [decision.verdict for decision in review.mistakes()]
    return [
        (str(verdict.position), habit_of(verdict), verdict.threw_chance)
        for verdict in verdicts
        if verdict.chance_lost >= _LEAST_CHANCE
        or verdict.points_lost - verdict.spent >= _LEAST_POINTS
    ][:_MOST_FROM_A_GAME]
