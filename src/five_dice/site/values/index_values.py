"""What the game page shows before its script has started."""

from ...core.game.rules import Rules
from ...core.text.board_view import describe_levels


def values(rules: Rules) -> dict[str, object]:
    return {"levels": describe_levels(rules.named_levels)}
