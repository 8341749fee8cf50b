"""A game that has been read from text, under the rules that its header names."""

from ..errors import InputError
from ..game.match import Match
from ..game.rules import Rules
from ..game.turn import Turn
from ..rulebook.fingerprint import fingerprint
from ..rulebook.shelf import RuleShelf
from .read_rounds import read_rounds
from .split_games import Entry


class Record:
    """A solo game has a `turn`, and a game of named players a `match`."""

    def __init__(self, rules: Rules, entry: Entry, game: Turn | Match, warnings: list[str]) -> None:
        self.rules = rules
        self.target = entry.target
        self.played = entry.played
        self.turn = game if isinstance(game, Turn) else None
        self.match = game if isinstance(game, Match) else None
        self.warnings = warnings


def read_record(
    entry: Entry,
    shelf: RuleShelf,
    asked_for: Rules | None = None,
) -> Record:
    try:
        if entry.rule_file:
            rules = shelf.from_text(entry.rule_file)
        elif entry.rules_id:
            rules = shelf.named(entry.rules_id)
        else:
            rules = asked_for or shelf.named("five-dice")
    except InputError as error:
        raise InputError(f"the rules in the header: {error}")  # noqa: B904
    if asked_for and fingerprint(asked_for) != fingerprint(rules):
        raise InputError(
            f"the record says that it was played under {rules.name}, not {asked_for.name};"
            " leave out --rules, or change the header"
        )
    return Record(rules, entry, read_rounds(entry, rules), [])
