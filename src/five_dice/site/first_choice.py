"""The rule set that a site opens on."""

from ..core.coach.work import finish
from ..core.game.rules import LEVELS, Rules
from ..core.rulebook.playable import with_levels
from ..solver.reporting import Progress, quiet
from ..solver.tables import Tables


def completed(rules: Rules, progress: Progress = quiet) -> Rules:
    """With all three levels. Solves the rules only if they leave one unnamed."""
    if len(rules.named_levels) == len(LEVELS):
        return rules
    return with_levels(rules, finish(Tables(rules, True, progress).levels()))
