"""The match on this device: its rules, its seats, and each player's throws and moves."""

from ...errors import InputError
from ...game.dice import DICE
from ...game.match import Match
from ..model.seats import DealtMatch, describe_seats, line_up
from .formats import MISSHAPEN, dump, load, unless_in_play
from .rules import read_rules, rules_fields
from .session import read_turn, turn_fields

KEY = "match"


def dump_match(game: DealtMatch) -> str:
    return dump(
        {
            "id": game.id,
            "rules": rules_fields(game.rules, game.rule_file),
            "seats": describe_seats(game.seats),
            "turns": [turn_fields(turn) for turn in game.match.turns],
            "held": game.held,
        }
    )


def read_match(text: str) -> DealtMatch:
    """Replay the stored moves, so that a match that cannot occur is refused."""
    fields = load(text)
    try:
        rules, rule_file = read_rules(fields["rules"])
        seats = line_up(fields["seats"])
        turns = tuple(read_turn(rules, turn) for turn in fields["turns"])
        game = DealtMatch(rules, seats, rule_file)
        game.id, game.match = fields["id"], Match(game.match.names, turns)
        game.held = tuple(fields["held"][place] is True for place in range(DICE))
        if len(turns) == len(seats) and isinstance(game.id, str) and _in_order(game.match):
            return game
    except MISSHAPEN:
        pass
    raise InputError("the stored match cannot occur")


def restored(mine: str | None, theirs: str) -> str:
    return unless_in_play(mine, theirs, lambda text: read_match(text).in_play)


def _in_order(match: Match) -> bool:
    """Each player has had their turns and no more, and only the next one has dice."""
    now, left = match.seat, match.turn.sheet.rounds_left
    return all(
        turn.sheet.rounds_left == left - (seat < now)
        and turn.kept is None
        and (turn.position is not None) == (seat == now and not match.over)
        for seat, turn in enumerate(match.turns)
    )
