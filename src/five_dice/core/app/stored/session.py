"""The solo game in a tab: its rules, the dice as they lay at each move, and the moves."""

from ...game.dice import DICE
from ...game.position import Move
from ...game.rules import LEVELS, Rules
from ...game.turn import Turn
from ...rulebook.former_sets import FORMER, former
from ..model.hand import Hand
from .best_score import best_key, house_keys
from .formats import MISSHAPEN, damaged, dump, load
from .rules import read_rules, rules_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...rulebook.playable import PlayableRules

KEY = "session"
VERSION = 2  # in version 1, an id in `FORMER` means the set before its correction


class Session:
    def __init__(self, playable: "PlayableRules", hand: Hand, level: str) -> None:
        self.playable = playable
        self.hand = hand
        self.level = level
        rules, built_in = hand.turn.sheet.rules, not playable["text"]
        self.best_keys = [best_key(playable["fingerprint"])] if built_in else house_keys(rules)
        self.new_best = False
        self.declined = ""  # the title of rules that the player would not drop this game for
        self.uncounted = False  # it is over, but has not been made a finished game
        self.unsaved: dict[str, str] = {}  # finished games that storage has refused, by key


def title(rules: "PlayableRules") -> str:
    return f"{rules['spec']['name']} {rules['fingerprint']}"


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
    raise damaged()


def dump_session(session: Session) -> str:
    """House rules are stored whole, and built-in ones by their id."""
    hand, playable, rules = session.hand, session.playable, session.hand.turn.sheet.rules
    fields = turn_fields(hand.turn)
    fields.update(held=hand.held, level=session.level, new_best=session.new_best, rules=rules.id)
    fields.update(declined=session.declined, unsaved=session.unsaved)
    if playable["text"]:
        whole = rules_fields(rules, playable["text"])
        fields["rules"] = dict(whole, fingerprint=playable["fingerprint"])
    return dump(fields, VERSION)


def read_session(text: str, built_in: "Callable[[str], PlayableRules]") -> Session:
    """A session that names no rules is a game of Five Dice."""
    fields = load(text, VERSION)
    try:
        named = fields.get("rules", "five-dice")
        playable = built_in(named) if isinstance(named, str) else named
        declined = str(fields.get("declined", ""))
        if fields["version"] == 1 and isinstance(named, str) and named in FORMER:
            # The player has chosen no other rules, and so is not asked to drop the game.
            playable, declined = former(playable["spec"]), declined or title(playable)
        rules = Rules(playable["spec"]) if isinstance(named, str) else read_rules(named)[0]
        turn, held, level = read_turn(rules, fields), fields["held"], fields["level"]
        session = Session(playable, Hand(turn, tuple([flag is True for flag in held])), level)
        session.new_best = fields.get("new_best") is True
        session.declined = declined
        session.uncounted = turn.over and fields.get("uncounted") is True
        session.unsaved = {key: str(game) for key, game in fields.get("unsaved", {}).items()}
        whole = isinstance(playable["fingerprint"], str) and len(rules.named_levels) == len(LEVELS)
        if whole and (turn.position or turn.over) and level in LEVELS and len(held) == DICE:
            return session
    except MISSHAPEN:
        pass
    raise damaged()


def _faces(stored: list[int]) -> tuple[int, ...]:
    """JSON's 1.0 and true equal 1, but are no faces."""
    return tuple([face if type(face) is int else 0 for face in stored])
