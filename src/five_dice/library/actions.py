"""Between moves and actions, and between positions and observations.

Actions 0 to 30 throw again, keeping die n if bit n is set; 31 + n takes box n.
"""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, cast

from ..core.errors import IllegalMoveError, InputError
from ..core.game.dice import DICE, held_faces, holds_for
from ..core.game.position import Move, Position
from ..core.game.rules import Rules
from ..core.text.notation import read_move
from ..solver.jobs.shapes import KEEP_ACTIONS
from .rule_sets import DEFAULT, RulesLike, load_rules


def action_of(move: Move | str, position: Position) -> int:
    """The action that makes this move. Of equal dice, it keeps the first."""
    rules = _rules_of(position)
    move = _checked(read_move(rules, move) if isinstance(move, str) else move, position)
    if move.keep is None:
        return KEEP_ACTIONS + rules.number_of[str(move.box)]
    return sum(held << place for place, held in enumerate(holds_for(position.dice, move.keep)))


def move_of(action: int, position: Position) -> Move:
    """The move that this action makes."""
    boxes = _rules_of(position).boxes
    if getattr(action, "ndim", None) == 0:  # as NumPy and PyTorch give one number
        action = cast("Any", action).item()
    if not isinstance(action, Integral) or not 0 <= action < KEEP_ACTIONS + len(boxes):
        last = KEEP_ACTIONS + len(boxes) - 1
        raise IllegalMoveError(f"there is no action {action!r}; they go from 0 to {last}")
    if action >= KEEP_ACTIONS:
        return _checked(Move(box=boxes[action - KEEP_ACTIONS].id), position)
    return _checked(Move(keep=held_faces(position.dice, places_held(action))), position)


def places_held(action: int) -> tuple[bool, ...]:
    return tuple(bool(action >> place & 1) for place in range(DICE))


def observation_of(position: Position | Iterable[Position]) -> dict[str, Any]:
    """A position as the environment shows it, or rows for several.

    Rows always have `extra_bonuses`; a single observation only under rules with them.
    """
    from .arrays.observing import observe, observe_all

    if isinstance(position, Position):
        return observe(position)
    return observe_all(list(position) if isinstance(position, Iterable) else [])


def position_of(observation: Mapping[str, Any], rules: RulesLike = DEFAULT) -> Position:
    """The position that one observation shows."""
    from .arrays.given_rows import only_position

    return only_position(load_rules(rules), observation)


def _rules_of(position: Position) -> Rules:
    if not isinstance(position, Position):
        raise InputError("this needs a Position; position_of makes one of an observation")
    return position.sheet.rules


def _checked(move: Move, position: Position) -> Move:
    if not isinstance(move, Move):
        raise IllegalMoveError('a move is a Move, or text such as "keep 4 4" or "fours"')
    if move.keep is None:
        position.take(str(move.box))
    else:
        position.check_keep(move.keep)
        if len(move.keep) == DICE:
            raise IllegalMoveError("keeping all five is not a move; take a box")
    return move
