"""What a challenge's link holds, in version 1. `static/device/links.js` packs it.

The first line is the id of built-in rules, as format 2 means it, or "house". Each further line is
a game: its target, its moves and its player's name. House rules follow after an empty line.
"""

from ...errors import FiveDiceError, InputError
from ...game.match import MOST_SEATS
from ...game.rules import Rules
from ...language import tr
from ...rulebook.fingerprint import fingerprint
from ...rulebook.rule_sets import HOUSE_ID, RuleSets, house_text
from ..model.challenge import Challenge, Entry
from .formats import digest

_RULES_FORMAT = 2


def new_challenge(rules: Rules, first: Entry) -> Challenge:
    """Its first game names it, so that every copy and every branch has the same id."""
    challenge = Challenge(digest(fingerprint(rules) + first.moves, 8), rules, house_text(rules))
    challenge.add(first)
    return challenge


def write_link(challenge: Challenge) -> str:
    games = [f"{entry.target} {entry.moves} {entry.name}\n" for entry in challenge.entries]
    return challenge.rules.id + "\n" + "".join(games) + "\n" + challenge.rule_file


def read_link(text: str, rule_sets: RuleSets) -> Challenge:
    head, _, rule_file = text.partition("\n\n")
    lines = head.split("\n")
    if len(lines) > MOST_SEATS + 1:
        raise InputError(tr("it holds too many games; the limit is {number}", number=MOST_SEATS))
    try:
        if lines[0] == HOUSE_ID:
            rules = rule_sets.from_text(rule_file, version=_RULES_FORMAT)
        else:
            rules = rule_sets.named(lines[0], _RULES_FORMAT)
    except FiveDiceError:
        raise InputError(  # noqa: B904
            tr("its rules are unknown here; reload this page when you are online")
        )
    try:
        games = [line.split(" ", 2) for line in lines[1:]]
        entries = [Entry(name, int(target[:9]), moves) for target, moves, name in games]
        challenge = new_challenge(rules, entries[0])
        for entry in entries[1:]:
            challenge.add(entry)
        return challenge
    except (FiveDiceError, LookupError, ValueError):
        raise InputError(  # noqa: B904
            tr("it holds a game that is not possible; ask for it again")
        )
