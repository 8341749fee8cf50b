"""Makes a challenge of a solo game, and finds the copies of one: in a link, and in the archive."""

from ...errors import FiveDiceError, InputError
from ...language import tr
from ..context import Context
from ..model.challenge import Entry, moves_of
from ..stored import challenge_name, past_matches
from ..stored.challenge import KEY, dump_challenge, in_result, read_challenge, result_of
from ..stored.challenge_link import new_challenge, read_link
from .views import describe_invitation, describe_link, describe_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.work import Work
    from .views import ChallengeLink, NameView

    class ChallengeCopies(TypedDict):
        challenge: str  # its id
        archived: str  # as stored, like the next; "" if there is none
        linked: str
        about: str  # how a link's house rules differ from the nearest built-in set

    class OpenChallenge(TypedDict):
        id: str
        heading: str
        state: str


def last_name(context: Context) -> "Work[NameView]":
    stored = yield from context.read(challenge_name.KEY)
    return describe_name(challenge_name.read_name(stored.get(challenge_name.KEY)), 0)


def start(context: Context, record: str, name: str, now: str) -> "Work[ChallengeLink]":
    """Asked again for the same game, it corrects the name, and keeps the answers so far."""
    game = context.record(record)
    if game.turn is None or game.target is None:
        raise InputError("only a solo game can start a challenge")
    challenge = new_challenge(game.rules, Entry(name, game.target, moves_of(game.turn)))
    challenge.mine = challenge.entries[0].moves
    archive, key = (yield from context.archive()), past_matches.match_key(challenge.id)
    held = in_result((yield from archive.get([key])).get(key))
    if held:
        challenge.merge(read_challenge(held))
    result = {key: past_matches.dump_match(result_of(challenge, now))}
    try:
        yield from archive.put(result)
    except FiveDiceError:  # the link works all the same
        yield from context.write(result)
    if name.strip():
        named = challenge_name.dump_name(challenge.entries[0].name)
        yield from context.write({challenge_name.KEY: named})
    return describe_link(challenge)


def find(context: Context, link: str | None = None, saved: str = "") -> "Work[ChallengeCopies]":
    """By what a `link` holds, or by the id of one that is `saved` on this device."""
    linked = about = ""
    if link is not None:
        challenge = read_link(link, context.rule_sets)
        saved, linked = challenge.id, dump_challenge(challenge)
    key = past_matches.match_key(saved)
    archived = in_result((yield from (yield from context.archive()).get([key])).get(key))
    if link is not None and challenge.rule_file and not archived:
        from ..rules.rule_card import rule_card  # slow to load, and seldom needed

        about = rule_card(challenge.rules, context.rule_sets)["line"]
    return {"challenge": saved, "archived": archived, "linked": linked, "about": about}


def waiting(context: Context) -> "Work[list[OpenChallenge]]":
    """Those that are still to be played. A damaged one is told of when its link is opened."""
    found: list[OpenChallenge] = []
    for _, text in sorted((yield from context.read(KEY + ":")).items()):
        try:
            challenge = read_challenge(text)
        except InputError:
            continue
        hand, rules = challenge.hand, challenge.rules.name
        if hand:
            state = tr("{rules}, round {round}", rules=rules, round=hand.turn.sheet.round)
        else:
            state = tr("{rules}, not begun", rules=rules)
        heading = describe_invitation(challenge, "")["heading"]
        found.append({"id": challenge.id, "heading": heading, "state": state})
    return found
