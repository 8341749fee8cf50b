"""One position to choose a move in. No dice are thrown, and no box is written."""

from ...game.dice import held_faces, holds_for
from ...game.position import Move, Position
from ...game.turn import Turn
from ...review.cards import cost_text
from ...review.habits import guide_address, habit_label, habit_of
from ...text.board_view import describe_board
from ...text.phrases import move_text, rolls_text
from ...text.spoken import say_dice, say_hold
from ..model.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias, TypedDict

    from ...review.verdict import Verdict
    from ...text.board_view import BoardView

    Judge: TypeAlias = Callable[[Position, Move], Verdict]

    class AnswerView(TypedDict):
        right: bool
        outcome: str
        reason: str  # empty after a wrong try, so that there can be another
        habit: str
        guide: str

    class PuzzleView(TypedDict):
        prompt: str
        goal: str
        board: BoardView
        answer: AnswerView | None
        say: str


JUDGED_ACTIONS = ("roll", "take", "best")
# A game's own positions may have two moves that no player could tell apart.
_CLOSE_ENOUGH = 0.5


class Lesson:
    """What a mistake has to teach."""

    def __init__(self, mistake: "Verdict") -> None:
        self.best, self.size = mistake.best, mistake.size
        self.reason = mistake.explained(past=False)
        self.habit = habit_of(mistake)


class Puzzle:
    """`lure` is the move that was played here, or that tempts. With a `target`, the best move
    is the one that reaches it most often. `solved` says how the first try went."""

    def __init__(self, position: Position, lure: Move, target: int | None = None) -> None:
        self.position, self.lure, self.target = position, lure, target
        self.solved: bool | None = None
        self._hand = Hand(Turn(position.sheet, (), position))
        self._lesson: Lesson | None = None
        self._wrong_try: Verdict | None = None
        self._answer: AnswerView | None = None
        self._say = say_dice(position, self._hand.held)

    def act(self, action: "dict[str, Any]", judge: "Judge | None" = None) -> None:
        """The `JUDGED_ACTIONS` need `judge`. What cannot be done now is ignored."""
        do, hand, self._say = action["do"], self._hand, ""
        if do == "again":
            self._answer = self._wrong_try = None
        elif do == "hold" and hand.can_hold:
            self._hand = hand.hold(action["die"])
            self._say = say_hold(self.position, self._hand.held, action["die"])
        elif judge is None:
            return
        elif do == "roll" and hand.can_roll:
            self._try(Move(keep=held_faces(self.position.dice, hand.held)), judge)
        elif do == "take" and hand.can_take(action["box"]):
            self._try(Move(box=action["box"]), judge)
        elif do == "best":
            self._count(False)
            wrong = self._wrong_try
            lesson = Lesson(wrong) if wrong else self.lesson(judge)
            self._hand = Hand(hand.turn, holds_for(self.position.dice, lesson.best.keep or ()))
            self._answer = _answer(False, "Best: " + move_text(self.position, lesson.best), lesson)

    def lesson(self, judge: "Judge") -> Lesson:
        """That of the lure. It can be worked out while the player thinks."""
        if self._lesson is None:
            self._lesson = Lesson(judge(self.position, self.lure))
        return self._lesson

    def _try(self, move: Move, judge: "Judge") -> None:
        verdict = judge(self.position, move)
        outcome = f"{move_text(self.position, move)}: {cost_text(verdict)}"
        lesson: Lesson | None = None
        if not verdict.mistake:
            lesson = self.lesson(judge)
        elif _is_slight(verdict) and verdict.size < self.lesson(judge).size / 4:
            outcome, lesson = "Close enough. " + outcome, Lesson(verdict)
        self._count(lesson is not None)
        self._wrong_try = None if lesson else verdict
        self._answer = _answer(lesson is not None, outcome, lesson)

    def _count(self, right: bool) -> None:
        if self.solved is None:
            self.solved = right

    def view(self) -> "PuzzleView":
        position, sheet = self.position, self.position.sheet
        aim = "for the highest final total" if self.target is None else f"to reach {self.target}"
        when = f"Round {sheet.round}, {rolls_text(position.rolls_left)}"
        name = "" if sheet.rules.id == "five-dice" else sheet.rules.name + ". "
        return {
            "prompt": f"{name}{when}. Total {sheet.total}.",
            "goal": f"Play {aim}.",
            "board": describe_board(position, self._hand.held),
            "answer": self._answer,
            "say": self._say,
        }


def _is_slight(mistake: "Verdict") -> bool:
    points = mistake.best_move_total - mistake.total
    return (points if mistake.sized_by_points else 100 * mistake.chance_lost) < _CLOSE_ENOUGH


def _answer(right: bool, outcome: str, lesson: Lesson | None) -> "AnswerView":
    habit = lesson.habit if lesson else None
    return {
        "right": right,
        "outcome": outcome,
        "reason": lesson.reason if lesson else "",
        "habit": habit_label(habit) if habit else "",
        "guide": guide_address(habit) if habit else "",
    }
