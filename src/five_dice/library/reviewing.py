"""Reviews a game, a match or a record under any rules."""

from collections.abc import Callable

from ..core.coach.work import finish
from ..core.errors import InputError
from ..core.game.match import Match
from ..core.game.rules import Rules
from ..core.game.sheet import Sheet
from ..core.game.turn import Turn
from ..core.records.read_written import Record
from ..core.records.record import read_record
from ..core.records.split_games import split_entries
from ..core.review import game_review
from ..solver.tables import Tables, Target
from .game import Game
from .rule_sets import RULE_SETS, RulesLike, load_rules
from .strategy import chances_from


class Review(game_review.Review):
    """A game split into luck and choices: `start + luck - lost = end`."""

    def _repr_html_(self) -> str:
        from .review_picture import as_html

        return as_html(self)


def review(
    game: Game | str, target: Target | None = None, rules: RulesLike | None = None
) -> Review:
    """Split a game, or the text of its record, into luck and choices.

    The unit is points, or with `target` the chance of reaching it. `rules` is for a record
    whose header names none.
    """
    if isinstance(game, Game):
        return review_turn(game.turn, Tables(game.sheet.rules), None, target)
    record = _only_record(game, rules)
    if record.match is not None:
        raise InputError("the text holds a match; review_match gives a review for each player")
    return review_record(record, target, Tables)[0]


def review_match(text: str, rules: RulesLike | None = None) -> list[Review]:
    """A review in points for each player of a match's record, in seat order, with its `name`."""
    record = _only_record(text, rules)
    if record.match is None:
        raise InputError('the text names no players; start each round with one, as in "Ana:"')
    return review_record(record, None, Tables)


def review_record(
    record: Record, judged_by: Target | None, solve: Callable[[Rules], Tables]
) -> list[Review]:
    """One review, or one for each seat."""
    if record.match is not None and judged_by is not None:
        raise InputError("a match is reviewed in points; leave out the target")
    tables, reviews = solve(record.rules), []
    if record.turn is not None:
        reviews = [review_turn(record.turn, tables, record.level or record.target, judged_by)]
    elif record.match is not None:
        reviews = [
            review_seat(record.match, seat, tables) for seat in range(len(record.match.turns))
        ]
    return reviews


def review_turn(
    turn: Turn, tables: Tables, played_for: Target | None, judged_by: Target | None = None
) -> Review:
    """With `judged_by` it is in chance, or else refused with the memory that this needs."""
    chances = None
    if judged_by is not None:
        target, start = tables.served_total(judged_by), Sheet.empty(tables.rules)
        chances_from(tables, start, target)  # so that a refusal comes before the long work
        chances = tables.covering(
            start, lambda: game_review.chances_for(turn, tables, target, True)
        )
    elif played_for is not None:
        finding = game_review.chances_for(turn, tables, tables.level_total(played_for), True)
        chances = finish(finding, tables.progress)
    made = Review(tables, chances, judged_by is not None)
    finish(made.walk(turn))
    return made


def review_seat(match: Match, seat: int, tables: Tables) -> Review:
    rivalry = finish(game_review.rivalry(match, seat, tables), tables.progress)
    made = Review(tables, name=match.names[seat], rivalry=rivalry)
    finish(made.walk(match.turns[seat]))
    return made


def _only_record(text: str, rules: RulesLike | None) -> Record:
    if not isinstance(text, str):
        raise InputError(f"give a Game or the text of a record, not {type(text).__name__}")
    entries = split_entries(text)
    if len(entries) > 1:
        raise InputError(f"the text holds {len(entries)} games; review one at a time")
    return read_record(entries[0], RULE_SETS, None if rules is None else load_rules(rules))
