"""What the Rules page asks of the worker."""

from ...errors import InputError
from ...game.rules import LEVELS, Rules
from ...game.sheet import Sheet
from ...rulebook.playable import playable, with_levels
from ...rulebook.read_rules import LONGEST_NAME
from ...rulebook.rule_sets import HOUSE_ID, house_text
from ...rulebook.write_rules import write_spec
from ...text.letters import lower
from ..context import Context
from ..help.requests import explain_box
from ..stored.house_rules import KEY, MOST_STORED, dump_house_rules, read_house_rules
from .draft import boxes_of, draft_box, draft_of, rules_of
from .rule_card import rule_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ...rulebook.playable import PlayableRules
    from ...rulebook.read_rules import Spec
    from ..help.requests import BoxHelp
    from .draft import Draft, DraftBox
    from .rule_card import RuleCard

    class SavedRules(RuleCard):
        key: str
        rules: PlayableRules | None  # None if what was stored cannot be read
        text: str  # without the levels that were worked out
        file: str  # the same, with comments

    class CheckedBoxes(TypedDict):
        boxes: list[DraftBox]
        example: BoxHelp | None

    class RulesSaved(TypedDict):
        key: str
        rules: PlayableRules  # so that the set is chosen in the same step


class _Cards:
    def __init__(self) -> None:
        self.by_text: dict[tuple[str, str], SavedRules] = {}


def saved(context: Context) -> "Work[list[SavedRules]]":
    known = context.cache(_Cards).by_text
    stored = list((yield from context.read(KEY + ":")).items())
    for key, text in stored:
        if (key, text) not in known:
            known[key, text] = _read_card(context, key, text)
    return sorted([known[item] for item in stored], key=lambda c: (lower(c["name"]), c["key"]))


def start(context: Context, text: str = "", name: str = "", rules: "Spec | None" = None) -> "Draft":
    """A draft of the rule file `text`, or a new one that starts from `rules`."""
    if rules is None:
        return draft_of(context.rule_sets.from_text(text, name))
    return draft_of(Rules(dict(rules, name=("Our " + rules["name"])[:LONGEST_NAME], levels={})))


def check(context: Context, draft: "Draft") -> "RuleCard":
    return rule_card(_drafted(context, draft), context.rule_sets)


def check_boxes(_context: Context, boxes: "list[DraftBox]", shown: int = -1) -> "CheckedBoxes":
    """The boxes in the order of the sheet, and an example for the one at the place `shown`."""
    checked = boxes_of(boxes)
    examples = [explain_box(box) for place, box in checked if place == shown]
    return {
        "boxes": [draft_box(box) for _, box in checked],
        "example": examples[0] if examples else None,
    }


def mean(context: Context, draft: "Draft") -> "Work[str]":
    rules = _drafted(context, draft)
    solved = yield from context.solved(rules)
    return f"{solved.points.of_sheet(Sheet.empty(rules)):.1f}"


def levels(context: Context, draft: "Draft") -> "Work[dict[str, int]]":
    """Rules that name all their levels need no solver, and so may be too large for it."""
    rules = _drafted(context, draft)
    if len(rules.named_levels) == len(LEVELS):
        return rules.named_levels
    solved = yield from context.solved(rules)
    return with_levels(rules, (yield from solved.levels())).named_levels


def save(context: Context, draft: "Draft", key: str, unique: str) -> "Work[RulesSaved]":
    """In place of the set under `key`, or else as a new one, whose key ends in `unique`."""
    rules = _drafted(context, draft)
    others = [card for card in (yield from saved(context)) if card["key"] != key]
    same = [card["key"] for card in others if card["text"] == house_text(rules)]
    if not (key or same) and len(others) >= MOST_STORED:
        raise InputError(f"you keep {MOST_STORED} sets of house rules, the limit; delete one first")
    key = key or (same[0] if same else f"{KEY}:{unique}")
    taken = [card["name"] for card in others if card["key"] != key]
    taken += [context.built_in(rules_id).name for rules_id in context.rule_sets.ids]
    named = Rules(dict(rules.spec, name=_free_name(rules.name, taken)))
    targets = yield from levels(context, draft)
    stored = dump_house_rules(named, targets)
    if not (yield from context.write({key: stored})):
        raise InputError("these rules cannot be kept: this browser's storage is blocked or full")
    named, targets = read_house_rules(stored)  # just as the list will have them
    return {"key": key, "rules": playable(with_levels(named, targets))}


def _drafted(context: Context, draft: "Draft") -> Rules:
    return context.rules(rules_of(draft, context.rule_sets).spec)


def _free_name(name: str, taken: list[str]) -> str:
    free, number = name, 2
    while lower(free) in [lower(other) for other in taken]:
        free, number = f"{name[: LONGEST_NAME - 3].strip()} {number}", number + 1
    return free


def _read_card(context: Context, key: str, stored: str) -> "SavedRules":
    try:
        rules, targets = read_house_rules(stored)
    except InputError:
        line = "These are damaged, or come from a newer release."
        name = "Unreadable rules"
        return {
            "key": key,
            "id": HOUSE_ID,
            "name": name,
            "line": line,
            "rules": None,
            "text": "",
            "file": "",
        }
    return {
        "key": key,
        "id": HOUSE_ID,
        "name": rules.name,
        "line": rule_card(rules, context.rule_sets)["line"],
        "rules": playable(with_levels(rules, targets)),
        "text": house_text(rules),
        "file": write_spec(rules.spec, comments=True),
    }
