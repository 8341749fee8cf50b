"""The limits that the progress page states."""

from ...core.app.stored.finished_game import GAMES_KEPT
from ...core.game.rules import Rules
from ...core.records.split_games import LARGEST_FILE, TOO_LARGE


def values(_rules: Rules) -> dict[str, object]:
    return {"games_kept": GAMES_KEPT, "largest_file": LARGEST_FILE, "too_large": TOO_LARGE}
