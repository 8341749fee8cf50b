"""Every kind of thing that a device keeps, for export, import and erase.

A kind is a module with a `KEY`, which also covers "KEY:anything", and a function `restored`,
which checks a text from a backup and merges it with the device's own. Finished games and past
matches stand apart, in the archive.
"""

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


KINDS = (
    Kind(best_score, "best scores", BEST),
    Kind(practice_state, "practice", PLAY),
    Kind(house_rules, "house rules", SETTINGS),
    Kind(rules_form, "the house rules being made", SETTINGS),
    Kind(last_rules, "the choice of rules", SETTINGS),
    Kind(last_level, "the level", SETTINGS),
    Kind(last_line_up, "the players' names", PLAY),
    Kind(match_in_play, "the match in play", PLAY),
    Kind(challenge, "challenges to play", PLAY),
    Kind(challenge_name, "your name", PLAY),
    Kind(pad_sheet, "the score pad", PLAY),
    Kind(advisor_sheet, "the advisor's sheet", PLAY),
    Kind(typed_game, "the game being typed", PLAY),
)


def kind_of(key: str) -> Kind | None:
    for kind in KINDS:
        if key.split(":")[0] == kind.key:
            return kind
    return None
