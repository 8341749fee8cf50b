"""A match with the device's dice, for the page and the terminal: an action in, a view out.

A person's actions are {"do": "hold", "die": 2}, {"do": "roll"} and {"do": "take", "box": id}.
A computer's move comes in two, so that it can be watched: {"do": "decide"} with "box" writes
it, and with "keep" holds the dice, which {"do": "proceed"} then throws. {"do": "look"}, like
any action that is not possible now, changes nothing. No view holds advice.
"""

from ...game.dice import DICE, NONE_HELD, spell
from ...game.position import Move
from ...language import tr
from ...records import write_record
from ...text.board_view import describe_board
from ...text.spoken import say_dice, say_hold, say_round, say_take
from ..model.hand import Hand
from ..model.seats import DealtMatch
from ..model.sheet_fields import sheet_fields
from ..together.standings import Card, line_text, named, turn_line, written_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any, TypedDict

    from ...text.board_view import BoardView
    from ..model.sheet_fields import SheetFields
    from ..together.standings import NamedLine, PlayerView

    class MatchQuestion(TypedDict):
        """All that a computer is told."""

        computers: list[str | None]  # of those who have not left, as are the sheets
        sheets: list[SheetFields]
        seat: int
        dice: tuple[int, ...]
        rolls_left: int

    class MatchView(TypedDict):
        board: BoardView  # of the player whose turn it is
        players: list[PlayerView]
        seat: int
        computer: str | None  # the id of the computer that is to move
        decided: bool  # it has held its dice, and awaits "proceed"
        question: MatchQuestion | None  # while there are computers with moves to make
        heading: str
        last: str  # what was done last, to be shown
        lines: tuple[NamedLine, NamedLine]  # those two, for a narrow screen
        say: str
        thrown: list[int]
        flourishes: list[str]
        cheer: str  # names who earned a bonus, since their sheet is off the screen by now
        over: bool


