"""The one kind of screen: an action goes in, and a view comes out.

A screen runs on the page's own thread, so that a tap never waits. It is given a `Device`, and
reads and writes what is stored by itself. An action is a dict, and its "do" says what to do; one
that is not possible now changes nothing. With each action come the clock, as "time" in
milliseconds and as "now" in ISO form, and an "id" that no other action has.

A finished game or match that local storage refuses comes back in the view, as "unsaved". The
script hands it straight to the archive, and then sends the action "archived" with those "texts".
"""

import json

from ..errors import FiveDiceError
from ..game.dice import fair_die

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, Protocol, TypeAlias, TypeVar

    from ..rulebook.playable import PlayableRules

    _Read = TypeVar("_Read")
    Action: TypeAlias = Mapping[str, Any]

    class Storage(Protocol):
        def read(self, key: str) -> str | None: ...

        def write(self, key: str, text: str) -> bool:
            """Whether the text was stored. An empty one removes the key."""


class Device:
    def __init__(
        self,
        storage: "Storage",
        die: "Callable[[], int]",
        built_in: "Callable[[str], PlayableRules]",
    ) -> None:
        self.storage, self.die, self.built_in = storage, die, built_in


class Screen:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._notices: list[str] = []
        self._told: list[str] = []

    def update(self, action: "Action") -> object:
        raise NotImplementedError

    def load(self, key: str, read: "Callable[[str], _Read]", if_damaged: str) -> "_Read | None":
        text = self.device.storage.read(key)
        try:
            return None if text is None else read(text)
        except FiveDiceError:
            self.tell(if_damaged)
            return None

    def save(self, key: str, text: str, if_refused: str) -> bool:
        saved = self.device.storage.write(key, text)
        if not saved:
            self.tell(if_refused)
        return saved

    def save_results(self, unsaved: dict[str, str]) -> list[str]:
        """Moves finished games or matches to the archive's inbox, and gives the keys that moved."""
        saved = [key for key in sorted(unsaved) if self.device.storage.write(key, unsaved[key])]
        for key in saved:
            del unsaved[key]
        return saved

    def forget_archived(self, unsaved: dict[str, str], action: "Action") -> None:
        for key, text in action["texts"].items() if action["do"] == "archived" else ():
            if unsaved.get(key) == text:
                del unsaved[key]

    def tell(self, notice: str) -> None:
        """Each notice is given once."""
        if notice not in self._told:
            self._told.append(notice)
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices


def connect(
    kind: "type[Screen]",
    built_in: "Sequence[tuple[str, str]]",
    storage: "Storage",
    random_byte: "Callable[[], int]",
) -> "Callable[[str], str]":
    """For `static/python/screen.js`: JSON in, JSON out. `built_in` has ids and JSON."""
    texts = dict(built_in)
    screen = kind(
        Device(storage, lambda: fair_die(random_byte), lambda id_: json.loads(texts[id_]))
    )
    return lambda action: json.dumps(screen.update(json.loads(action)))
