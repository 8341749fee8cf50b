"""What the core may ask of the solver. The library and the page's worker both answer it."""

from ..game.rules import Rules
from ..game.sheet import Sheet
from .ranking import Valuer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from .work import Work

    class Solved(Protocol):
        """One rule set, solved for the mean."""

        rules: Rules
        points: Valuer  # the final total to expect

        def without_bonus(self, sheet: Sheet) -> float:
            """What the open boxes would bring with no upper bonus to play for."""

        def levels(self) -> "Work[dict[str, int]]":
            """The targets of easy, normal and hard, named by the rules or worked out."""

        def chances(
            self, target: int, sheets: Sequence[Sheet], patient: bool = False
        ) -> "Work[Chances]":
            """The chances of reaching `target` in the rounds that start from `sheets`.

            The sheets follow one another in one game. The answer covers as many of the last
            ones as can be had in a moment; with `patient`, as many as fit in memory.
            """

        def chance_rows(self, sheet: Sheet) -> "Work[Callable[[Sheet], Sequence[float]]]":
            """For this sheet and all that can follow, the best chance of scoring at least
            1, 2, 3... more points. Past the end of a row, the chance is 0."""


class Chances(Valuer):
    """Values sheets by their chance of reaching `target`, in the rounds from `first_round` on.

    `can_go_further` says that patient work would cover earlier rounds too.
    """

    def __init__(
        self,
        of_sheet: "Callable[[Sheet], float]",
        target: int,
        first_round: int = 1,
        can_go_further: bool = False,
    ) -> None:
        super().__init__(of_sheet)
        self.target = target
        self.first_round = first_round
        self.can_go_further = can_go_further

    def covers(self, sheet: Sheet) -> bool:
        return sheet.round >= self.first_round
