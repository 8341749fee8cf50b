"""Who played last: in a match, and on the score pad."""

from ...errors import InputError
from ..model.seats import Seat, describe_seats, line_up
from .formats import MISSHAPEN, damaged, dump, load

KEY = "line-up"
_KINDS = ("match", "pad")


def read_line_ups(text: str) -> dict[str, tuple[Seat, ...]]:
    fields = load(text)
    try:
        return {kind: line_up(fields[kind]) for kind in _KINDS if kind in fields}
    except MISSHAPEN:
        raise damaged()  # noqa: B904


def dump_line_ups(line_ups: dict[str, tuple[Seat, ...]]) -> str:
    return dump({kind: describe_seats(seats) for kind, seats in line_ups.items()})


def restored(mine: str | None, theirs: str) -> str:
    line_ups = read_line_ups(theirs)
    try:
        line_ups.update(read_line_ups(mine) if mine else {})
    except InputError:
        return theirs
    return dump_line_ups(line_ups)
