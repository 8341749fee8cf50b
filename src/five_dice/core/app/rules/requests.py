"""What the Rules page asks of the worker."""

from ...errors import InputError
from ...game.rules import LEVELS, Rules
from ...game.sheet import Sheet
from ...language import tr
from ...rulebook.checks import RuleError
from ...rulebook.former_sets import FORMER_FORCED_YATZY
from ...rulebook.plain_words import box_words
from ...rulebook.playable import playable, with_levels
from ...rulebook.read_rules import LONGEST_NAME
from ...rulebook.rule_sets import house_text
from ...rulebook.write_rules import write_spec
from ...text.letters import lower
from ...text.phrases import tenths
from ..context import Context
from ..help.requests import explain_box
from ..stored import best_score, former_yatzy
from ..stored.house_rules import KEY, MOST_STORED, dump_house_rules, read_house_rules
from .draft import NEW_RULES, boxes_of, draft_box, draft_of, form_fault, rules_of
from .rule_card import rule_card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from ...rulebook.playable import PlayableRules
    from ...rulebook.read_rules import Spec
    from ..help.requests import BoxHelp
    from .draft import Draft, DraftBox, FormFault

    class SavedRules(TypedDict):
        key: str
        name: str  # as it is stored
        line: str
        rules: PlayableRules | None  # None if what was stored cannot be read
        text: str  # without the levels that were worked out
        file: str  # the same, with comments

    class CheckedDraft(TypedDict):
        line: str
        fault: FormFault | None

    class CheckedBoxes(TypedDict):
        fault: FormFault | None
        boxes: list[DraftBox]
        words: list[str]  # for each box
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
    cards = [known[item] for item in stored]
    cards += yield from _add_former_yatzy(context, cards)
    return sorted(cards, key=lambda card: (lower(card["name"]), card["key"]))


def start(context: Context, text: str = "", name: str = "", rules: "Spec | None" = None) -> "Draft":
    """A draft of the rule file `text`, or a new one that starts from `rules`."""
    if rules is None:
        return draft_of(context.rule_sets.from_text(text, name))
    return draft_of(Rules(dict(rules, name=NEW_RULES, levels={})))


def check(context: Context, draft: "Draft") -> "CheckedDraft":
    try:
        rules = _drafted(context, draft)
    except RuleError as error:
        return {"line": "", "fault": form_fault(error, draft["steps"])}
    return {"line": rule_card(rules, context.rule_sets)["line"], "fault": None}


def check_boxes(_context: Context, boxes: "list[DraftBox]", shown: int = -1) -> "CheckedBoxes":
    """The boxes in the order of the sheet, and an example for the one at the place `shown`."""
    try:
        checked = boxes_of(boxes)
    except RuleError as error:
        return {"boxes": [], "words": [], "example": None, "fault": form_fault(error, [])}
    examples = [explain_box(box, box["label"]) for place, box in checked if place == shown]
    return {
        "boxes": [draft_box(box) for _, box in checked],
        "words": [box_words(box) for _, box in checked],
        "example": examples[0] if examples else None,
        "fault": None,
    }


def mean(context: Context, draft: "Draft") -> "Work[str]":
    rules = _drafted(context, draft)
    solved = yield from context.solved(rules)
    return tenths(solved.points.of_sheet(Sheet.empty(rules)))


def levels(context: Context, draft: "Draft") -> "Work[dict[str, int]]":
    """Rules that name all their levels need no solver, and so may be too large for it."""
    rules = _drafted(context, draft)
    if len(rules.named_levels) == len(LEVELS):
        return rules.named_levels
    solved = yield from context.solved(rules)
    return with_levels(rules, (yield from solved.levels())).named_levels


