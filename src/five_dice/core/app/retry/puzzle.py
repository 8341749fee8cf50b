"""One position to choose a move in. No dice are thrown, and no box is written."""

from ...game.dice import held_faces, holds_for
from ...game.position import Move, Position
from ...game.turn import Turn
from ...language import tr
from ...review.habits import habit_between, is_taught, target_habit
from ...review.steps import cost_text, lesson_link, when_text
from ...review.verdict import MARKED_FROM, NEAR_TIE
from ...text.board_view import describe_board
from ...text.phrases import move_sentence
from ...text.spoken import say_dice, say_hold
from ..model.hand import Hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias, TypedDict

    from ...review.steps import LessonLink
    from ...review.verdict import Verdict
    from ...text.board_view import BoardView
    from ...text.sentence import Pieces

    Judge: TypeAlias = Callable[[Position, Move], Verdict]

    class AnswerView(TypedDict):
        right: bool
        move: Pieces
        outcome: str
        reason: Pieces  # empty after a wrong try, so that there can be another
        hint: str  # in its place
        lesson: LessonLink | None

    class PuzzleView(TypedDict):
        prompt: str
        goal: str
        board: BoardView
        answer: AnswerView | None
        say: str


JUDGED_ACTIONS = ("roll", "take", "best")


class Puzzle:
    """`lure` is the move that was played here, or that tempts. With a `target`, the best move
    is the one that reaches it most often, and tries are judged by that alone. `solved`
    says how the first try went."""

    def __init__(self, position: Position, lure: Move, target: int | None = None) -> None:
        self.position, self.lure, self.target = position, lure, target
        self.solved: bool | None = None
        self._hand = Hand(Turn(position.sheet, (), position))
        self._lesson: Verdict | None = None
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
            against = self._wrong_try or self.lesson(judge)
            best = against.best_by(self._in_chance)
            self._hand = Hand(hand.turn, holds_for(self.position.dice, best.keep or ()))
            self._say_answer(False, best, tr("Best move"), against)

    @property
    def _in_chance(self) -> bool:
        return self.target is not None

    def lesson(self, judge: "Judge") -> "Verdict":
        """On the lure. It can be worked out while the player thinks."""
        if self._lesson is None:
            self._lesson = judge(self.position, self.lure)
            self._lesson.reason(self._in_chance)
        return self._lesson

    def _try(self, move: Move, judge: "Judge") -> None:
        """A move too close to mark is right, if it mends most of what the lure cost."""
        verdict, lure = judge(self.position, move), self.lesson(judge)
        cost = verdict.cost(self._in_chance)
        right = cost < max(NEAR_TIE, min(MARKED_FROM, lure.cost(self._in_chance) / 4))
        self._count(right)
        self._wrong_try = None if right else verdict
        against = lure if move == verdict.best_by(self._in_chance) else verdict
        self._say_answer(
            right, move, cost_text(verdict, self._in_chance), against if right else None
        )

    def _say_answer(self, right: bool, move: Move, outcome: str, against: "Verdict | None") -> None:
        """The best move is explained `against` another, unless there is to be a further try."""
        habit = None
        if against is not None and self._in_chance:
            habit = target_habit(against)
        elif against and against.lost >= MARKED_FROM and not is_taught(self.position, against.move):
            habit = habit_between(self.position, against.move, against.best)
        wrong = self._wrong_try if against is None else None
        self._answer = {
            "right": right,
            "move": move_sentence(self.position, move).pieces(),
            "outcome": outcome,
            "reason": [] if against is None else against.reason(self._in_chance).pieces(),
            "hint": "" if wrong is None else str(wrong.hint(self._in_chance)),
            "lesson": lesson_link(habit, self.position.sheet.rules),
        }

    def _count(self, right: bool) -> None:
        if self.solved is None:
            self.solved = right

    def view(self) -> "PuzzleView":
        position, sheet = self.position, self.position.sheet
        goal = tr("Play for the highest average.")
        if self._in_chance:
            goal = tr("Play to reach {target}.", target=self.target)
        labels = [] if sheet.rules.id == "five-dice" else [sheet.rules.name]
        labels += [when_text(position), tr("Total {total}", total=sheet.total)]
        return {
            "prompt": ". ".join(labels) + ".",
            "goal": goal,
            "board": describe_board(position, self._hand.held),
            "answer": self._answer,
            "say": self._say,
        }
