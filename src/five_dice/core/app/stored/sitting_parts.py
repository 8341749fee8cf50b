"""What stored matches and pads share. Each carries its rules, so choosing others loses none."""

from ...errors import InputError
from ...game.dice import DICE
from ...game.rules import Rules
from ...game.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any

# What reading JSON of the wrong shape can raise.
MISSHAPEN = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError)
_LARGEST = 1000000


def among(value: object, allowed: "Container[int] | None" = None) -> int:
    """JSON's 1.0 and true equal 1, and 10**400 is a whole number too."""
    if type(value) is int and 0 <= value <= _LARGEST and (allowed is None or value in allowed):
        return value
    raise InputError("a stored number is not possible")


def unless_in_play(mine: str | None, theirs: str, in_play: "Callable[[str], bool]") -> str:
    """A backup's game is checked, and taken, unless one is being played here."""
    in_play(theirs)
    try:
        return mine if mine and in_play(mine) else theirs
    except InputError:
        return theirs


def rules_fields(rules: Rules, rule_file: str) -> "dict[str, Any]":
    return {"spec": rules.spec, "text": rule_file}


def read_kept_rules(fields: "dict[str, Any]") -> tuple[Rules, str]:
    """The rules, and their rule file if they are house rules."""
    try:
        rules, rule_file = Rules(fields["spec"]), fields["text"]
        texts = [rule_file, rules.name] + [box.label + box.id for box in rules.boxes]
        numbers = [rules.throws, rules.extra_bonus, rules.bonus, rules.threshold]
        numbers += list(rules.named_levels.values())
        numbers += [points for _, points in Sheet.empty(rules).options((1,) * DICE)]
        for number in numbers:
            among(number)
        whole = (
            all(isinstance(text, str) for text in texts)
            and 1 <= len(rules.boxes) <= 18
            and 1 <= rules.throws <= 6
        )
    except MISSHAPEN:
        whole = False
    if not whole:
        raise InputError("the stored rules are damaged")
    return rules, rule_file
