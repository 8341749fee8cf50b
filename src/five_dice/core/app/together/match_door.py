"""The match page's door into the core: JSON text in, JSON text out."""

from ...game.dice import fair_die
from ...game.rules import Rules
from ..stored import match_in_play
from .line_up import Seat
from .match_play import MatchPlay
from .sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

    from ...game.turn import Turn
    from .match_play import MatchView


class MatchSitting(Sitting):
    key = match_in_play.KEY
    noun = "match"

    def __init__(
        self,
        read: "Callable[[str], str]",
        write: "Callable[[str, str], bool]",
        die: "Callable[[], int]",
    ) -> None:
        super().__init__(read, write)
        self._die = die
        self._play: MatchPlay

    def resume(self, text: str) -> MatchPlay:
        self._play = match_in_play.read_match(text, self._die)
        return self._play

    def begin(
        self, rules: Rules, seats: tuple[Seat, ...], action: "Mapping[str, Any]"
    ) -> MatchPlay:
        self._play = MatchPlay(rules, seats, self._die, action["rules"]["text"])
        return self._play

    def act(self, action: "Mapping[str, Any]") -> "MatchView":
        return self._play.update(action)

    def dump(self, match_id: str) -> str:
        return match_in_play.dump_match(self._play, match_id)

    def known_turns(self) -> "Sequence[Turn]":
        return self._play.match.turns

    def in_play(self) -> bool:
        return not self._play.match.over


def connect(
    read: "Callable[[str], str]",
    write: "Callable[[str, str], bool]",
    random_byte: "Callable[[], int]",
) -> "Callable[[str], str]":
    return MatchSitting(read, write, lambda: fair_die(random_byte)).door
