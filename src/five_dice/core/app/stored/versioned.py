"""What a player's device keeps between visits, as versioned JSON text.

A reader raises `InputError` for text that is damaged.
"""

import json

from ....library.game import Game
from ...errors import InputError
from ...game.dice import DICE
from ...game.rules import LEVELS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

VERSION = 1
_HIGHEST_TOTAL = 100000


def dump(fields: "dict[str, Any]") -> str:
    return json.dumps(dict(fields, version=VERSION))


def load(text: str) -> "dict[str, Any]":
    try:
        fields = json.loads(text)
    except (ValueError, RuntimeError):  # RuntimeError: nested too deeply
        fields = None
    if not isinstance(fields, dict) or fields.get("version") != VERSION:
        raise InputError("the stored text is damaged, or comes from a newer release")
    return fields


def read_best(text: str) -> int:
    best = load(text).get("best")
    if type(best) is not int or not 0 <= best <= _HIGHEST_TOTAL:
        raise InputError("the stored best score is no score")
    return best


def read_level(text: str) -> str:
    level = load(text).get("level")
    if level not in LEVELS:
        raise InputError("the stored level is no level")
    return str(level)


def dump_game(record: str, total: int, target: int | None, imported: bool) -> str:
    """A finished game. `history` adds what its choices cost, once it has been reviewed."""
    return dump({"record": record, "total": total, "target": target, "imported": imported})


def dump_session(game: Game, held: tuple[bool, ...], level: str, new_best: bool) -> str:
    """A game in play: the dice as they lay at each move, and the moves."""
    return dump(
        {
            "dice": [position.dice for position, _ in game.log] + [game.position.dice],
            "moves": [move.box or move.keep for _, move in game.log],
            "held": held,
            "level": level,
            "new_best": new_best,
            "over": game.over,
        }
    )


def read_session(
    text: str, rules: Rules, die: "Callable[[], int]"
) -> tuple[Game, tuple[bool, ...], str, bool]:
    """Replay the stored moves, so that a session that cannot occur is refused."""
    fields = load(text)
    try:
        game = _replay(rules, [tuple(dice) for dice in fields["dice"]], fields["moves"])
        held = tuple(fields["held"][place] is True for place in range(DICE))
        level = LEVELS[LEVELS.index(fields["level"])]
    except (LookupError, TypeError, ValueError):
        game = None
    if game is None:
        raise InputError("the stored game cannot occur")
    return Game(game.position, game.log, die), held, level, fields.get("new_best") is True


def _replay(rules: Rules, tables: list[tuple[int, ...]], moves: "list[Any]") -> Game:
    coming = list(tables[0])
    game = Game.start(rules, lambda: coming.pop(0))
    for step, move in enumerate(moves):
        before, after = game.position.dice, tables[step + 1]
        if isinstance(move, str):
            coming[:] = list(after)
            game = game.take(move)
            continue
        # Any die that shows a kept face both before and after can stand for the held one.
        unplaced, held = list(move), []
        for place in range(DICE):
            held.append(before[place] == after[place] and before[place] in unplaced)
            if held[-1]:
                unplaced.remove(before[place])
        coming[:] = [after[place] for place in range(DICE) if not held[place]]
        game = game.throw(tuple(held))
    return game
