"""The screen of a challenge. No view holds advice.

"open" brings the copies that the request "challenge.find" gave, and merges them with the stored
one. Then come "begin" (name), "claim" (seat: that game is this player's own), "decline", and the
game's "hold" (die), "roll" and "take" (box).
"""

from ...errors import FiveDiceError
from ...game.dice import DICE
from ...game.match import MOST_SEATS
from ...game.turn import Turn
from ...language import N_, tr
from ...text.spoken import say_dice, say_hold, say_round, say_take
from ..model.challenge import Challenge, player_name
from ..model.hand import Hand
from ..screen import Device, Screen
from ..stored import challenge_name, past_matches
from ..stored.challenge import dump_challenge, key_of, read_challenge, result_of
from .views import Rivals, describe_ending, describe_invitation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..screen import Action
    from .views import ChallengeBoard, ChallengeEnding, InvitationView

    class ChallengeView(TypedDict, total=False):
        invitation: InvitationView  # one of these three, unless there is no such challenge
        playing: ChallengeBoard
        ending: ChallengeEnding
        overtaken: bool  # by another tab, so that it must be opened again
        say: str
        thrown: list[int]
        flourishes: list[str]
        error: str
        notices: list[str]
        unsaved: dict[str, str]


_DAMAGED = N_("The saved challenge could not be read.")
_REFUSED = N_("Storage is blocked or full, so this challenge is not kept.")
_NO_SEAT = N_("This challenge has its {most} games, so no seat is left.")
_FULL = N_("A challenge has up to {most} games, so some of this link's are left out.")


class ChallengeScreen(Screen):
    _view: "ChallengeView"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self._challenge: Challenge | None = None
        self._rivals: Rivals | None = None
        self._seen: str | None = None  # in storage
        self._text = ""  # the same, as this screen would write it
        self._behind = False  # storage lacks the last change
        self._unsaved: dict[str, str] = {}

    def update(self, action: "Action") -> "ChallengeView":
        view: ChallengeView = {}
        self._view = view
        self.forget_archived(self._unsaved, action)
        challenge = self._challenge
        try:
            if action["do"] == "open":
                self._open(action)
            elif challenge and self.device.storage.read(key_of(challenge.id)) != self._seen:
                view["overtaken"] = True
            elif challenge and not challenge.over:
                self._act(challenge, action)
        except FiveDiceError as error:
            view["error"] = str(error)
        if self._challenge and "overtaken" not in view:
            self._show(self._challenge, action)
        view["notices"], view["unsaved"] = self.take_notices(), dict(self._unsaved)
        return view

    def _open(self, action: "Action") -> None:
        key, last = key_of(action["challenge"]), self._challenge
        stored = self.device.storage.read(key)
        unkept = last and last.id == action["challenge"] and self._behind and stored == self._seen
        own = self._read(stored)
        self._text = dump_challenge(own) if own else stored or ""
        copies = [self._read(action["archived"]), last if unkept else own]
        copies.append(self._read(action["linked"]))
        found = [copy for copy in copies if copy]
        self._challenge, self._rivals, self._seen = found[0] if found else None, None, stored
        if sum([found[0].merge(other) for other in found[1:]]):
            self.tell(tr(_FULL, most=MOST_SEATS))
        if found and found[0].over and not found[0].mine:
            self.tell(tr(_NO_SEAT, most=MOST_SEATS))
        hand = found[0].hand if found else None
        if hand:
            self._view["say"] = f"{say_round(hand.turn.sheet)} {say_dice(hand.position, hand.held)}"

    def _read(self, text: str | None) -> Challenge | None:
        try:
            return read_challenge(text) if text else None
        except FiveDiceError:
            self.tell(tr(_DAMAGED))
            return None

    def _act(self, challenge: Challenge, action: "Action") -> None:
        do, hand, die = action["do"], challenge.hand, self.device.die
        if hand is None:
            self._answer(challenge, action)
        elif do == "hold" and hand.can_hold and action["die"] in range(DICE):
            challenge.hand = hand = hand.hold(action["die"])
            self._view["say"] = say_hold(hand.position, hand.held, action["die"])
        elif do == "roll" and hand.can_roll:
            self._roll(challenge, hand.roll(die), "")
        elif do == "take" and hand.can_take(action["box"]):
            after = hand.take(action["box"]).deal(die)
            sheet = after.turn.sheet
            if sheet.full:
                challenge.finish(after.turn)
                return
            taken = say_take(hand.turn.sheet, sheet, action["box"])
            rival = (self._rivals or Rivals(challenge)).say_written(after)
            total = tr("Total {total}", total=sheet.total)
            said = f"{taken} {total}. {rival} {say_round(sheet)} "
            self._roll(challenge, after, said)

    def _answer(self, challenge: Challenge, action: "Action") -> None:
        if action["do"] == "begin":
            challenge.name = player_name(action["name"], len(challenge.entries))
            if action["name"].strip():
                named = challenge_name.dump_name(challenge.name)
                self.device.storage.write(challenge_name.KEY, named)
            hand = Hand(Turn.start(challenge.rules)).deal(self.device.die)
            self._roll(challenge, hand, say_round(hand.turn.sheet) + " ")
        elif action["do"] == "claim" and action["seat"] in range(len(challenge.entries)):
            challenge.mine = challenge.entries[action["seat"]].moves
        elif action["do"] == "decline":
            self.device.storage.write(key_of(challenge.id), "")
            self._challenge = None

    def _roll(self, challenge: Challenge, hand: Hand, opening: str) -> None:
        self._view["flourishes"] = hand.flourishes(challenge.hand or hand)
        self._view["thrown"] = hand.thrown
        self._view["say"] = opening + say_dice(hand.position, hand.held)
        challenge.hand = hand

    def _show(self, challenge: Challenge, action: "Action") -> None:
        """It is stored before it is shown, so that closing the page deals no other dice."""
        view, text = self._view, dump_challenge(challenge)
        if challenge.over:
            result = result_of(challenge, action["now"])
            view["ending"] = describe_ending(challenge, result)
            if action["do"] in ("open", "take", "claim"):
                key = past_matches.match_key(challenge.id)
                self._unsaved[key] = past_matches.dump_match(result)
            self.save_results(self._unsaved)
            text = text if self._unsaved else ""
        elif challenge.hand:
            self._rivals = self._rivals or Rivals(challenge)
            view["playing"] = self._rivals.describe(challenge.hand)
        else:
            name = challenge_name.read_name(self.device.storage.read(challenge_name.KEY))
            view["invitation"] = describe_invitation(challenge, name)
        if text != self._text:
            self._behind = not self.save(key_of(challenge.id), text, tr(_REFUSED))
            if not self._behind:
                self._seen, self._text = text or None, text
