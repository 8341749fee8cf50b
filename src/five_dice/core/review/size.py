"""How large a mistake is. Sizes are rounded as cards show them, so equal cards grade alike."""

from ..text.phrases import tenths

POINTS_PER_WIN = 4  # with a target, what counts as much as one win in 100
_GRADES = ((6.0, "blunder"), (2.0, "mistake"), (0.0, "slip"))  # from this size up


def wins_among(chance: float) -> tuple[int, int]:
    """So many wins, in so many games."""
    games = 100 if chance >= 0.0095 else 1000
    return max(1, int(games * chance + 0.5)), games


def size_in_wins(chance: float) -> float:
    count, games = wins_among(chance)
    return 100 * count / games


def size_in_points(points: float, has_target: bool) -> float:
    return float(tenths(max(points, 0.0))) / (POINTS_PER_WIN if has_target else 1)


def grade_of(size: float) -> str:
    return next(grade for least, grade in _GRADES if size >= least)
