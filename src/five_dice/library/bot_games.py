"""A bot's game, on dice that are fixed beforehand for each round and throw."""

from collections import deque
from collections.abc import Callable

from ..core.errors import FiveDiceError, IllegalMoveError
from ..core.game.position import Move, Position
from ..core.game.rules import Rules
from ..core.text.notation import read_move
from .game import Game

Bot = Callable[[Position], Move | str]

_GETS_A_POSITION = "A bot gets a Position; docs/bots.md shows how a policy over rows plays as one."


def play_bot(name: str, bot: Bot, rules: Rules, faces: list[list[list[int]]]) -> Game:
    """`faces` holds five for each round and number of rolls left; a throw takes the first."""
    first_throw = rules.throws - 1
    coming = deque(faces[0][first_throw])
    game = Game.start(rules, coming.popleft)
    while not game.over:
        position, played = game.position, game.sheet.round - 1
        try:
            answer = bot(position)
        except TypeError as error:
            if "'Position' object is not subscriptable" in str(error):
                error.add_note(_GETS_A_POSITION)
            raise
        try:
            move = read_move(rules, answer) if isinstance(answer, str) else answer
            keeps = isinstance(move, Move) and move.keep is not None
            coming.clear()
            coming += (
                faces[played][position.rolls_left - 1] if keeps else faces[played + 1][first_throw]
            )
            game = game.play(move)
        except FiveDiceError as error:
            raise IllegalMoveError(f"{name} played {answer!r} at {position}: {error}") from None
    return game
