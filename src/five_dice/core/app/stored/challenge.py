"""A challenge on this device: under its own key until it is played, and then in a past match."""

from ...errors import FiveDiceError, InputError
from ...game.dice import DICE
from ...game.match import MOST_SEATS, Match
from ..model.challenge import Challenge, Entry, player_name
from ..model.hand import Hand
from ..model.seats import SeatedGame
from . import past_matches
from .formats import MISSHAPEN, among, damaged, dump, load
from .rules import read_rules, rules_fields
from .session import read_turn, turn_fields

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .past_matches import PastMatch

KEY = "challenge"
_ID_LETTERS = 16


def key_of(challenge_id: str) -> str:
    return f"{KEY}:{challenge_id}"


def dump_challenge(challenge: Challenge) -> str:
    hand = challenge.hand
    return dump(
        {
            "id": challenge.id,
            "rules": rules_fields(challenge.rules, challenge.rule_file),
            "games": [[entry.name, entry.target, entry.moves] for entry in challenge.entries],
            "mine": challenge.seat_of(challenge.mine),
            "playing": hand and dict(turn_fields(hand.turn), held=hand.held, name=challenge.name),
        }
    )


def read_challenge(text: str) -> Challenge:
    """Replays every game, so that a challenge that cannot occur is refused."""
    fields = load(text)
    try:
        rules, rule_file = read_rules(fields["rules"])
        challenge, playing = Challenge(fields["id"], rules, rule_file), fields["playing"]
        for name, target, moves in fields["games"]:
            challenge.add(Entry(name + "", among(target), moves + ""))
        if fields["mine"] is not None:
            challenge.mine = challenge.entries[among(fields["mine"])].moves
        whole = len(challenge.id) == _ID_LETTERS and not challenge.id.strip("0123456789abcdef")
        if playing is not None:
            held = tuple([playing["held"][place] is True for place in range(DICE)])
            challenge.hand = Hand(read_turn(rules, playing), held)
            challenge.name = player_name(playing["name"] + "", len(challenge.entries))
            whole = whole and not challenge.over and challenge.hand.turn.position is not None
        if whole and 1 <= len(challenge.entries) <= MOST_SEATS:
            return challenge
    except (FiveDiceError,) + MISSHAPEN:
        pass
    raise damaged()


def restored(mine: str | None, theirs: str) -> str:
    arriving = read_challenge(theirs)
    try:
        challenge = read_challenge(mine or "")
    except InputError:
        return theirs
    challenge.merge(arriving)
    return dump_challenge(challenge)


def result_of(challenge: Challenge, played: str) -> "PastMatch":
    game = SeatedGame(challenge.rules, challenge.seats(), challenge.rule_file)
    game.id, game.match = challenge.id, Match(game.match.names, tuple(challenge.turns))
    result = past_matches.past_match(game, challenge.turns, played, False)
    result["challenge"] = dump_challenge(challenge)
    return result


def in_result(text: str | None) -> str:
    """The challenge that a stored past match holds, if any."""
    try:
        found = past_matches.read_match(text or "").get("challenge")
    except InputError:
        return ""
    return found if isinstance(found, str) else ""


def merged_result(held: str | None, arriving: str) -> str:
    """A past match that loses no game of either copy; nothing unless both are challenges."""
    mine, theirs = in_result(held), held and in_result(arriving)
    if mine and mine == theirs:
        return held or ""
    try:
        challenge, other = read_challenge(mine), read_challenge(theirs or "")
    except InputError:
        return ""
    before = dump_challenge(challenge)
    challenge.merge(other)
    if dump_challenge(challenge) == before:
        return held or ""
    return past_matches.dump_match(
        result_of(challenge, past_matches.read_match(held or "")["played"])
    )
