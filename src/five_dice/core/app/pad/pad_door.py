"""The door into the core for the score pad and the advisor: JSON text in, JSON text out."""

import json

from ...game.rules import Rules
from ...records import write_record
from ..stored import advisor_sheet, pad_sheet
from ..together.line_up import Seat
from ..together.sitting import Sitting
from .entries import replayed
from .pad_screen import PadScreen
from .score_pad import Pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from ...game.turn import Turn
    from ..stored.past_matches import PastMatch
    from ..together.sitting import Game
    from .pad_screen import PadView


class PadSitting(Sitting):
    key = pad_sheet.KEY
    noun = "sheet"
    real_dice = True
    _screen: PadScreen

    def resume(self, text: str) -> Pad:
        return self._show(pad_sheet.read_pad(text))

    def begin(self, rules: Rules, seats: tuple[Seat, ...], action: "Mapping[str, Any]") -> Pad:
        pad = Pad(rules, seats, action["rules"]["text"])
        pad.every_throw = action.get("every_throw") is True
        return self._show(pad)

    def act(self, action: "Mapping[str, Any]") -> "PadView":
        return self._screen.update(action)

    def dump(self, match_id: str) -> str:
        return pad_sheet.dump_pad(self._screen.pad, match_id)

    def known_turns(self) -> "list[Turn | None]":
        pad = self._screen.pad
        return [replayed(pad.rules, entries) for entries in pad.entries]

    def in_play(self) -> bool:
        return self._screen.pad.in_play

    def _show(self, pad: Pad) -> Pad:
        self._screen = PadScreen(pad)
        return pad


class AdvisorSitting(PadSitting):
    """It reads and writes its own sheet, and nothing else."""

    key = advisor_sheet.KEY
    opens_blank = True

    def __init__(
        self, read: "Callable[[str], str]", write: "Callable[[str, str], bool]", five_dice: Rules
    ) -> None:
        super().__init__(read, write)
        self._five_dice = five_dice

    def resume(self, text: str) -> Pad:
        return self._show(advisor_sheet.read_advisor(text, self._five_dice))

    def begin(self, rules: Rules, seats: tuple[Seat, ...], action: "Mapping[str, Any]") -> Pad:
        pad = advisor_sheet.new_advisor(rules, action["rules"]["text"])
        if self._game is not None and self._game.rules.spec == rules.spec:
            pad.target = self._screen.pad.target
        return self._show(pad)

    def finished(self, game: "Game", played: str) -> "PastMatch | None":
        """Its record is that of a solo game, so that the review knows the target."""
        result = super().finished(game, played)
        turn = self.known_turns()[0] if result else None
        if result and turn:
            header = write_record.header(self._screen.pad.target, game.rules.id, game.rule_file)
            result["record"] = header + write_record.rounds(turn.log, None)
        return result

    def remember(self, seats: tuple[Seat, ...]) -> None:
        """The advisor has no line-up."""

    def keep_result(self, result: "PastMatch | None") -> None:
        """A game played on advice is no match."""


def connect(
    read: "Callable[[str], str]", write: "Callable[[str, str], bool]", five_dice_json: str = ""
) -> "Callable[[str], str]":
    """The advisor gives the rules of Five Dice, which its oldest stored sheets do not carry."""
    if five_dice_json:
        return AdvisorSitting(read, write, Rules(json.loads(five_dice_json))).door
    return PadSitting(read, write).door
