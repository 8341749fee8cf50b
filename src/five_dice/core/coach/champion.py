"""Playing to beat the rivals, not for the mean.

A sheet's row of chances, of so many more points, is taken as the spread of its final total.
Each way to end the round is then worth the share of the win that its row can expect.
"""

from ..game.outcomes import highest_pays, once_per_rules
from ..game.rules import Rules
from ..game.sheet import Sheet
from .ranking import Valuer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .solved import Solved
    from .work import Work

# For one sheet and all that can follow it: about the most chances that may have to be solved,
# each for every throw, and the longest row. A phone does that during another player's turn.
_BUDGET = 1_800_000
_LONGEST_ROW = 1000


@once_per_rules
def champion_rounds(rules: Rules) -> int:
    """In how many of the last rounds it plays to win. It depends on the rules alone, and not on
    the speed of the device, so that the champion is the same player everywhere."""
    pays = sorted(highest_pays(rules), reverse=True)
    upper_totals = 1 + rules.threshold // 4  # that can still matter, for the average sheet
    rounds = 1
    for more in range(2, len(pays) + 1):
        sheets = more + 1 if rules.forced_order else 2**more
        row = sum(pays[:more]) + rules.bonus + more * rules.extra_bonus
        if row <= _LONGEST_ROW and sheets * upper_totals * row * rules.throws <= _BUDGET:
            rounds = more
    return rounds


def winning_share(
    rivals: "Sequence[Sheet]", solved: "Solved", tie: float = 0.5
) -> "Work[Callable[[int], float]]":
    """The share of the win that a final total can expect. A draw of two counts as `tie`."""
    lowest, rises = _rises((yield from _spreads(rivals, solved)), tie)
    return lambda total: sum(rises[: max(0, total - lowest + 1)])


def win_shares(sheet: Sheet, rivals: "Sequence[Sheet]", solved: "Solved") -> "Work[Valuer]":
    """Values the sheets that follow from `sheet` by their share of the win."""
    lowest, rises = _rises((yield from _spreads(rivals, solved)), 0.5)
    row_of = yield from solved.chance_rows(sheet)

    def share(later: Sheet) -> float:
        reached = later.total - lowest + 1  # how many of the rises are in hand
        row = () if later.full else row_of(later)
        if reached < 0:
            row, reached = row[-reached:], 0
        return sum(rises[:reached]) + sum(map(_times, rises[reached:], row))

    return Valuer(share)


def _times(a: float, b: float) -> float:
    return a * b


def _spreads(rivals: "Sequence[Sheet]", solved: "Solved") -> "Work[list[tuple[int, list[float]]]]":
    spreads: list[tuple[int, list[float]]] = []
    for rival in rivals:
        row = [] if rival.full else list((yield from solved.chance_rows(rival))(rival))
        spreads.append((rival.total, row))
    return spreads


def _rises(spreads: list[tuple[int, list[float]]], tie: float) -> tuple[int, list[float]]:
    """The lowest total that can win, and what it and each point more add to the share."""
    lowest = max([total for total, _ in spreads])
    rises, before = [], 0.0
    for mine in range(lowest, max([total + len(row) for total, row in spreads]) + 2):
        tied_with = [1.0]  # the chance that nobody is ahead, by the number who are level
        for total, row in spreads:
            need = mine - total
            reaches = 1.0 if need == 0 else row[need - 1] if need <= len(row) else 0.0
            level = reaches - (row[need] if need < len(row) else 0.0)
            tied_with.append(0.0)
            for tied in range(len(tied_with) - 1, 0, -1):
                tied_with[tied] = tied_with[tied] * (1 - reaches) + tied_with[tied - 1] * level
            tied_with[0] *= 1 - reaches
        share = tied_with[0]
        for tied in range(1, len(tied_with)):
            share += tied_with[tied] * tie / (tie + tied * (1 - tie))
        rises.append(share - before)
        before = share
    return lowest, rises
