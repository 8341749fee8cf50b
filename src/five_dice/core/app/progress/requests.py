"""The progress page's requests.

Code that only some requests need is imported by them, so that the page opens sooner.
"""

from ...errors import FiveDiceError, InputError
from ..context import Context
from ..stored.best_score import FIVE_DICE_FINGERPRINT
from ..stored.finished_game import KEY, read_game, with_summary
from .overview import StoredGames, overview

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...coach.work import Work
    from ...game.rules import Rules
    from ...rulebook.read_rules import Spec
    from .backup import Backup
    from .importing import ImportPlan
    from .overview import ProgressView


def view(
    context: Context, rules: "Spec", fingerprint: str, shown: str = ""
) -> "Work[ProgressView]":
    """Under the `rules` in force, or under those that are `shown` if they have a game."""
    stored, in_force = StoredGames((yield from _items(context, KEY + ":"))), context.rules(rules)
    names = {key: games[-1][1].rules_name for key, games in stored.under.items()}
    names[fingerprint] = in_force.name
    if shown == fingerprint or shown not in names:
        return overview(stored, names, fingerprint, in_force)
    return overview(stored, names, shown, _rules_of(context, stored, shown) or in_force)


def summarise(context: Context, key: str, opened: bool = False) -> "Work[bool]":
    """Adds its summary to a stored game. One whose review was `opened` counts as that showed."""
    from ...review.game_review import review_game
    from ..review.requests import reviewed
    from .game_summary import summary_of

    stored = (yield from context.read(key)).get(key, "")
    game = read_game(stored)
    if opened or not game.counts_by_points:
        review = yield from reviewed(context, game.record)
    else:
        record = context.record(game.record)
        if record.turn is None:
            raise InputError("the stored game is damaged")
        review = yield from review_game(record.turn, (yield from context.solved(record.rules)))
    if (yield from context.read(key)).get(key) != stored:  # deleted or replaced meanwhile
        return False
    return (yield from context.write({key: with_summary(stored, summary_of(review))}))


def export(context: Context, played: dict[str, str]) -> "Work[Backup]":
    from .backup import backup

    return backup((yield from _items(context, "")), played)


def plan_import(context: Context, text: str, rules: "Spec") -> "Work[ImportPlan]":
    from .importing import Import

    items = yield from _items(context, "")
    return (yield from Import(context, context.rules(rules), items).plan(text))


def erase(context: Context, groups: list[str]) -> "Work[bool]":
    from .backup import keys_to_erase

    keys = keys_to_erase(list((yield from context.read(""))), groups)
    return (yield from context.write(dict.fromkeys(keys, "")))


def _items(context: Context, start: str) -> "Work[list[tuple[str, str]]]":
    return sorted((yield from context.read(start)).items())


def _rules_of(context: Context, stored: StoredGames, fingerprint: str) -> "Rules | None":

    if fingerprint == FIVE_DICE_FINGERPRINT:
        return context.built_in("five-dice")
    for _, game in reversed(stored.under[fingerprint]):
        try:
            return context.record(game.record).rules
        except FiveDiceError:
            continue
    return None
