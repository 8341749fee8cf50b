"""The solo game, in the page and the terminal.

"start" brings the "rules" in force, and resumes the stored game or deals. Rules that were "asked"
for are offered even if they were declined before. Then come "hold" (die),
"roll", "take" (box), "new", "level" (level), "refresh", "record", and "decline" for an offer.
"""

from ...game.dice import DICE
from ...game.names import rules_name
from ...game.rules import LEVELS, Rules, wins
from ...game.turn import Turn
from ...language import N_, tr
from ...text.board_view import describe_board, describe_levels
from ...text.spoken import say_dice, say_hold, say_round, say_take
from ..model.hand import Hand
from ..screen import Screen
from ..stored import best_score, last_level, session
from ..stored.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    from ...rulebook.playable import PlayableRules
    from ...text.board_view import BoardView, LevelView
    from ..screen import Action

    class GameEvents(TypedDict):
        say: str
        thrown: list[int]
        flourishes: list[str]
        saved: list[str]  # the keys of the finished games that this action stored
        record: NotRequired[str]  # the game so far, when it is asked for
        offer: NotRequired[tuple[str, str]]  # to drop this game for the rules in force

    class GameView(BoardView, GameEvents):
        name: str  # of the game's rules
        levels: list[LevelView]
        level: str
        target: int
        best: int | None
        new_best: bool
        won: bool
        begun: bool  # a move has been made, and the game is not over
        notices: list[str]
        unsaved: dict[str, str]


_NOT_ON_DEVICE = N_(
    "Storage is blocked or full, so this page cannot keep your best score or level, and may lose"
    " finished games."
)
_NOT_IN_TAB = N_("A reload would lose this game, since storage is blocked or full.")


