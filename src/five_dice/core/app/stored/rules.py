"""The rules that a stored game, match or pad carries, so that choosing others loses none."""

from ...game.dice import DICE
from ...game.rules import Rules
from ...game.sheet import Sheet
from ...rulebook.former_sets import former, is_former
from ...text.box_pictures import box_pictures
from .formats import MISSHAPEN, among, damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VERSION = 1  # of the spec; one that was stored without a version has this


def rules_fields(rules: Rules, rule_file: str) -> "dict[str, Any]":
    return {"version": _VERSION, "spec": rules.spec, "text": rule_file}


def read_rules(fields: "dict[str, Any]") -> tuple[Rules, str]:
    """The rules, and their rule file if they are house rules."""
    try:
        whole_rules = former(fields["spec"]) if is_former(fields["spec"]) else fields
        rules, rule_file = Rules(whole_rules["spec"]), whole_rules["text"]
        texts = [rule_file, rules.spec["name"]] + [box.label + box.id for box in rules.boxes]
        numbers = [rules.throws, rules.extra_bonus, rules.bonus, rules.threshold]
        numbers += list(rules.named_levels.values())
        numbers += [points for _, points in Sheet.empty(rules).options((1,) * DICE)]
        numbers += [pay for _, pay in box_pictures(rules) if pay is not None]
        for number in numbers:
            among(number)
        whole = (
            fields.get("version", _VERSION) == _VERSION
            and all(isinstance(text, str) for text in texts)
            and 1 <= len(rules.boxes) <= 18
            and 1 <= rules.throws <= 6
        )
    except MISSHAPEN:
        whole = False
    if not whole:
        raise damaged()
    return rules, rule_file
