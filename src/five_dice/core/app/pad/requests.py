"""The pad's advice: every move with its worth, and why the best is best."""

from ...coach.ranking import Advice, rank
from ...coach.solved import Chances
from ...game.position import Move, Position
from ...language import decimal_mark, tr, trc
from ...review.steps import is_sure, with_unit
from ...review.verdict import NEAR_TIE, Verdict
from ...text.phrases import move_text, percent
from ..context import Context
from ..model.sheet_fields import sheet_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ...coach.solved import Solved
    from ...coach.work import Work
    from ...rulebook.read_rules import Spec
    from ...text.sentence import Pieces
    from .play import PadQuestion

    class AdvisedMove(TypedDict):
        keep: list[int] | None
        box: str | None
        text: str
        loss: str  # against the best move
        value: str

    class AdviceView(TypedDict):
        best: str
        reason: Pieces
        unit: str
        moves: list[AdvisedMove]
        note: str  # why the advice is in points, though there is a target
        can_go_further: bool


_TOO_SMALL_TO_SHOW = 0.005


class _LastChances:
    wanted: object = None
    chances: Chances | None = None


def advise(
    context: Context, rules: "Spec", question: "PadQuestion", patient: bool = False
) -> "Work[AdviceView]":
    """If `patient`, the chances of the target are worked out however long that takes."""
    solved = yield from context.solved(context.rules(rules))
    sheet, target, chances = sheet_from(solved.rules, question["sheet"]), question["target"], None
    if target is not None:
        last = context.cache(_LastChances)
        if last.wanted != (sheet, target, patient):
            last.chances = yield from solved.chances(target, [sheet], patient)
            last.wanted = sheet, target, patient
        chances = last.chances
    position = Position(sheet, tuple(question["dice"]), question["rolls_left"])
    return describe_advice(position, solved, chances)


def describe_advice(position: Position, solved: "Solved", chances: Chances | None) -> "AdviceView":
    """Without dice there are no moves yet, but the round is made ready for them."""
    sheet = position.sheet
    view: AdviceView = {
        "best": "",
        "reason": [],
        "unit": tr("Final total to expect"),
        "moves": [],
        "note": "",
        "can_go_further": False,
    }
    if chances is not None and not chances.covers(sheet):
        view["can_go_further"] = chances.can_go_further
        note = tr("The chances of {target} would not fit in memory, so this advice is for points.")
        if chances.can_go_further:
            note = tr(
                "The chances of {target} are not worked out yet, so this advice is for points."
            )
        view["note"] = note.format(target=chances.target)
        chances = None
    elif chances is not None and sheet.total >= chances.target:
        view["note"] = tr(
            "{target} is reached, so this advice is for points.", target=chances.target
        )
        chances = None
    if chances is not None:
        values = chances.round(sheet)
        if (values.of_position(position) if position.dice else values.before_throwing()) > 0:
            view["unit"] = tr("Chance of {target}", target=chances.target)
        else:
            view["note"] = tr(
                "{target} is out of reach, so this advice is for points.", target=chances.target
            )
            chances = None
    if not position.dice:
        solved.points.round(sheet).before_throwing()
        return view
    ranked = rank(position, solved.points, chances)
    view["best"] = tr("Best: {move}.", move=move_text(position, ranked[0]))
    verdict = Verdict(position, Move(ranked[0].keep, ranked[0].box), solved, chances)
    # Where the chances all but tie, the points have more to say.
    decides = verdict.move != verdict.best or 100 * ranked[:2][-1].loss >= NEAR_TIE
    view["reason"] = verdict.reason(chances is not None and decides).pieces()
    target = None if chances is None else chances.target
    view["moves"] = [_describe(position, move, ranked[0], target) for move in ranked]
    return view


def _describe(position: Position, move: Advice, best: Advice, target: int | None) -> "AdvisedMove":
    in_chance = target is not None
    sure = target is not None and is_sure(position, move, move.value, target)
    return {
        "keep": None if move.keep is None else list(move.keep),
        "box": move.box,
        "text": move_text(position, move),
        "loss": _loss(move, best, in_chance),
        "value": _chance(move.value, sure) if in_chance else _hundredths(move.value),
    }


def _loss(move: Advice, best: Advice, in_chance: bool) -> str:
    if move is best:
        return trc("beside a move", "best")
    if in_chance and 100 * move.loss >= _TOO_SMALL_TO_SHOW:
        return with_unit("\u2212" + _hundredths(100 * move.loss))
    # Where the chances are the same, the points decide.
    points = best.expected_total - move.expected_total
    if points < _TOO_SMALL_TO_SHOW:
        return trc("beside a move", "as good")
    figure = "\u2212" + _hundredths(points)
    return tr("{points} pts", points=figure) if in_chance else figure


def _chance(chance: float, sure: bool) -> str:
    chance = 1.0 if sure else min(chance, 0.9999)
    return with_unit(_hundredths(100 * chance)) if 0.0005 <= chance < 0.9995 else percent(chance)


def _hundredths(value: float) -> str:
    count = int(100 * value + 0.5)
    return f"{count // 100}{decimal_mark()}{count % 100:02}"
