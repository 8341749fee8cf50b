"""All that a device keeps, as one file of records, and the way back for what is no game.

Each game is a record. A `device:` line holds what a record cannot say: a game's key and its
summary, or the key and the text of anything else.
"""

import json

from ...errors import FiveDiceError, InputError
from ...records.write_record import BACKUP_TITLE, DEVICE_LINE
from ...text.words import listed, quote
from ..stored.finished_game import is_game_key, read_game
from ..stored.formats import dump, load
from ..stored.kinds import KINDS, PLAY, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class Backup(TypedDict):
        text: str  # "" if the device holds nothing
        said: str


_LONGEST_KEY = 80


def games_text(count: int) -> str:
    return "1 game" if count == 1 else f"{count} games"


def backup(items: list[tuple[str, str]], played: dict[str, str]) -> "Backup":
    """`items` are the device's keys and texts; `played` has the time of each game's key."""
    records, others, labels, damaged = [], [], [], 0
    for key, text in items:
        kind = kind_of(key)
        if kind:
            others.append(DEVICE_LINE + dump({"key": key, "text": text}) + "\n")
            labels.append(kind.label)
        elif is_game_key(key):
            try:
                records.append(_record(key, text, played[key]))
            except FiveDiceError:
                damaged += 1
    left_out = f" Left out {games_text(damaged)} that could not be read." * bool(damaged)
    if not (records or others):
        return {"text": "", "said": "There is nothing to export yet." + left_out}
    held = [games_text(len(records))] * bool(records) + in_order(labels)
    text = "\n".join([f"# {BACKUP_TITLE}. Import it on the Progress page.\n"] + records)
    return {"text": text + "\n" + "".join(others), "said": f"Exported {listed(held)}.{left_out}"}


def in_order(labels: list[str]) -> list[str]:
    return [kind.label for kind in KINDS if kind.label in labels]


def read_device_line(text: str) -> "dict[str, Any]":
    fields = load(text)
    key = fields.get("key")
    plain = isinstance(key, str) and 0 < len(key) <= _LONGEST_KEY and max(key) < "\x7f"
    if not (plain and isinstance(fields.get("text"), str)):
        raise InputError("the line is damaged")
    return fields


def restore(key: str, theirs: str, device: dict[str, str]) -> tuple[str, str]:
    """The kind's label, and the text to keep under the key."""
    kind = kind_of(key)
    if kind is None:
        raise InputError(f"this release keeps nothing called {quote(key)}; upgrade")
    return kind.label, kind.restored(device.get(key), theirs)


def keys_to_erase(keys: list[str], groups: list[str]) -> list[str]:
    def group_of(key: str) -> str:
        kind = kind_of(key)
        return kind.group if kind else PLAY if is_game_key(key) else ""

    return [key for key in keys if group_of(key) in groups]


def _record(key: str, text: str, played: str) -> str:
    first_line, _, rest = read_game(text).record.partition("\n")
    fields = load(text)
    del fields["record"]
    device = DEVICE_LINE + dump({"key": key, "text": json.dumps(fields)})
    return f"{first_line}\nplayed: {played}\n{rest.rstrip()}\n{device}\n"
