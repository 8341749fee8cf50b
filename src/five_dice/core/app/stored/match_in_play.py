"""The match on this device: its rules, its seats, and each player's throws and moves."""

from ...game.dice import DICE
from ...game.match import Match
from ..model.seats import DealtMatch, line_up
from .formats import MISSHAPEN, damaged, dump, load, unless_in_play
from .rules import read_rules, rules_fields
from .session import read_turn, turn_fields
from .table import read_table, table_fields

KEY = "match"
VERSION = 2


def dump_match(game: DealtMatch) -> str:
    fields = {
        "id": game.id,
        "rules": rules_fields(game.rules, game.rule_file),
        "turns": [turn_fields(turn) for turn in game.match.turns],
        "held": game.held,
    }
    return dump(dict(fields, **table_fields(game)), VERSION)


def read_match(text: str) -> DealtMatch:
    """Replay the stored moves, so that a match that cannot occur is refused."""
    fields = load(text, VERSION)
    try:
        rules, rule_file = read_rules(fields["rules"])
        seats = line_up(fields["seats"])
        turns = tuple(read_turn(rules, turn) for turn in fields["turns"])
        game = DealtMatch(rules, seats, rule_file)
        game.id, game.match = fields["id"], Match(game.match.names, turns)
        read_table(game, fields)
        game.held = tuple(fields["held"][place] is True for place in range(DICE))
        if len(turns) == len(seats) and isinstance(game.id, str) and _in_order(game.match):
            return game
    except MISSHAPEN:
        pass
    raise damaged()


def restored(mine: str | None, theirs: str) -> str:
    return unless_in_play(mine, theirs, lambda text: read_match(text).in_play)


def _in_order(match: Match) -> bool:
    """Only the next player has dice. The rounds may differ, since players come and go."""
    dealt = [seat for seat, turn in enumerate(match.turns) if turn.position is not None]
    return dealt == [match.seat] * (not match.over) and all(t.kept is None for t in match.turns)
