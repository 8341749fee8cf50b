"""Every kind of thing that a device keeps, for export, import and erase.

A kind is a module with a `KEY`, which also covers "KEY:anything", and a function `restored`,
which checks a text from a backup and merges it with the device's own. Finished games and past
matches stand apart, in the archive.
"""

from ...language import NC_, trc
from . import (
    advisor_sheet,
    best_score,
    challenge,
    challenge_name,
    house_rules,
    last_level,
    last_line_up,
    last_rules,
    match_in_play,
    pad_sheet,
    practice_state,
    rules_form,
    typed_game,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# The player chooses which of these groups to erase.
PLAY, BEST, SETTINGS = "play", "best", "settings"


class Kind:
    def __init__(self, module: "ModuleType", label: str, group: str) -> None:
        self.key: str = module.KEY
        self.restored = module.restored
        self.label = label
        self.group = group


_HOUSE_RULES, _CHOICES = NC_("in a list", "house rules"), NC_("in a list", "settings")
_NAMES, _UNDER_WAY = NC_("in a list", "names"), NC_("in a list", "games in progress")
KINDS = (
    Kind(best_score, NC_("in a list", "best scores"), BEST),
    Kind(practice_state, NC_("in a list", "practice"), PLAY),
    Kind(house_rules, _HOUSE_RULES, SETTINGS),
    Kind(rules_form, _HOUSE_RULES, SETTINGS),
    Kind(last_rules, _CHOICES, SETTINGS),
    Kind(last_level, _CHOICES, SETTINGS),
    Kind(last_line_up, _NAMES, PLAY),
    Kind(challenge_name, _NAMES, PLAY),
    Kind(match_in_play, _UNDER_WAY, PLAY),
    Kind(challenge, _UNDER_WAY, PLAY),
    Kind(pad_sheet, _UNDER_WAY, PLAY),
    Kind(advisor_sheet, _UNDER_WAY, PLAY),
    Kind(typed_game, _UNDER_WAY, PLAY),
)


def labels_of(kinds: list[Kind]) -> list[str]:
    """Each label once, in a fixed order."""
    labels = [kind.label for kind in KINDS if kind in kinds]
    return [trc("in a list", label) for at, label in enumerate(labels) if label not in labels[:at]]


def kind_of(key: str) -> Kind | None:
    for kind in KINDS:
        if key.split(":")[0] == kind.key:
            return kind
    return None
