"""A few puzzles, one after another."""

from ...language import tr
from ...review.verdict import MARKED_FROM, Verdict
from .puzzle import Puzzle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypedDict

    from ...review.game_review import Review
    from .puzzle import Judge, PuzzleView

    class SeriesView(TypedDict):
        heading: str
        puzzle: PuzzleView | None  # None once the series is over
        last: bool


def judge_for(review: "Review") -> "Judge":
    """By the review's yardstick alone: in points, nothing is spent on another aim."""
    chances = review.chances if review.in_chance else None
    return lambda position, move: Verdict(position, move, review.solved, chances)


class Series:
    """`puzzles` may be made as they are needed: one has to be there by the time it is posed."""

    def __init__(self, title: str, length: int, puzzles: dict[int, Puzzle], at: int = 0) -> None:
        self.title, self.length, self.puzzles, self.at = title, length, puzzles, at

    @staticmethod
    def retry(review: "Review", numbers: "Sequence[int]", first: int) -> "Series":
        """The decisions of a reviewed game that have these numbers, by that review's yardstick.

        Where no move could miss a chance, only the points are left to play for.
        """
        puzzles = {}
        for at, number in enumerate(numbers):
            verdict = review.decisions[number].verdict
            at_stake = review.in_chance and 100 * verdict.chance_at_stake >= MARKED_FROM
            puzzles[at] = Puzzle(
                verdict.position, verdict.move, review.target if at_stake else None
            )
        return Series(tr("Try again"), len(numbers), puzzles, first)

    @property
    def over(self) -> bool:
        return self.at >= self.length

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.at]

    @property
    def heading(self) -> str:
        if self.length == 1:
            return self.title
        return tr(
            "{title}: {number} of {total}", title=self.title, number=self.at + 1, total=self.length
        )

    def advance(self) -> None:
        self.at = min(self.at + 1, self.length)

    def act(self, action: "dict[str, Any]", judge: "Judge") -> None:
        if action["do"] == "next":
            self.advance()
        elif not self.over:
            self.puzzle.act(action, judge)

    def view(self) -> "SeriesView":
        if self.over:
            return {"heading": self.title, "puzzle": None, "last": True}
        return {
            "heading": self.heading,
            "puzzle": self.puzzle.view(),
            "last": self.at + 1 == self.length,
        }
