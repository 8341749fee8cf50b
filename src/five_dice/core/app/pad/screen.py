"""The screens of the score pad and of the advisor."""

from ...game.rules import Rules, wins
from ...language import N_, tr
from ...records import write_record
from ..model.pad import Pad
from ..model.pad_entries import replayed
from ..model.seats import Seat, SeatedGame
from ..stored import advisor_sheet, pad_sheet
from ..together.screen import SeatedScreen
from .play import PadPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...game.turn import Turn
    from ..screen import Action
    from ..stored.past_matches import PastMatch
    from ..together.results import ResultView
    from .play import PadView


class PadScreen(SeatedScreen):
    key = pad_sheet.KEY
    if_damaged = N_("The saved sheet could not be read.")
    if_refused = N_("Storage is blocked or full, so this sheet is not stored.")
    real_dice = True
    _play: PadPlay

    def resume(self, text: str) -> Pad:
        return self._show(pad_sheet.read_pad(text))

    def begin(self, rules: Rules, rule_file: str, seats: tuple[Seat, ...], action: "Action") -> Pad:
        pad = Pad(rules, seats, rule_file)
        pad.every_throw = action.get("every_throw") is True
        return self._show(pad)

    def act(self, action: "Action") -> "PadView":
        return self._play.update(action)

    def dump(self) -> str:
        return pad_sheet.dump_pad(self._play.pad)

    def known_turns(self) -> "list[Turn | None]":
        pad = self._play.pad
        return [replayed(pad.rules, entries) for entries in pad.entries]

    def _show(self, pad: Pad) -> Pad:
        self._play = PadPlay(pad)
        return pad


class AdvisorScreen(PadScreen):
    """It reads and writes its own sheet, and nothing else."""

    key = advisor_sheet.KEY
    opens_blank = True

    def resume(self, text: str) -> Pad:
        five_dice = Rules(self.device.built_in("five-dice")["spec"])
        return self._show(advisor_sheet.read_advisor(text, five_dice))

    def begin(self, rules: Rules, rule_file: str, seats: tuple[Seat, ...], action: "Action") -> Pad:
        pad = advisor_sheet.new_advisor(rules, rule_file)
        if self._game is not None and self._game.rules.spec == rules.spec:
            pad.target = self._play.pad.target
        return self._show(pad)

    def finished(self, game: SeatedGame, played: str) -> "PastMatch | None":
        """Its record is that of a solo game, so that the review knows the target."""
        result = super().finished(game, played)
        turn = self.known_turns()[0] if result else None
        if result and turn:
            header = write_record.header(self._play.pad.target, game.rules.id, game.rule_file)
            result["record"] = header + write_record.rounds(turn.log, None)
        return result

    def describe(self, result: "PastMatch") -> "ResultView":
        view, pad = super().describe(result), self._play.pad
        total, target = pad.sheet.total, pad.target
        if target is None:
            view["result"] = tr("You scored {total}", total=total)
        elif wins(total, target):
            view["result"] = tr(
                "You scored {total}, and reached your target of {target}",
                total=total,
                target=target,
            )
        else:
            view["result"] = tr(
                "You scored {total}, and missed your target of {target}", total=total, target=target
            )
        return view

    def remember(self, seats: tuple[Seat, ...]) -> None:
        """The advisor has no line-up."""

    def store_result(self, match_id: str, result: "PastMatch | None") -> None:
        """A game played on advice is no match."""
