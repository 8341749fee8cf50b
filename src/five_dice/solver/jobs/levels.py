"""The levels of a rule set that does not name them all."""

from ...core.game.rules import LEVELS
from .sampling import Sampler, new_game_work
from .shapes import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...core.coach.work import Work
    from .machine import Machine

DOING = "Working out the levels"
_SHARES = {"easy": 0.97, "normal": 0.80, "hard": 0.48}
_BATCH = 40000
_MOST_BATCHES = 8
_MOST_BATCHES_WHEN_LARGE, _LARGE = 2, 16  # boxes
_STANDARD_ERRORS = 3


def levels_reached(at_least: "Sequence[float]", margin: float = 0.0) -> dict[str, int]:
    """The totals reached in the levels' shares of games, to ten, from each total's chance."""
    levels = {}
    for level in LEVELS:
        share = _SHARES[level] + margin * (_SHARES[level] * (1 - _SHARES[level])) ** 0.5
        reached = len([chance for chance in at_least[1:] if chance >= share])
        levels[level] = (reached + 5) // 10 * 10
    return levels


def sampled_levels(plan: Plan, machine: "Machine", means: "Any") -> "Work[dict[str, int]]":
    """From seeded games, with more of them while the rounding is in doubt."""
    sampler, work = Sampler(plan, machine, means, 1), new_game_work(plan, machine)
    no_scores, done = machine.zeros("h", 0, plan.boxes), 0.0
    below: list[int] = []
    batches = _MOST_BATCHES if plan.boxes < _LARGE else _MOST_BATCHES_WHEN_LARGE
    for batch in range(batches):
        playing = sampler.play(batch * _BATCH, _BATCH, work, no_scores)
        try:
            while True:
                done += next(playing) / 2 ** (batch + 1)
                yield DOING, done
        except StopIteration as ended:
            counts = list(machine.numbers(ended.value[1])[:])
        below = [a + b for a, b in zip(below, counts)] if below else counts
        games = (batch + 1) * _BATCH
        at_least = [1.0] + [1 - count / games for count in below]
        margin = _STANDARD_ERRORS / games**0.5
        if levels_reached(at_least, -margin) == levels_reached(at_least, margin):
            break
    return levels_reached(at_least)


def with_named(worked_out: dict[str, int], named: dict[str, int]) -> dict[str, int]:
    """Levels that are worked out must not cross those that the rules name."""
    levels = {}
    for at, level in enumerate(LEVELS):
        below = [named[other] for other in LEVELS[: at + 1] if other in named]
        above = [named[other] for other in LEVELS[at:] if other in named]
        levels[level] = min([max([worked_out[level]] + below)] + above)
    return levels
