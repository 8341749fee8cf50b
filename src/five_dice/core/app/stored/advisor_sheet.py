"""The advisor's sheet: a pad of its own, with one seat.

Version 1 was for Five Dice alone: a list of steps, the last one current and the others there to
undo to, each [the scores, the dice entered so far, rolls left].
"""

from ...game.rules import Rules
from ..model.pad import Pad
from ..model.seats import ALONE, Seat
from . import pad_sheet
from .formats import MISSHAPEN, among, damaged, load, unless_in_play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

KEY = "advisor"
_FIVE_DICE_BOXES = 13
_FIVE_DICE_PAYS = range(51)


def new_advisor(rules: Rules, rule_file: str = "") -> Pad:
    pad = Pad(rules, (Seat(ALONE),), rule_file)
    pad.advice = True
    return pad


def read_advisor(text: str, five_dice: Rules) -> Pad:
    fields = load(text, pad_sheet.VERSION)
    if fields["version"] > 1:
        return pad_sheet.read_pad(text)
    states, pad = _states(fields), new_advisor(five_dice)
    steps = [
        [tray, 0, None if entries == states[at + 1][0] else entries]
        for at, (entries, tray) in enumerate(states[:-1])
    ]
    pad_sheet.fill(pad, [states[-1][0]], states[-1][1], steps)
    return pad


def restored(mine: str | None, theirs: str) -> str:
    return unless_in_play(mine, theirs, _in_play)


def _in_play(text: str) -> bool:
    fields = load(text, pad_sheet.VERSION)
    if fields["version"] > 1:
        return pad_sheet.in_play(text)
    return 0 < len(_states(fields)[-1][0]) < _FIVE_DICE_BOXES


def _states(fields: "dict[str, Any]") -> "list[tuple[list[Any], list[Any]]]":
    """Version 1's steps, each as a pad's entries and tray."""
    states: list[tuple[list[Any], list[Any]]] = []
    try:
        for scores, dice, rolls_left in fields["steps"]:
            among(len(scores), (_FIVE_DICE_BOXES,))
            filled = [(n, points) for n, points in enumerate(scores) if points is not None]
            entries = [[n, among(points, _FIVE_DICE_PAYS), False, None] for n, points in filled]
            states.append((entries, [0, dice, rolls_left, [] if rolls_left == 2 else None]))
    except MISSHAPEN:
        states = []
    if not states:
        raise damaged()
    return states
