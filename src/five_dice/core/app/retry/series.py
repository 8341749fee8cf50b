"""A few puzzles, one after another."""

from ...coach.ties import CHANCE_TIE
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


class Series:
    """`puzzles` may be made as they are needed: one has to be there by the time it is posed."""

    def __init__(self, title: str, length: int, puzzles: dict[int, Puzzle], at: int = 0) -> None:
        self.title, self.length, self.puzzles, self.at = title, length, puzzles, at

    @staticmethod
    def retry(review: "Review", numbers: "Sequence[int]", first: int) -> "Series":
        """The decisions of a reviewed game that have these numbers."""
        puzzles = {}
        for at, number in enumerate(numbers):
            verdict = review.decisions[number].verdict
            undecided = verdict.threw_chance or 0 < verdict.best_chance < 1 - CHANCE_TIE
            target = verdict.target if undecided else None
            puzzles[at] = Puzzle(verdict.position, verdict.move, target)
        return Series("Retry", len(numbers), puzzles, first)

    @property
    def over(self) -> bool:
        return self.at >= self.length

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.at]

    @property
    def heading(self) -> str:
        return f"{self.title} {self.at + 1} of {self.length}"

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
