"""Reviews a game or a record under any rules, from the solver's full tables."""

from collections.abc import Callable

from ..core.coach.work import finish
from ..core.errors import InputError
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.game.turn import Turn
from ..core.records.read_rounds import read_rounds
from ..core.records.split_games import Entry, split_entries
from ..core.review.game_review import Review
from ..core.rulebook.fingerprint import fingerprint
from ..solver.tables import Tables, Target
from .game import Game
from .rule_sets import DEFAULT, RulesLike, built_in, from_text, load_rules


def review(
    game: Game | str, target: Target | None = None, rules: RulesLike | None = None
) -> Review:
    """Split a game, or the text of its record, into luck and choices.

    The unit is points, or with `target` the chance of reaching it. `rules` is for a record
    whose header names none.
    """
    if isinstance(game, Game):
        return review_record(game.turn, Tables(game.sheet.rules), None, target)
    entries = split_entries(game)
    if len(entries) > 1:
        raise InputError(f"the text holds {len(entries)} games; review one at a time")
    return review_entry(entries[0], target, rules, Tables)


def review_entry(
    entry: Entry, target: Target | None, rules: RulesLike | None, solve: Callable[[Rules], Tables]
) -> Review:
    played_under = _rules_of(entry, None if rules is None else load_rules(rules))
    record = read_rounds(entry, played_under)
    return review_record(record, solve(played_under), entry.target, target)


def review_record(
    record: Turn, tables: Tables, played_for: Target | None, judged_by: Target | None
) -> Review:
    if judged_by is not None:
        target = tables.served_total(judged_by)
        chances = finish(tables.chances(target, [Sheet.empty(tables.rules)], patient=True))
        return Review(record, tables.points, target, chances)
    return Review(
        record, tables.points, None if played_for is None else tables.level_total(played_for)
    )


def _rules_of(entry: Entry, asked_for: Rules | None) -> Rules:
    try:
        if entry.rule_file:
            named = from_text(entry.rule_file)
        elif entry.rules_id:
            named = built_in(entry.rules_id)
        else:
            return asked_for or load_rules(DEFAULT)
    except InputError as error:
        raise InputError(f"the rules in the header: {error}") from None
    if asked_for and fingerprint(asked_for) != fingerprint(named):
        raise InputError(
            f"the record says that it was played under {named.name}, not {asked_for.name};"
            " leave out --rules, or change the header"
        )
    return named
