"""The coach ranks the moves of a position, from tables that the solver made."""

from ..game.position import Move, Position
from ..game.sheet import Sheet
from .round_values import RoundValues
from .ties import CHANCE_TIE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_ROUNDS_REMEMBERED = 32


class Advice(Move):
    """A move with its `value` (final total expected, or chance of winning), its `loss`
    against the best move in the same unit, and the `expected_total` in either case."""

    def __init__(
        self, move: Move, value: float, loss: float, expected_total: float, in_chance: bool
    ) -> None:
        self.keep, self.box = move.keep, move.box
        self.value = value
        self.loss = loss
        self.expected_total = expected_total
        self._in_chance = in_chance

    def __str__(self) -> str:
        value = f"{100 * self.value:.2f}%" if self._in_chance else f"{self.value:.2f}"
        return f"{super().__str__()} ({value})"


class Valuer:
    """Values sheets, and rounds from them, in one unit: points or chance of winning."""

    def __init__(self, of_sheet: "Callable[[Sheet], float]") -> None:
        self.of_sheet = of_sheet
        self._rounds: dict[tuple[int, int, int], RoundValues] = {}

    def round(self, sheet: Sheet) -> RoundValues:
        key = (sheet.marks, sheet.upper_total, sheet.total)
        values = self._rounds.get(key)
        if values is None:
            if len(self._rounds) >= _ROUNDS_REMEMBERED:
                self._rounds.clear()
            values = self._rounds[key] = RoundValues(sheet, self.of_sheet)
        return values


def rank(position: Position, points: Valuer, chance: Valuer | None = None) -> list[Advice]:
    """Every legal move, best first. Where chances tie, the expected total decides."""
    moves = position.moves()
    totals = points.round(position.sheet).of_moves(position)
    values = totals if chance is None else chance.round(position.sheet).of_moves(position)
    order = best_first(totals, None if chance is None else values)
    best = values[order[0]]
    return [
        Advice(moves[n], values[n], max(0.0, best - values[n]), totals[n], chance is not None)
        for n in order
    ]


def best_first(totals: list[float], chances: list[float] | None = None) -> list[int]:
    """The places of these moves' figures, in the order of `rank`."""
    if chances is None:
        return [n for _, n in sorted([(-total, n) for n, total in enumerate(totals)])]
    order = [n for _, n in sorted([(-chance, n) for n, chance in enumerate(chances)])]
    settled: list[int] = []
    while len(settled) < len(order):
        first = end = len(settled)
        least = chances[order[first]] - CHANCE_TIE
        while end < len(order) and chances[order[end]] >= least:
            end += 1
        if end == first + 1:
            settled.append(order[first])
        else:
            settled += [n for _, n in sorted([(-totals[n], n) for n in order[first:end]])]
    return settled
