"""The score pad: its rules, seats, entries, the dice tapped in, and the steps to undo."""

from ...errors import InputError
from ...game.dice import DICE, FACES
from ...game.outcomes import possible_scores
from ...game.rules import Rules
from ..model.pad import HIGHEST_TARGET, MOST_STEPS, Pad
from ..model.seats import describe_seats, line_up
from .formats import MISSHAPEN, among, dump, load, unless_in_play
from .rules import read_rules, rules_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..model.pad import Tray
    from ..model.pad_entries import Entries, Throws

KEY = "pad"
VERSION = 2  # version 1 is the advisor's earlier form
_DAMAGED = "the stored sheet is damaged"


def dump_pad(pad: Pad) -> str:
    fields = {
        "id": pad.id,
        "rules": rules_fields(pad.rules, pad.rule_file),
        "seats": describe_seats(pad.seats),
        "advice": pad.advice,
        "every_throw": pad.every_throw,
        "target": pad.target,
        "entries": pad.entries,
        "table": pad.tray,
        "steps": pad.steps,
    }
    return dump(fields, VERSION)


def read_pad(text: str) -> Pad:
    fields = load(text, VERSION)
    try:
        rules, rule_file = read_rules(fields["rules"])
        pad = Pad(rules, line_up(fields["seats"]), rule_file)
        pad.id = str(fields.get("id", ""))
        pad.advice, pad.every_throw = fields["advice"] is True, fields["every_throw"] is True
        if fields["target"] is not None:
            pad.target = min(max(among(fields["target"]), 1), HIGHEST_TARGET)
        fill(pad, fields["entries"], fields["table"], fields["steps"])
    except MISSHAPEN:
        raise InputError(_DAMAGED)  # noqa: B904
    return pad


def fill(pad: Pad, entries: "list[Any]", tray: "list[Any]", steps: "list[Any]") -> None:
    """Check the stored parts of a pad, and put them on it."""
    rules, seats = pad.rules, range(len(pad.seats))
    scores = [possible_scores(rules, n, rules.joker != "none") for n in range(len(rules.boxes))]
    try:
        for seat in seats:
            pad.set_entries(seat, _entries(rules, scores, entries[seat]))
        pad.set_tray(_tray(pad, tray))
        for was, seat, old in steps[-MOST_STEPS:]:
            before = None if old is None else _entries(rules, scores, old)
            pad.steps.append((_tray(pad, was), among(seat, seats), before))
    except MISSHAPEN:
        raise InputError(_DAMAGED)  # noqa: B904


def in_play(text: str) -> bool:
    return read_pad(text).in_play


def restored(mine: str | None, theirs: str) -> str:
    return unless_in_play(mine, theirs, in_play)


def _dice(faces: "list[Any]") -> tuple[int, ...]:
    among(len(faces), range(DICE + 1))
    return tuple(among(face, FACES) for face in faces)


def _throws(stored: "list[Any] | None") -> "Throws | None":
    return None if stored is None else tuple((_dice(dice), _dice(keep)) for dice, keep in stored)


def _tray(pad: Pad, stored: "list[Any]") -> "Tray":
    seat, dice, rolls_left, throws = stored
    rolls_left = among(rolls_left, range(pad.rules.throws))
    return among(seat, range(len(pad.seats))), _dice(dice), rolls_left, _throws(throws)


def _entries(rules: Rules, scores: list[list[int]], stored: "list[Any]") -> "Entries":
    boxes = list(range(len(stored) if rules.forced_order else len(scores)))
    entries = []
    for number, points, joker, throws in stored:
        boxes.remove(among(number, boxes))
        entries.append((number, among(points, scores[number]), joker is True, _throws(throws)))
    return tuple(entries)
