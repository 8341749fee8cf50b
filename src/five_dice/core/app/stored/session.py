"""A game in play: the dice as they lay at each move, and the moves."""

from ...errors import InputError
from ...game.dice import DICE
from ...game.position import Move
from ...game.rules import LEVELS, Rules
from ...game.turn import Turn
from .versioned import dump, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def dump_session(turn: Turn, held: tuple[bool, ...], level: str, new_best: bool) -> str:
    return dump(
        {
            "dice": [position.dice for position, _ in turn.log] + [turn.shown().dice],
            "moves": [move.box or move.keep for _, move in turn.log],
            "held": held,
            "level": level,
            "new_best": new_best,
            "over": turn.over,
        }
    )


def read_session(text: str, rules: Rules) -> tuple[Turn, tuple[bool, ...], str, bool]:
    """Replay the stored moves, so that a session that cannot occur is refused."""
    fields = load(text)
    try:
        turn = _replay(rules, fields["dice"], fields["moves"])
        held = tuple(fields["held"][place] is True for place in range(DICE))
        level = LEVELS[LEVELS.index(fields["level"])]
    except (LookupError, TypeError, ValueError):
        turn = None
    if turn is None:
        raise InputError("the stored game cannot occur")
    return turn, held, level, fields.get("new_best") is True


def _replay(rules: Rules, throws: list[list[int]], moves: "list[Any]") -> Turn:
    turn = Turn.start(rules).throw(_faces(throws[0]))
    for step, move in enumerate(moves):
        turn = turn.play(Move(box=move) if isinstance(move, str) else Move(keep=_faces(move)))
        if not turn.over:
            turn = turn.throw(_faces(throws[step + 1]))
    return turn


def _faces(stored: list[int]) -> tuple[int, ...]:
    """JSON's 1.0 and true equal 1, but are no faces."""
    return tuple(face if type(face) is int else 0 for face in stored)
