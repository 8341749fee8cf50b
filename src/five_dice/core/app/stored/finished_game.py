"""A finished solo game."""

from .versioned import dump


def dump_game(record: str, total: int, target: int | None, imported: bool) -> str:
    """A finished game. `history` adds what its choices cost, once it has been reviewed."""
    return dump({"record": record, "total": total, "target": target, "imported": imported})
