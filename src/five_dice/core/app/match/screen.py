"""The screen of a match."""

from ...game.rules import Rules
from ...language import N_
from ..model.seats import DealtMatch, Seat
from ..stored import match_in_play
from ..together.screen import SeatedScreen
from .play import MatchPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...game.turn import Turn
    from ..screen import Action
    from .play import MatchView


class MatchScreen(SeatedScreen):
    key = match_in_play.KEY
    if_damaged = N_("The saved match could not be read.")
    if_refused = N_("Storage is blocked or full, so this match is not stored.")
    _play: MatchPlay

    def resume(self, text: str) -> DealtMatch:
        return self._show(match_in_play.read_match(text))

    def begin(
        self, rules: Rules, rule_file: str, seats: tuple[Seat, ...], action: "Action"
    ) -> DealtMatch:
        return self._show(DealtMatch(rules, seats, rule_file))

    def act(self, action: "Action") -> "MatchView":
        return self._play.update(action)

    def dump(self) -> str:
        return match_in_play.dump_match(self._play.game)

    def known_turns(self) -> "Sequence[Turn]":
        return self._play.game.match.turns

    def _show(self, game: DealtMatch) -> DealtMatch:
        self._play = MatchPlay(game, self.device.die)
        return game
