"""Which targets a table of chances serves."""

from ..core.errors import InputError
from ..core.game.outcomes import highest_pays
from ..core.game.rules import Rules
from ..core.language import tr

_HIGHEST_AT_LEAST = 600


def highest_target(rules: Rules) -> int:
    """No total can be higher, except by extra bonuses, whose long thin tail is cut off."""
    plain = sum(highest_pays(rules)) + rules.bonus
    return max(_HIGHEST_AT_LEAST, plain + 2 * rules.extra_bonus) if rules.extra_bonus else plain


def check_target(rules: Rules, target: int) -> None:
    if rules.extra_bonus and target > highest_target(rules):
        raise InputError(
            tr(
                "the highest target served for {rules} is {target}; choose a lower one",
                rules=rules.name,
                target=highest_target(rules),
            )
        )
