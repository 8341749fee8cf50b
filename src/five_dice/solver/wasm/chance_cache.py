"""The few hundred chances that one game's review reads, cached so that it reopens at once.

As a text, they are float32s in hexadecimal, in the order of `_reached`.
"""

import hashlib
import struct

from ...core.coach.solved import Chances
from ...core.coach.work import arrived
from ...core.errors import FiveDiceError
from ...core.game.dice import DICE, FACES
from ...core.game.outcomes import box_outcomes
from ...core.game.sheet import Sheet
from ...core.language import tr
from ...core.rulebook.fingerprint import fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ...core.coach.work import Work


def recalled(host: "Any", target: int, sheets: "Sequence[Sheet]") -> "Work[Chances | None]":
    try:
        text = yield from arrived(host.recall(_name(target, sheets)), tr("Loading the chances"))
    except FiveDiceError:
        return None
    if not text:
        return None
    keys = [_key(sheet) for sheet in _reached(sheets)]
    if len(text) != 8 * len(keys):
        return None
    known = dict(zip(keys, struct.unpack(f"<{len(keys)}f", bytes.fromhex(text))))
    return Chances(lambda sheet: known[_key(sheet)], target)


def remember(host: "Any", chances: Chances, sheets: "Sequence[Sheet]") -> None:
    values = [chances.of_sheet(sheet) for sheet in _reached(sheets)]
    host.remember(_name(chances.target, sheets), struct.pack(f"<{len(values)}f", *values).hex())


def _name(target: int, sheets: "Sequence[Sheet]") -> str:
    game = repr((fingerprint(sheets[0].rules), target, [_key(sheet) for sheet in sheets]))
    return f"chances-{hashlib.sha256(game.encode()).digest().hex()[:20]}-v1"


def _key(sheet: Sheet) -> tuple[int, int, int]:
    return sheet.marks, sheet.upper_total, sheet.total


def _reached(sheets: "Sequence[Sheet]") -> list[Sheet]:
    """These sheets, and every one that a round from them can end on."""
    reached, outcomes = list(sheets), box_outcomes(sheets[0].rules)
    for sheet in sheets:
        for number in sheet.next_numbers():
            reached += [sheet.written(number, points) for points, _ in outcomes[number]]
        for face in FACES if sheet.filled & sheet.rules.five_alike_box else ():
            dice = (face,) * DICE
            extras = sheet.extras_for(dice)
            reached += [sheet.written(n, points, extras) for n, points in sheet.options(dice)]
    return reached