class MatchPlay:
    """Throws the first dice of a `game` that is new."""

    def __init__(self, game: DealtMatch, die: "Callable[[], int]") -> None:
        self.game = game
        self._die = die
        self._card = Card()
        self._decided = False
        self._deal()
        self._last = self._last_box(game.match.seat - 1)

    @property
    def computer(self) -> str | None:
        return None if self.game.match.over else self.game.seats[self.game.match.seat].computer

    def record(self) -> str:
        return write_record.match(self.game.match, self.game.rule_file)

    def update(self, action: "Mapping[str, Any]") -> "MatchView":
        if self.game.match.turn.position is None:  # whoever had the dice has left
            self._decided = False
            self._deal()
        before = Hand(self.game.match.turn, self.game.held)
        mover = self.game.seats[self.game.match.seat].label
        after, say = (self._computers if self.computer else self._persons)(before, action)
        thrown, flourishes = after.thrown, after.flourishes(before)
        if after.turn.sheet is not before.turn.sheet:
            say = self._pass_on(before, after)
            dealt = Hand(
                self.game.match.turn, NONE_HELD, [] if self.game.match.over else list(range(DICE))
            )
            thrown, flourishes = dealt.thrown, flourishes + dealt.flourishes(dealt)
        elif after is not before:
            self.game.match, self.game.held = self.game.match.after(after.turn), after.held
        elif action["do"] == "look":
            say = self._opening()
        cheered = "bonus" in flourishes and self.game.seats[1:]
        whose = turn_line(self.game, self.game.match.seat)
        return {
            "board": describe_board(self.game.match.turn.shown(), self.game.held),
            "players": self._card.players(self.game.seats, self.game.match),
            "seat": self.game.match.seat,
            "computer": self.computer,
            "decided": self._decided,
            "question": self._question(),
            "heading": line_text(whose, self.game.seats),
            "last": line_text(self._last, self.game.seats),
            "lines": (whose, self._last),
            "say": say,
            "thrown": thrown,
            "flourishes": flourishes,
            "cheer": tr("Bonus for {player}!", player=mover) if cheered else "",
            "over": self.game.match.over,
        }

    def _persons(self, hand: Hand, action: "Mapping[str, Any]") -> tuple[Hand, str]:
        do = "look" if self.game.match.over else action["do"]
        if do == "hold" and hand.can_hold:
            hand = hand.hold(action["die"])
            return hand, say_hold(hand.position, hand.held, action["die"])
        if do == "roll" and hand.can_roll:
            hand = hand.roll(self._die)
            return hand, say_dice(hand.position, hand.held)
        if do == "take" and hand.can_take(action["box"]):
            return hand.take(action["box"]), ""
        return hand, ""

    def _computers(self, hand: Hand, action: "Mapping[str, Any]") -> tuple[Hand, str]:
        if action["do"] == "proceed" and self._decided:
            self._decided = False
            return self._persons(hand, {"do": "roll"})
        if action["do"] != "decide" or self._decided:
            return hand, ""
        move = Move(action.get("keep"), action.get("box"))
        if move.keep is None:
            return self._persons(hand, {"do": "take", "box": move.box})
        if move.keep not in hand.position.keeps():
            return hand, ""
        sentence = tr("{player} holds {dice}") if move.keep else tr("{player} rolls all five")
        self._decided = True
        self._last = named(sentence, self.game.match.seat, dice=spell(move.keep))
        return _holding(hand, move.keep), line_text(self._last, self.game.seats) + "."

    def _pass_on(self, before: Hand, after: Hand) -> str:
        seat, box = self.game.match.seat, str(after.turn.log[-1][1].box)
        name = self.game.seats[seat].label
        self.game.match, self.game.held = self.game.match.after(after.turn), NONE_HELD
        self._deal()
        self._last = self._last_box(seat)
        written = say_take(before.turn.sheet, after.turn.sheet, box)
        return f"{name}: {written} {self._opening()}"

    def _deal(self) -> None:
        match = self.game.match
        if match.turn.position is None and not match.over:
            self.game.match = match.after(match.turn.deal(self._die))

    def _question(self) -> "MatchQuestion | None":
        match, computers = self.game.match, [seat.computer for seat in self.game.staying]
        position = match.turn.position
        if position is None or not any(computers):
            return None
        seats = [seat for seat in range(len(match.turns)) if seat not in match.gone]
        return {
            "computers": computers,
            "sheets": [sheet_fields(match.turns[seat].sheet) for seat in seats],
            "seat": seats.index(match.seat),
            "dice": position.dice,
            "rolls_left": position.rolls_left,
        }

    def _heading(self) -> str:
        return line_text(turn_line(self.game, self.game.match.seat), self.game.seats)

    def _opening(self) -> str:
        if self.game.match.over:
            return tr("Match over. {result}.", result=self._heading())
        turn = self.game.match.turn
        return (
            f"{self._heading()}. {say_round(turn.sheet)} {say_dice(turn.shown(), self.game.held)}"
        )

    def _last_box(self, seat: int) -> "NamedLine":
        """What the player before wrote, which is off the screen by now."""
        seat %= len(self.game.seats)
        turn = self.game.match.turns[seat]
        boxes = [(position, move.box) for position, move in turn.log if move.box]
        if not boxes:
            return named("")
        position, box = boxes[-1]
        extra = self.game.rules.extra_bonus if position.sheet.extras_for(position.dice) else 0
        label = self.game.rules.boxes[self.game.rules.number_of[box]].label
        return written_line(seat, label, position.pays()[box], extra)


def _holding(hand: Hand, keep: tuple[int, ...]) -> Hand:
    """Of equal dice, those that are held already stay so."""
    dice, wanted, held = hand.position.dice, list(keep), list(NONE_HELD)
    for _, place in sorted([(not was, place) for place, was in enumerate(hand.held)]):
        if dice[place] in wanted:
            wanted.remove(dice[place])
            held[place] = True
    return Hand(hand.turn, tuple(held))
