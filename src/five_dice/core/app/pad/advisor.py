"""The advisor's state, for a game played with real dice: an action in, a view out.

The state is a list of steps, the last one current and the others there to undo to. A step is
[the scores, the dice entered so far, rolls left].
"""

from ...coach.ranking import Valuer, rank
from ...errors import FiveDiceError, InputError
from ...game.dice import DICE, FACES
from ...game.outcomes import possible_scores
from ...game.position import Move, Position
from ...game.rules import Rules
from ...game.sheet import Sheet
from ...review.reasons import explain
from ...text.board_view import describe_sheet
from ...text.notation import read_move
from ...text.phrases import move_text
from ..stored import versioned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_STEPS_KEPT = 100


class Advisor:
    def __init__(self, rules: Rules, text: str | None) -> None:
        self._rules = rules
        self._steps: list[list[Any]] = [self._blank()]
        self._notice = ""
        if text is not None:
            try:
                self._steps = self._read(text)
            except FiveDiceError:
                self._notice = "The saved sheet could not be read, so this one is empty."

    def update(self, action: "dict[str, Any]", points: Valuer | None) -> "dict[str, Any]":
        """`points` is None until the table has arrived."""
        before = self._steps
        if action["do"] == "undo":
            self._steps = self._steps[:-1] or self._steps
        else:
            step = self._after(action)
            if step != self._steps[-1]:
                self._steps = self._steps[1 - _STEPS_KEPT :] + [step]
        view = self._view(points)
        view["store"] = None if self._steps is before else versioned.dump({"steps": self._steps})
        return view

    def _blank(self) -> "list[Any]":
        return [[None] * len(self._rules.boxes), [], self._rules.throws - 1]

    def _read(self, text: str) -> "list[list[Any]]":
        steps = versioned.load(text).get("steps")
        boxes = range(len(self._rules.boxes))
        possible = [[None] + possible_scores(self._rules, number) for number in boxes]
        try:
            whole = bool(steps) and all(
                len(scores) == len(boxes)
                and all(scores[number] in possible[number] for number in boxes)
                and len(dice) <= DICE
                and all(type(face) is int and face in FACES for face in dice)
                and rolls_left in range(self._rules.throws)
                for scores, dice, rolls_left in steps or []
            )
        except (LookupError, TypeError, ValueError):
            whole = False
        if not whole:
            raise InputError("the stored sheet is damaged")
        return [[list(scores), list(dice), int(left)] for scores, dice, left in steps or []]

    def _sheet(self, scores: list[int | None]) -> Sheet:
        sheet = Sheet.empty(self._rules)
        for number, score in enumerate(scores):
            if score is not None:
                sheet = sheet.written(number, score)
        return sheet

    def _after(self, action: "dict[str, Any]") -> "list[Any]":
        scores, dice, rolls_left = self._steps[-1]
        do = action["do"]
        if do == "reset":
            return self._blank()
        if do == "add" and len(dice) < DICE:
            dice = dice + [action["face"]]
        elif do == "remove" and dice:
            place = action.get("die", len(dice) - 1)
            dice = dice[:place] + dice[place + 1 :]
        elif do == "clear":
            dice = []
        elif do == "rolls":
            rolls_left = action["left"]
        elif do == "write":
            number, points = self._rules.number_of[action["box"]], action["points"]
            if points is None or points in possible_scores(self._rules, number):
                scores = scores[:number] + [points] + scores[number + 1 :]
        elif do == "move" and len(dice) == DICE:
            position = Position(self._sheet(scores), tuple(dice), rolls_left)
            move = read_move(self._rules, action["move"])
            if move not in position.moves():
                return self._steps[-1]
            if move.keep is None:
                return [list(position.take(str(move.box)).scores)] + self._blank()[1:]
            dice, rolls_left = list(move.keep), rolls_left - 1
        return [scores, dice, rolls_left]

    def _view(self, points: Valuer | None) -> "dict[str, Any]":
        scores, dice, rolls_left = self._steps[-1]
        sheet = self._sheet(scores)
        view = describe_sheet(sheet, {})
        view["dice"], view["rolls_left"], view["moves"] = dice, rolls_left, []
        view["can_undo"], view["can_add"] = len(self._steps) > 1, len(dice) < DICE
        view["notice"], self._notice = self._notice, ""
        missing = DICE - len(dice)
        if sheet.full:
            view["prompt"] = f"The sheet is full. Final total: {sheet.total}."
        elif missing:
            more = "the five dice" if missing == DICE else f"{missing} more"
            view["prompt"] = f"Round {sheet.round}: tap in {more}."
            if points is not None:
                points.round(sheet).before_throwing()  # now, while the dice are being tapped in
        elif points is None:
            view["prompt"] = "Advice is not ready yet: its table is still loading."
        else:
            position = Position(sheet, tuple(dice), rolls_left)
            ranked = rank(position, points)
            view["prompt"] = f"Best: {move_text(position, ranked[0])}."
            if ranked[0].keep is not None:
                view["prompt"] += " " + explain(position, ranked[0], points, None)
            view["moves"] = [
                {
                    "move": str(Move(a.keep, a.box)),
                    "text": move_text(position, a),
                    "value": a.value,
                    "loss": a.loss,
                }
                for a in ranked
            ]
        return view
