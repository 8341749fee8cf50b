"""The levels of a rule set that does not name them all. Page and library play the same games."""

from ...core.game.outcomes import highest_pays
from ...core.game.rules import LEVELS, Rules
from ...core.language import tr
from ...core.rulebook.read_rules import HIGHEST_LEVEL
from .sampling import Sampler, new_game_work
from .shapes import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...core.coach.work import Work
    from .machine import Machine

_SHARES = {"easy": 0.97, "normal": 0.80, "hard": 0.48}
_BATCH = 40000
_STANDARD_ERRORS = 3


def levels_reached(at_least: "Sequence[float]", margin: float = 0.0) -> dict[str, int]:
    """The totals reached in the levels' shares of games, from each total's chance.

    Each is rounded to ten, unless that makes it 0 or loses half of its wins.
    """
    levels = {}
    for level in LEVELS:
        share = _SHARES[level] + margin * (_SHARES[level] * (1 - _SHARES[level])) ** 0.5
        reached = len([chance for chance in at_least[1:] if chance >= share])
        rounded = (reached + 5) // 10 * 10
        fair = 0 < rounded < len(at_least) and at_least[rounded] >= share / 2
        levels[level] = min(rounded if fair else max(1, reached), HIGHEST_LEVEL)
    return levels


def sampled_levels(plan: Plan, machine: "Machine", means: "Any") -> "Work[dict[str, int]]":
    """From seeded games, with more of them while the rounding is in doubt."""
    sampler, work = Sampler(plan, machine, means, 1), new_game_work(plan, machine)
    no_scores, done = machine.zeros("h", 0, plan.boxes), 0.0
    below: list[int] = []
    for batch in range(32 if plan.boxes <= 8 else 8 if plan.boxes < 16 else 2):
        playing = sampler.play(batch * _BATCH, _BATCH, work, no_scores)
        try:
            while True:
                done += next(playing) * 0.5 ** (batch + 1)
                yield tr("Working out the levels"), done
        except StopIteration as ended:
            counts = list(machine.numbers(ended.value[1])[:])
        below = [a + b for a, b in zip(below, counts)] if below else counts
        games = (batch + 1) * _BATCH
        at_least = [1.0] + [1 - count / games for count in below]
        margin = _STANDARD_ERRORS / games**0.5
        if levels_reached(at_least, -margin) == levels_reached(at_least, margin):
            break
    return levels_reached(at_least)


def with_named(worked_out: dict[str, int], rules: Rules) -> dict[str, int]:
    """The levels that the rules name, and the others in order around them.

    Where a named level meets or passes those that were worked out, they are spread in proportion
    between the nearest named ones, or else 1 and the highest total.
    """
    if not rules.named_levels:
        return dict(worked_out)
    top = min(max(_highest_total(rules), 1), HIGHEST_LEVEL)
    usual = [1] + [worked_out[level] for level in LEVELS] + [top]
    named = [1] + [rules.named_levels.get(level, 0) for level in LEVELS] + [top]
    targets, low = [total or usual[at] for at, total in enumerate(named)], 0
    for high in [at for at in range(1, len(named)) if named[at]]:
        if any(not named[low] < total < named[high] for total in usual[low + 1 : high]):
            room, usual_room = max(0, named[high] - named[low]), max(1, usual[high] - usual[low])
            spread = [room * (total - usual[low]) // usual_room for total in usual[low + 1 : high]]
            targets[low + 1 : high] = _to_tens(
                [named[low] + more for more in spread], named[low], named[high]
            )
        low = high
    return dict(zip(LEVELS, targets[1:]))


def _to_tens(totals: list[int], low: int, high: int) -> list[int]:
    """Rounded, if they then still rise from `low` to `high`."""
    rounded = [(total + 5) // 10 * 10 for total in totals]
    rising = all(a < b for a, b in zip([low] + rounded, rounded + [high]))
    return rounded if rising else totals


def _highest_total(rules: Rules) -> int:
    pays = highest_pays(rules)
    upper = sum([pays[number] for number, box in enumerate(rules.boxes) if box.upper])
    return sum(pays) + rules.bonus_at(upper) + rules.extra_bonus * (len(pays) - 1)