class SoloScreen(Screen):
    _in_force: "PlayableRules"
    _game: Session
    _events: "GameEvents"
    _best: int | None = None
    _best_seen: list[tuple[str, str | None]] | None = None

    @property
    def turn(self) -> Turn:
        return self._game.hand.turn

    @property
    def target(self) -> int:
        return self.turn.sheet.rules.named_levels[self._game.level]

    def record(self) -> str:
        from ...records import write_record  # not needed for the first dice

        turn = self.turn
        header = write_record.header(self.target, turn.sheet.rules.id, self._game.playable["text"])
        return header + write_record.rounds(turn.log, turn.position)

    def update(self, action: "Action") -> "GameView":
        self._events = {"say": "", "thrown": [], "flourishes": [], "saved": []}
        if action["do"] == "start":
            self._start(action)
        else:
            self._act(action["do"], action)
        game = self._game
        self._follow_best()
        self.forget_archived(game.unsaved, action)
        self._events["saved"] = self.save_results(game.unsaved)
        if game.unsaved:
            self.tell(tr(_NOT_ON_DEVICE))
        self.save(session.KEY, session.dump_session(game), tr(_NOT_IN_TAB))
        return self._view()

    def _act(self, do: str, action: "Action") -> None:
        game, hand = self._game, self._game.hand
        if do == "hold" and hand.can_hold and action["die"] in range(DICE):
            game.hand = hand = hand.hold(action["die"])
            self._events["say"] = say_hold(hand.position, hand.held, action["die"])
        elif do == "roll" and hand.can_roll:
            self._throw(hand.roll(self.device.die), "")
        elif do == "take" and hand.can_take(action["box"]):
            self._take(action)
        elif do == "new":
            self._deal(game.level, game.unsaved)
        elif do == "level" and action["level"] in LEVELS and action["level"] != game.level:
            self.save(last_level.KEY, last_level.dump_level(action["level"]), tr(_NOT_ON_DEVICE))
            self._deal(action["level"], game.unsaved)
        elif do == "decline":
            game.declined = session.title(self._in_force)
        elif do == "record":
            self._events["record"] = self.record()

    def _view(self) -> "GameView":
        game, hand, rules = self._game, self._game.hand, self.turn.sheet.rules
        view: Any = describe_board(hand.position, hand.held)
        view.update(self._events)
        view.update(name=rules.name, levels=describe_levels(rules.named_levels), level=game.level)
        view.update(target=self.target, best=self._best, new_best=game.new_best)
        view.update(won=hand.turn.over and self._won(), begun=_begun(game))
        view.update(notices=self.take_notices(), unsaved=dict(game.unsaved))
        return view  # type: ignore[no-any-return]

    def _won(self) -> bool:
        return wins(self.turn.sheet.total, self.target)

    def _follow_best(self) -> str:
        """Another tab may raise it or erase it. One that could not be stored lasts here."""
        keys, storage = self._game.best_keys, self.device.storage
        seen = [(key, storage.read(key)) for key in keys]
        if seen != self._best_seen:
            self._best_seen = seen
            damaged = tr("The saved best score could not be read.")
            found = [self.load(key, best_score.read_best, damaged) for key in keys]
            self._best = max([best for best in found if best is not None], default=None)
            if self._best is not None and self._best != found[0]:
                storage.write(keys[0], best_score.dump_best(self._best))
            if keys[1:] and seen[1][1] and found[1] is None:
                storage.write(keys[1], "")  # no later best would replace its damage
        return keys[0]

    def _start(self, action: "Action") -> None:
        self._in_force, storage = action["rules"], self.device.storage
        if not (storage.write("probe", "1") and storage.write("probe", "")):
            self.tell(tr(_NOT_ON_DEVICE))
        level = self.load(
            last_level.KEY, last_level.read_level, tr("The saved level could not be read.")
        )
        if level is None:
            storage.write(last_level.KEY, "")  # so that damage is told of once
        game = self.load(
            session.KEY,
            lambda text: session.read_session(text, self.device.built_in),
            tr("The saved game could not be read."),
        )
        if game is None:
            return self._deal(level or "normal", {})
        self._game, hand = game, game.hand
        if game.uncounted:
            self._count(action)
        chosen, own = self._in_force, game.playable
        if own["spec"] != chosen["spec"]:
            if not _begun(game):
                return self._deal(game.level, game.unsaved)
            if game.declined != session.title(chosen) or action["rules"].get("asked"):
                self._offer()
        if hand.turn.over:
            self._events["say"] = self._ending()
        else:
            said = say_dice(hand.position, hand.held)
            self._events["say"] = f"{say_round(hand.turn.sheet)} {said}"
        return None

    def _offer(self) -> None:
        sheet, chosen = self.turn.sheet, rules_name(self._in_force["spec"]["name"])
        self._events["offer"] = (
            tr("Start a game of {rules}?", rules=chosen),
            tr(
                "That drops your game of {rules}, in round {round}."
                " If you keep playing, the next game has the new rules.",
                rules=sheet.rules.name,
                round=sheet.round,
            ),
        )

    def _deal(self, level: str, unsaved: dict[str, str]) -> None:
        """A new game always has the rules in force."""
        hand = Hand(Turn.start(Rules(self._in_force["spec"])))
        self._game = Session(self._in_force, hand, level)
        self._game.unsaved = unsaved
        opening = tr("New game, target {target}.", target=self.target)
        self._throw(hand.deal(self.device.die), f"{opening} {say_round(self.turn.sheet)} ")

    def _throw(self, hand: Hand, opening: str) -> None:
        self._events["flourishes"] = hand.flourishes(self._game.hand)
        self._events["thrown"] = hand.thrown
        self._events["say"] = opening + say_dice(hand.position, hand.held)
        self._game.hand = hand

    def _take(self, action: "Action") -> None:
        hand = self._game.hand.take(action["box"]).deal(self.device.die)
        sheet = hand.turn.sheet
        taken = say_take(self.turn.sheet, sheet, action["box"])
        total = tr("Total {total}", total=sheet.total)
        self._throw(hand, f"{taken} {total}. {say_round(sheet)} ")
        if not sheet.full:
            return
        key = self._follow_best()
        if self._best is None or sheet.total > self._best:
            self._best, self._game.new_best = sheet.total, True
            self.save(key, best_score.dump_best(sheet.total), tr(_NOT_ON_DEVICE))
        self._count(action)
        self._events["say"] = f"{taken} {self._ending()}"
        if self._won():
            self._events["flourishes"].append("win")

    def _count(self, action: "Action") -> None:
        """The finished game waits in the session until storage takes it."""
        from ..stored.finished_game import dump_game, game_key  # not needed for the first dice

        sheet, fingerprint = self.turn.sheet, self._game.playable["fingerprint"]
        text = dump_game(
            self.record(), sheet.total, self.target, False, sheet.rules.spec["name"], fingerprint
        )
        self._game.unsaved[game_key(action["time"], action["id"])] = text

    def _ending(self) -> str:
        total, target = self.turn.sheet.total, self.target
        if self._won():
            said = tr(
                "Game over. You won: total {total}, target {target}.", total=total, target=target
            )
        else:
            said = tr(
                "Game over. You lost: total {total}, target {target}.", total=total, target=target
            )
        return said + " " + tr("New best score.") if self._game.new_best else said


def _begun(game: Session) -> bool:
    return bool(game.hand.turn.log) and not game.hand.turn.over
