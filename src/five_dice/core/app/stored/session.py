"""A game in play: the dice as they lay at each move, and the moves.

The page adds `rules`, the rules of this game. A session without them is a game of Five Dice.
"""

from ...errors import InputError
from ...game.dice import DICE
from ...game.position import Move
from ...game.rules import LEVELS, Rules
from ...game.turn import Turn
from ..hand import Hand
from .versioned import dump, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_IMPOSSIBLE = "the stored game cannot occur"


def turn_fields(turn: Turn) -> "dict[str, Any]":
    """There is one throw more than there are moves, unless the turn awaits a throw."""
    dice = [position.dice for position, _ in turn.log]
    if turn.position or turn.over:
        dice.append(turn.shown().dice)
    return {"dice": dice, "moves": [move.box or move.keep for _, move in turn.log]}


def read_turn(rules: Rules, fields: "dict[str, Any]") -> Turn:
    """Replays the moves, so that a turn that cannot occur is refused."""
    try:
        throws, moves = fields["dice"], fields["moves"]
        turn = Turn.start(rules)
        for step, move in enumerate(moves):
            played = Move(box=move) if isinstance(move, str) else Move(keep=_faces(move))
            turn = turn.throw(_faces(throws[step])).play(played)
        if len(throws) > len(moves) and not turn.over:
            turn = turn.throw(_faces(throws[len(moves)]))
        return turn
    except (LookupError, TypeError, ValueError):
        pass
    raise InputError(_IMPOSSIBLE)


def dump_session(hand: Hand, level: str, new_best: bool) -> str:
    fields = turn_fields(hand.turn)
    fields.update(held=hand.held, level=level, new_best=new_best, over=hand.turn.over)
    return dump(fields)


def read_session(text: str, rules: Rules) -> tuple[Hand, str, bool]:
    fields = load(text)
    turn = read_turn(rules, fields)
    held, level = fields.get("held"), fields.get("level")
    playable = turn.position is not None or turn.over
    if not (playable and level in LEVELS and isinstance(held, list) and len(held) == DICE):
        raise InputError(_IMPOSSIBLE)
    hand = Hand(turn, tuple([flag is True for flag in held]))
    return hand, str(level), fields.get("new_best") is True


def _faces(stored: list[int]) -> tuple[int, ...]:
    """JSON's 1.0 and true equal 1, but are no faces."""
    return tuple([face if type(face) is int else 0 for face in stored])