def save(
    context: Context, draft: "Draft", key: str, unique: str, was: str = ""
) -> "Work[RulesSaved]":
    """In place of the set under `key`, or else as a new one, whose key ends in `unique`.

    `was` is the text that the set had when the form opened. One that has changed since stays.
    """
    rules, cards = _drafted(context, draft), (yield from saved(context))
    if not any(card["key"] == key and card["text"] == was for card in cards):
        copies = [card for card in cards if _is_copy(card, rules)]
        if not copies and len(cards) >= MOST_STORED:
            raise InputError(
                tr(
                    "You have {limit} sets of house rules, the limit. Delete one first.",
                    limit=MOST_STORED,
                )
            )
        key = copies[0]["key"] if copies else f"{KEY}:{unique}"
        rules = _named(rules, copies[0]["name"]) if copies else rules
    taken = [card["name"] for card in cards if card["key"] != key]
    taken += [context.built_in(rules_id).spec["name"] for rules_id in context.rule_sets.ids]
    taken = [lower(name) for name in taken]
    named = _named(
        rules, next(name for name in _names(rules, len(taken)) if lower(name) not in taken)
    )
    stored = dump_house_rules(named, (yield from levels(context, draft)))
    yield from _share_best_scores(context, cards)
    if not (yield from context.write({key: stored})):
        raise InputError(
            tr("These rules cannot be saved: this browser's storage is blocked or full.")
        )
    named, targets = read_house_rules(stored)  # just as the list will have them
    return {"key": key, "rules": playable(with_levels(named, targets))}


def _drafted(context: Context, draft: "Draft") -> Rules:
    return context.rules(rules_of(draft, context.rule_sets).spec)


def _named(rules: Rules, name: str) -> Rules:
    return Rules(dict(rules.spec, name=name))


def _names(rules: Rules, most: int) -> list[str]:
    """Their own, and those that they get if it is taken."""
    name: str = rules.spec["name"]
    stem = name[: LONGEST_NAME - 3].strip()
    return [name] + [f"{stem} {number}" for number in range(2, most + 2)]


def _is_copy(card: "SavedRules", rules: Rules) -> bool:
    name = card["name"]
    return name in _names(rules, 2 * MOST_STORED) and card["text"] == house_text(
        _named(rules, name)
    )


def _share_best_scores(context: Context, cards: "list[SavedRules]") -> "Work[None]":
    """A best score under a key that depends on the boxes' order would be lost as they move."""
    bests = yield from context.read(best_score.KEY)
    for rules in [card["rules"] for card in cards]:
        if rules and best_score.best_key(rules["fingerprint"]) in bests:
            keys = best_score.house_keys(Rules(rules["spec"]))
            try:
                bests[keys[0]] = best_score.restored(bests.get(keys[0]), bests[keys[-1]])
            except InputError:
                continue
            yield from context.write({keys[0]: bests[keys[0]]})


def _add_former_yatzy(context: Context, cards: "list[SavedRules]") -> "Work[list[SavedRules]]":
    """A device with results of forced Yatzy from before its correction gets that set, once."""
    best = best_score.best_key(FORMER_FORCED_YATZY)
    mark = (yield from context.read(former_yatzy.KEY)).get(former_yatzy.KEY)
    if not former_yatzy.is_due(mark, best in (yield from context.read(best))):
        return []
    rules, key = context.rule_sets.named("yatzy-forced", 1), f"{KEY}:{former_yatzy.KEY}"
    stored = dump_house_rules(rules, rules.named_levels)
    has_it = any(
        card["key"] == key
        or (card["rules"] and card["rules"]["fingerprint"] == FORMER_FORCED_YATZY)
        for card in cards
    )
    if has_it or (yield from context.write({key: stored})):
        yield from context.write({former_yatzy.KEY: former_yatzy.dump_mark(False)})
    return [] if has_it else [_read_card(context, key, stored)]


def _read_card(context: Context, key: str, stored: str) -> "SavedRules":
    try:
        rules, targets = read_house_rules(stored)
    except InputError:
        return {
            "key": key,
            "name": tr("Unreadable rules"),
            "line": tr("These are damaged, or come from a newer release."),
            "rules": None,
            "text": "",
            "file": "",
        }
    return {
        "key": key,
        "name": rules.spec["name"],
        "line": rule_card(rules, context.rule_sets)["line"],
        "rules": playable(with_levels(rules, targets)),
        "text": house_text(rules),
        "file": write_spec(rules.spec, comments=True),
    }
