"""The score pad: its rules, seats, entries, the dice tapped in, and the steps to undo."""

from ...game.dice import DICE, FACES
from ...game.outcomes import possible_scores
from ...game.rules import Rules
from ..model.pad import HIGHEST_TARGET, MOST_STEPS, Pad
from ..model.seats import line_up
from .formats import MISSHAPEN, among, damaged, dump, load, unless_in_play
from .rules import read_rules, rules_fields
from .table import read_gone, read_table, table_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..model.pad import Tray
    from ..model.pad_entries import Entries, Throws

KEY = "pad"
VERSION = 3  # 1 is the advisor's earlier form; in 2 nobody came or went, and all had one target


def dump_pad(pad: Pad) -> str:
    fields = {
        "id": pad.id,
        "rules": rules_fields(pad.rules, pad.rule_file),
        "advice": pad.advice,
        "every_throw": pad.every_throw,
        "targets": pad.targets,
        "entries": pad.entries,
        "table": pad.tray,
        "steps": pad.steps,
    }
    return dump(dict(fields, **table_fields(pad)), VERSION)


def read_pad(text: str) -> Pad:
    fields = load(text, VERSION)
    try:
        rules, rule_file = read_rules(fields["rules"])
        pad = Pad(rules, line_up(fields["seats"]), rule_file)
        pad.id = str(fields.get("id", ""))
        pad.advice, pad.every_throw = fields["advice"] is True, fields["every_throw"] is True
        count = len(pad.seats)
        targets = fields["targets"] if fields["version"] > 2 else [fields["target"]] * count
        pad.targets = [_target(targets[seat]) for seat in range(count)]
        read_table(pad, fields)
        fill(pad, fields["entries"], fields["table"], fields["steps"])
    except MISSHAPEN:
        raise damaged()  # noqa: B904
    return pad


def fill(pad: Pad, entries: "list[Any]", tray: "list[Any]", steps: "list[Any]") -> None:
    """Check the stored parts of a pad, and put them on it."""
    rules, seats = pad.rules, range(len(pad.seats))
    scores = [possible_scores(rules, n, rules.joker != "none") for n in range(len(rules.boxes))]
    try:
        for seat in seats:
            pad.set_entries(seat, _entries(rules, scores, entries[seat]))
        pad.set_tray(_tray(rules, len(seats), tray))
        pad.back_to_turn()
        count = len(seats)
        for step in reversed(steps[-MOST_STEPS:]):  # going back, those who joined are gone again
            was, seat, old, stored = (step + [None])[:4]
            table = None
            if stored is not None:
                count = among(stored[0], range(1, count + 1))
                table = count, read_gone(stored[1], count), stored[2] is True
            before = None if old is None else _entries(rules, scores, old)
            pad.steps.insert(
                0, (_tray(rules, count, was), among(seat, range(count)), before, table)
            )
    except MISSHAPEN:
        raise damaged()  # noqa: B904


def in_play(text: str) -> bool:
    return read_pad(text).in_play


def restored(mine: str | None, theirs: str) -> str:
    return unless_in_play(mine, theirs, in_play)


def _dice(faces: "list[Any]") -> tuple[int, ...]:
    among(len(faces), range(DICE + 1))
    return tuple(among(face, FACES) for face in faces)


def _throws(stored: "list[Any] | None") -> "Throws | None":
    return None if stored is None else tuple((_dice(dice), _dice(keep)) for dice, keep in stored)


def _target(stored: object) -> int | None:
    return None if stored is None else min(max(among(stored), 1), HIGHEST_TARGET)


def _tray(rules: Rules, seats: int, stored: "list[Any]") -> "Tray":
    seat, dice, rolls_left, throws = stored
    rolls_left = among(rolls_left, range(rules.throws))
    return among(seat, range(seats)), _dice(dice), rolls_left, _throws(throws)


def _entries(rules: Rules, scores: list[list[int]], stored: "list[Any]") -> "Entries":
    boxes = list(range(len(stored) if rules.forced_order else len(scores)))
    entries = []
    for number, points, joker, throws in stored:
        boxes.remove(among(number, boxes))
        entries.append((number, among(points, scores[number]), joker is True, _throws(throws)))
    return tuple(entries)
