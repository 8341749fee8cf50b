"""One decision in words and on the board, by one yardstick: for page, terminal and command."""

from ..coach.lessons import lesson_address, lesson_of
from ..coach.ranking import rank
from ..game.dice import holds_for
from ..game.outcomes import box_outcomes
from ..game.position import Move, Position
from ..game.rules import Rules
from ..game.sheet import Sheet
from ..language import tr
from ..rulebook.fingerprint import fingerprint
from ..text.board_view import describe_board
from ..text.phrases import move_sentence, rolls_text, signed, tenths
from .game_review import Review
from .habits import is_taught, target_habit
from .verdict import MARKED_FROM, NEAR_TIE, Verdict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ..text.board_view import BoardView
    from ..text.sentence import Pieces

    class LessonLink(TypedDict):
        title: str
        address: str

    class MoveView(TypedDict):
        words: Pieces
        box: str | None

    class StepView(TypedDict):
        title: str
        board: BoardView  # with the dice that the player held
        played: MoveView
        best: MoveView | None  # None if it was played
        mark: str  # empty for a move that is not marked
        cost: str
        reason: Pieces
        lesson: LessonLink | None
        exception: str  # of a marked move that the lessons would make too

    class RankedMove(TypedDict):
        words: Pieces
        value: str
        cost: str
        played: bool

    class PartView(TypedDict):
        label: str
        figure: str
        size: float  # from -1 to 1

    class RankingView(TypedDict):
        unit: str
        moves: list[RankedMove]
        parts: list[PartView]  # where the best move gains; they add up to the cost


def when_text(position: Position) -> str:
    rolls_left = rolls_text(position.rolls_left)
    return tr("Round {round}, {rolls_left}", round=position.sheet.round, rolls_left=rolls_left)


def with_unit(figure: str, in_chance: bool = True) -> str:
    """A chance has its percent sign, and points stand bare."""
    return tr("{number}%", number=figure) if in_chance else figure


def cost_text(verdict: Verdict, in_chance: bool) -> str:
    if verdict.move == verdict.best_by(in_chance):
        return tr("Best move")
    cost = verdict.cost(in_chance)
    if cost < NEAR_TIE:
        return tr("As good as the best")
    if not in_chance:
        return tr("Costs {points} points", points=_cost_figure(cost))
    mine, best = chances_text(verdict)
    return tr("Wins {chance}, not {best_chance}", chance=mine, best_chance=best)


def chances_text(verdict: Verdict) -> list[str]:
    """The chance to win after the move played, and after the best one."""
    moves = (verdict.move, verdict.chance), (verdict.best_for_target, verdict.best_chance)
    return [_chance_text(verdict.position, move, p, verdict.target or 0) for move, p in moves]


def _cost_figure(cost: float) -> str:
    """What is too small to be marked is never rounded up to the size of a mark."""
    return tenths(cost if cost >= MARKED_FROM else min(cost, 0.9))


def lesson_link(habit: str | None, rules: Rules) -> "LessonLink | None":
    lesson = lesson_of(habit) if habit else None
    if not habit or lesson is None:
        return None
    address = lesson_address(habit, fingerprint(rules))
    return {"title": lesson.title, "address": address}


def describe_step(review: Review, number: int) -> "StepView":
    decision = review.decisions[number]
    verdict, position, move = decision.verdict, decision.position, decision.move
    mark = tr("Missed chance") if review.in_chance else tr("Mistake")
    habit = target_habit(verdict) if review.in_chance else decision.habit_to_cure
    step: StepView = {
        "title": when_text(position),
        "board": describe_board(position, holds_for(position.dice, move.keep or ())),
        "played": _describe_move(position, move),
        "best": None,
        "mark": mark if decision.mistake else "",
        "cost": tr("Not judged"),
        "reason": [tr("The chances of this round are not worked out.")],
        "lesson": lesson_link(habit, position.sheet.rules),
        "exception": "",
    }
    if decision.mistake and not habit and is_taught(position, move):
        step["exception"] = tr("This is an exception to the lessons.")
    if verdict.by_chance or not review.in_chance:
        step["best"] = None if decision.best == move else _describe_move(position, decision.best)
        step["cost"] = cost_text(verdict, review.in_chance)
        step["reason"] = verdict.reason(review.in_chance).pieces()
    return step


def _describe_move(position: Position, move: Move) -> "MoveView":
    return {"words": move_sentence(position, move).pieces(), "box": move.box}


def describe_ranking(review: Review, number: int) -> "RankingView":
    decision = review.decisions[number]
    verdict, position = decision.verdict, decision.position
    chances = review.chances if review.in_chance and verdict.by_chance else None
    moves: list[RankedMove] = []
    for move in rank(position, review.solved.points, chances):
        value, cost = tenths(move.value), move.loss
        if chances is not None:
            value, cost = _chance_text(position, move, move.value, chances.target), 100 * move.loss
        behind = with_unit("\u2212" + _cost_figure(cost), chances is not None)
        moves.append(
            {
                "words": move_sentence(position, move).pieces(),
                "value": value,
                "cost": behind if cost >= NEAR_TIE else "",
                "played": move == decision.move,
            }
        )
    return {
        "unit": tr("Average final score") if chances is None else tr("Chance to win"),
        "moves": moves,
        "parts": _parts(verdict) if chances is None and verdict.lost >= NEAR_TIE else [],
    }


def _parts(verdict: Verdict) -> "list[PartView]":
    """In tenths. The largest takes up the rounding, so that they add up to the cost shown."""
    parts = verdict.parts()
    counts = [round(10 * part) for part in (parts["now"], parts["bonus"], parts["later"])]
    cost = verdict.lost if verdict.lost >= MARKED_FROM else min(verdict.lost, 0.9)
    counts[counts.index(max(counts))] += int(10 * cost + 0.5 + 1e-9) - sum(counts)
    widest = max([abs(count) for count in counts])
    return [
        {"label": label, "figure": signed(counts[at] / 10), "size": counts[at] / widest}
        for at, label in enumerate((tr("This round"), tr("The bonus"), tr("Later rounds")))
        if counts[at]
    ]


def is_won(sheet: Sheet, target: int) -> bool:
    """Whether no dice could keep the sheet from its target."""
    outcomes = box_outcomes(sheet.rules)
    return sheet.total + sum([outcomes[n][0][0] for n in sheet.open_numbers()]) >= target


def is_sure(position: Position, move: Move, chance: float, target: int) -> bool:
    """The tables cannot tell a sure win from a risk of one in ten million; the last round can."""
    if position.sheet.rounds_left == 1:
        return chance >= 1
    return is_won(position.sheet if move.box is None else position.take(move.box), target)


def _chance_text(position: Position, move: Move, chance: float, target: int) -> str:
    """A possibility is never rounded to none, nor a risk to all."""
    sure = is_sure(position, move, chance, target)
    if sure or chance <= 0:
        return with_unit("100" if sure else "0")
    if 0.0005 <= chance < 0.9995:
        return with_unit(tenths(100 * chance))
    return tr("under 0.1%") if chance < 0.5 else tr("over 99.9%")
