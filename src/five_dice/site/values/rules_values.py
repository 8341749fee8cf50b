"""The sets that the Rules page lists, and what its form may offer."""

from ...core.app.rules.draft import way_choices
from ...core.app.rules.rule_card import rule_card
from ...core.game.rules import LEVELS, Rules
from ...core.rulebook.pattern_text import MOST_ALTERNATIVES
from ...core.rulebook.read_bonus import MOST_STEPS
from ...core.rulebook.read_boxes import LONGEST_LABEL, MOST_BOXES
from ...core.rulebook.read_rules import LONGEST_NAME, MOST_THROWS
from ...core.rulebook.rule_sets import FILE_TOO_LARGE, LARGEST_FILE
from ...library.rule_sets import BUILT_IN, RULE_SETS, load_rules


def values(rules: Rules) -> dict[str, object]:
    listed = [*([] if rules.id in BUILT_IN else [rules]), *map(load_rules, BUILT_IN)]
    facts = {
        "cards": [rule_card(one, RULE_SETS) for one in listed],
        "ways": way_choices(),
        "levels": LEVELS,
        "mostThrows": MOST_THROWS,
        "mostSteps": MOST_STEPS,
        "mostBoxes": MOST_BOXES,
        "mostWays": MOST_ALTERNATIVES,
        "longestName": LONGEST_NAME,
        "longestLabel": LONGEST_LABEL,
        "largestFile": LARGEST_FILE,
        "fileTooLarge": FILE_TOO_LARGE,
    }
    return {"facts": facts}
