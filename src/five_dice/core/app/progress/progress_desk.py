"""The progress page's requests. `items` are keys and texts, as the device holds them.

Code that only some requests need is imported by them, so that the page opens sooner.
"""

from ...errors import FiveDiceError, InputError
from ..desk import Desk
from ..stored.best_score import FIVE_DICE_FINGERPRINT
from ..stored.finished_game import read_game, with_summary
from .overview import Shelved, overview

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...coach.work import Work
    from ...game.rules import Rules
    from .backup import Backup
    from .importing import ImportPlan
    from .overview import ProgressView


def view(desk: Desk, request: "dict[str, Any]") -> "ProgressView":
    """Under the rules in force, or under those that are `shown` if they have a game."""
    stored, in_force = Shelved(request["items"]), desk.rules(request["rules"])
    names = {key: games[-1][1].rules_name for key, games in stored.under.items()}
    names[request["fingerprint"]] = in_force.name
    shown = request.get("shown")
    if shown == request["fingerprint"] or shown not in names:
        return overview(stored, names, request["fingerprint"], in_force)
    return overview(stored, names, shown, _rules_of(desk, stored, shown) or in_force)


def summarise(desk: Desk, request: "dict[str, Any]") -> "Work[str]":
    """The `stored` game with its summary. A game whose review was `opened` counts as it showed."""
    from ...review.game_review import review_game
    from ..desk_records import record_on
    from ..review.review_desk import reviewed
    from .game_summary import summary_of

    game = read_game(request["stored"])
    if request.get("opened") or not game.counts_by_points:
        review = yield from reviewed(desk, game.record)
    else:
        record = record_on(desk, game.record)
        if record.turn is None:
            raise InputError("the stored game is damaged")
        review = yield from review_game(record.turn, (yield from desk.solved(record.rules)))
    return with_summary(request["stored"], summary_of(review))


def export(_desk: Desk, request: "dict[str, Any]") -> "Backup":
    from .backup import backup

    return backup(request["items"], request["played"])


def plan_import(desk: Desk, request: "dict[str, Any]") -> "Work[ImportPlan]":
    from .importing import Import

    return Import(desk, desk.rules(request["rules"]), request["items"]).plan(request["text"])


def to_erase(_desk: Desk, request: "dict[str, Any]") -> list[str]:
    from .backup import keys_to_erase

    return keys_to_erase(request["keys"], request["groups"])


def _rules_of(desk: Desk, stored: Shelved, fingerprint: str) -> "Rules | None":
    from ..desk_records import record_on

    if fingerprint == FIVE_DICE_FINGERPRINT:
        return desk.built_in("five-dice")
    for _, game in reversed(stored.under[fingerprint]):
        try:
            return record_on(desk, game.record).rules
        except FiveDiceError:
            continue
    return None
