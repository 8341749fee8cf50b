"""A bot's game, on dice that are fixed beforehand for each round and throw."""

from collections import deque
from collections.abc import Callable

from ..core.errors import FiveDiceError, IllegalMoveError
from ..core.game.position import Move, Position
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.text.notation import read_move
from .game import Game

Bot = Callable[[Position], Move | str]

_GETS_A_POSITION = "A bot gets a Position; docs/bots.md shows how a policy over rows plays as one."


class BotGame:
    """`faces` holds five for each round and number of rolls left; a throw takes the first."""

    def __init__(self, name: str, bot: Bot, rules: Rules, faces: list[list[list[int]]]) -> None:
        self._name, self._bot, self._rules, self._faces = name, bot, rules, faces
        self._coming = deque(faces[0][rules.throws - 1])
        self.game = Game.start(rules, self._coming.popleft)

    def play_round(self, rivals: tuple[Sheet, ...] = ()) -> Sheet:
        sheet = self.game.sheet
        while self.game.sheet is sheet:
            # Not a copy, which would score the dice a second time. Nobody has seen this one yet.
            self.game.position.rivals = rivals
            self._move(self.game.position)
        return self.game.sheet

    def _move(self, position: Position) -> None:
        try:
            answer = self._bot(position)
        except TypeError as error:
            if "'Position' object is not subscriptable" in str(error):
                error.add_note(_GETS_A_POSITION)
            raise
        try:
            move = read_move(self._rules, answer) if isinstance(answer, str) else answer
            played = position.sheet.round - 1
            self._coming.clear()
            if isinstance(move, Move) and move.keep is not None:
                self._coming += self._faces[played][position.rolls_left - 1]
            else:
                self._coming += self._faces[played + 1][self._rules.throws - 1]
            self.game = self.game.play(move)
        except FiveDiceError as error:
            cause = f"{self._name} played {answer!r} at {position}: {error}"
            raise IllegalMoveError(cause) from None


def play_bot(name: str, bot: Bot, rules: Rules, faces: list[list[list[int]]]) -> Game:
    playing = BotGame(name, bot, rules, faces)
    for _ in rules.boxes:
        playing.play_round()
    return playing.game
