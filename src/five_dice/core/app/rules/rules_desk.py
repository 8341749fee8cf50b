"""What the Rules page asks of the worker."""

from ...errors import InputError
from ...game.rules import LEVELS, Rules
from ...game.sheet import Sheet
from ...rulebook.playable import playable, with_levels
from ...rulebook.read_rules import LONGEST_NAME
from ...rulebook.rule_sets import HOUSE_ID, house_text
from ...rulebook.write_rules import write_spec
from ...text.letters import lower
from ..desk import Desk
from ..desk_records import DeskShelf
from ..help.help_view import explain_box
from ..stored.house_rules import MOST_KEPT, dump_house_rules, read_house_rules
from .draft import boxes_of, draft_box, draft_of, rules_of
from .rule_card import rule_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias, TypedDict

    from ...coach.work import Work
    from ...rulebook.playable import PlayableRules
    from ..help.help_view import BoxHelp
    from .draft import Draft, DraftBox
    from .rule_card import RuleCard

    Request: TypeAlias = dict[str, Any]

    class KeptRules(RuleCard):
        key: str
        rules: PlayableRules | None  # None if what was stored cannot be read
        text: str  # without the levels that were worked out
        file: str  # the same, with comments

    class CheckedBoxes(TypedDict):
        boxes: list[DraftBox]
        example: BoxHelp | None

    class RulesToKeep(TypedDict):
        key: str  # "" for a new set
        stored: str
        rules: PlayableRules  # so that the set is chosen in the same step


def kept(desk: Desk, request: "Request") -> "list[KeptRules]":
    """`stored` lists [key, text]."""
    cards = [_kept_card(desk, key, stored) for key, stored in request["stored"]]
    return sorted(cards, key=lambda card: (lower(card["name"]), card["key"]))


def start(desk: Desk, request: "Request") -> "Draft":
    """A draft of the rule file `text`, or a new one that starts from `rules`."""
    if "text" in request:
        return draft_of(DeskShelf(desk).from_text(request["text"], request.get("name", "")))
    name = ("Our " + request["rules"]["name"])[:LONGEST_NAME]
    return draft_of(Rules(dict(request["rules"], name=name, levels={})))


def check(desk: Desk, request: "Request") -> "RuleCard":
    return rule_card(_drafted(desk, request), DeskShelf(desk))


def check_boxes(_desk: Desk, request: "Request") -> "CheckedBoxes":
    """The boxes in the order of the sheet, and an example for the one at the place `shown`."""
    boxes = boxes_of(request["boxes"])
    examples = [explain_box(box) for place, box in boxes if place == request.get("shown")]
    return {
        "boxes": [draft_box(box) for _, box in boxes],
        "example": examples[0] if examples else None,
    }


def mean(desk: Desk, request: "Request") -> "Work[str]":
    rules = _drafted(desk, request)
    solved = yield from desk.solved(rules)
    return f"{solved.points.of_sheet(Sheet.empty(rules)):.1f}"


def levels(desk: Desk, request: "Request") -> "Work[dict[str, int]]":
    """Rules that name all their levels need no solver, and so may be too large for it."""
    rules = _drafted(desk, request)
    if len(rules.named_levels) == len(LEVELS):
        return rules.named_levels
    solved = yield from desk.solved(rules)
    return with_levels(rules, (yield from solved.levels())).named_levels


def keep(desk: Desk, request: "Request") -> "Work[RulesToKeep]":
    """What to store for `draft`, in place of the set under `key` or beside those in `stored`."""
    rules = _drafted(desk, request)
    others = [card for card in kept(desk, request) if card["key"] != request["key"]]
    same = [card["key"] for card in others if card["text"] == house_text(rules)]
    key = request["key"] or (same[0] if same else "")
    if not key and len(others) >= MOST_KEPT:
        raise InputError(f"you keep {MOST_KEPT} sets of house rules, the limit; delete one first")
    taken = [card["name"] for card in others if card["key"] != key]
    taken += [desk.built_in(rules_id).name for rules_id in desk.built_in_ids]
    named = Rules(dict(rules.spec, name=_free_name(rules.name, taken)))
    targets = yield from levels(desk, request)
    stored = dump_house_rules(named, targets)
    named, targets = read_house_rules(stored)  # just as the list will have them
    return {"key": key, "stored": stored, "rules": playable(with_levels(named, targets))}


def _drafted(desk: Desk, request: "Request") -> Rules:
    return desk.rules(rules_of(request["draft"], DeskShelf(desk)).spec)


def _free_name(name: str, taken: list[str]) -> str:
    free, number = name, 2
    while lower(free) in [lower(other) for other in taken]:
        free, number = f"{name[: LONGEST_NAME - 3].strip()} {number}", number + 1
    return free


def _kept_card(desk: Desk, key: str, stored: str) -> "KeptRules":
    known: dict[tuple[str, str], KeptRules] = desk.kept.setdefault("house rules", {})
    if (key, stored) not in known:
        known[key, stored] = _read_card(desk, key, stored)
    return known[key, stored]


def _read_card(desk: Desk, key: str, stored: str) -> "KeptRules":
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
        "line": rule_card(rules, DeskShelf(desk))["line"],
        "rules": playable(with_levels(rules, targets)),
        "text": house_text(rules),
        "file": write_spec(rules.spec, comments=True),
    }
