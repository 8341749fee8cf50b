"""A game that has been read from text, under the rules that its header names."""

from ..errors import InputError
from ..game.match import Match
from ..game.rules import Rules
from ..game.turn import Turn
from ..rulebook.fingerprint import fingerprint
from ..rulebook.rule_sets import HOUSE_ID, RuleSets
from ..text.words import is_slip_for, quote, squeeze
from .entry import Entry
from .lines import LineError, at_line
from .seating import read_game
from .vocabulary import GAME_NAMES

_LONGEST_ID = 3  # in words


class TypedRecord:
    """A solo game has a `turn`, and a game of named players a `match`."""

    def __init__(self, rules: Rules, entry: Entry, game: Turn | Match, warnings: list[str]) -> None:
        self.rules = rules
        self.target = entry.target
        self.played = entry.played
        self.turn = game if isinstance(game, Turn) else None
        self.match = game if isinstance(game, Match) else None
        self.warnings = warnings  # each starts with its line


def read_record(
    entry: Entry, rule_sets: RuleSets, asked_for: Rules | None = None, usual: Rules | None = None
) -> TypedRecord:
    """The header must agree with rules that are `asked_for`, but overrules the `usual` ones."""
    if entry.fault:
        raise entry.fault
    header_warnings = entry.warnings
    entry.warnings = warnings = list(header_warnings)  # so that the entry can be read again
    try:
        named = _named_rules(entry, rule_sets)
        if named and asked_for and fingerprint(asked_for) != fingerprint(named):
            raise InputError(
                f"the record says that it was played under {named.name}, not {asked_for.name};"
                " leave out --rules, or change the header"
            )
        rules = named or asked_for or usual or rule_sets.named(rule_sets.ids[0])
        doubt = None if named else _other_rules_in_title(entry, rule_sets, rules)
        try:
            game = read_game(entry, rules)
        except LineError as error:
            if doubt is None or doubt[0] >= error.line:
                raise
            hinted = LineError(f"{error} (line {doubt[0]}: {doubt[1]})")
            hinted.line = error.line
            raise hinted  # noqa: B904
    finally:
        entry.warnings = header_warnings
    ordered = sorted(set(warnings + ([doubt] if doubt else [])))
    return TypedRecord(rules, entry, game, [f"line {number}: {text}" for number, text in ordered])


def _named_rules(entry: Entry, rule_sets: RuleSets) -> Rules | None:
    if entry.rule_file:
        try:
            return rule_sets.from_text(entry.rule_file)
        except InputError as error:
            raise InputError(f"the rules in the header: {error}")  # noqa: B904
    # Without a colon, "Rules night at home" is a title.
    named = [(n, name) for n, name, marked in entry.rules_named if marked or rule_sets.find(name)]
    if not named:
        return None
    number, name = named[-1]
    if any(squeeze(other) != squeeze(name) for _, other in named):
        entry.warn(number, f"the rules {quote(name)} replace those named above; give only one")
    try:
        return rule_sets.named(name)
    except InputError as error:
        raise at_line(number, f"the rules in the header: {error}")  # noqa: B904


def _other_rules_in_title(
    entry: Entry, rule_sets: RuleSets, rules: Rules
) -> tuple[int, str] | None:
    """A title such as "Yatzy rules" is no header, but its writer may well think so."""
    unmarked = {number: name for number, name, _ in entry.rules_named}
    ids = {squeeze(rules_id): rules_id for rules_id in rule_sets.ids}
    scored = f"a title names no rules, so this is scored as {rules.name}"
    for line in entry.lines:
        if line.row or line.has_dice() or rules.id == HOUSE_ID:
            break
        words = line.words
        spans = [
            "".join(words[at : at + size])
            for size in range(_LONGEST_ID, 0, -1)
            for at in range(len(words))
        ]
        about_rules = len(words) == 1 or any(word in ("rules", "game") for word in words)
        named = [ids[span] for span in spans if span in ids and (about_rules or span != "classic")]
        named += [
            game
            for game in sorted(GAME_NAMES)
            for w in words
            if w[0] == game[0] and is_slip_for(w, game)
        ]
        if named and named[0] not in rules.id:
            return line.number, f"{scored}; if that is wrong, write the header 'rules: {named[0]}'"
        if not named and line.number in unmarked and "-" not in unmarked[line.number]:
            return line.number, f"{scored}; a header is written like 'rules: yatzy'"
    return None
