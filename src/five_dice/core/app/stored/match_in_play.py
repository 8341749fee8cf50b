"""The match on this device: its rules, its seats, and each player's throws and moves."""

from ...errors import InputError
from ...game.dice import DICE
from ...game.match import Match
from ..together.line_up import describe_seats, line_up
from ..together.match_play import MatchPlay
from .session import read_turn, turn_fields
from .sitting_parts import MISSHAPEN, read_kept_rules, rules_fields, unless_in_play
from .versioned import dump, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

KEY = "match"


def dump_match(play: MatchPlay, match_id: str = "") -> str:
    """`match_id` is the name under which it will be kept among the past matches."""
    return dump(
        {
            "id": match_id,
            "rules": rules_fields(play.rules, play.rule_file),
            "seats": describe_seats(play.seats),
            "turns": [turn_fields(turn) for turn in play.match.turns],
            "held": play.held,
        }
    )


def read_match(text: str, die: "Callable[[], int]") -> MatchPlay:
    """Replay the stored moves, so that a match that cannot occur is refused."""
    fields = load(text)
    try:
        rules, rule_file = read_kept_rules(fields["rules"])
        seats = line_up(fields["seats"])
        turns = tuple(read_turn(rules, turn) for turn in fields["turns"])
        match = Match(tuple(seat.name for seat in seats), turns)
        held = tuple(fields["held"][place] is True for place in range(DICE))
        if len(turns) == len(seats) and isinstance(fields["id"], str) and _in_order(match):
            return MatchPlay(rules, seats, die, rule_file, (match, held))
    except MISSHAPEN:
        pass
    raise InputError("the stored match cannot occur")


def restored(mine: str | None, theirs: str) -> str:
    return unless_in_play(mine, theirs, lambda text: not read_match(text, lambda: 1).match.over)


def _in_order(match: Match) -> bool:
    """Each player has had their turns and no more, and only the next one has dice."""
    now, left = match.seat, match.turn.sheet.rounds_left
    return all(
        turn.sheet.rounds_left == left - (seat < now)
        and turn.kept is None
        and (turn.position is not None) == (seat == now and not match.over)
        for seat, turn in enumerate(match.turns)
    )
