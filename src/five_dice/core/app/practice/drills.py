"""Finds positions in which a habit tempts, and one move is clearly the best."""

from ...coach.lesson_player import lesson_move
from ...coach.ranking import Valuer, rank
from ...coach.solved import Chances
from ...game.dice import contains
from ...game.position import Move, Position
from ...game.sheet import Sheet
from ...language import N_, tr
from ...review.choice import Choice
from ...review.habits import GAMBLE, SAFETY, habit_between, habit_of
from ...review.verdict import Verdict
from ..retry.puzzle import Puzzle
from .quick_player import play_round
from .seeded_draws import Draws
from .temptations import TEMPTATIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...coach.solved import Solved
    from ...coach.work import Work

# How far the best move is ahead of every other. Points are those of Five Dice, whose rounds
# bring 19; they grow and shrink with the rules.
CLEAR_POINTS = 1.0
CLEAR_CHANCE = 0.01
_USUAL_ROUND = 19
# Many values are round numbers, which a last digit could tip either way. No limit is.
_OFF_ROUND = 1.0137
_MOST_GAMES = 150
_THROWS_A_SHEET = 16
_LAST_ROUNDS = 3  # a target's drills come from these, which take no time to solve
_NEAR_THE_TARGET = 18
_DOING = N_("Finding a position")


def find_drill(habit: str, solved: "Solved", draws: Draws) -> "Work[Puzzle | None]":
    """None if these rules seldom or never lead to one. Under the rules that the lessons are
    for, it is never one of their exceptions."""
    temptation, rules = TEMPTATIONS[habit], solved.rules
    for_target = habit in (SAFETY, GAMBLE)
    taught = rules.id == "five-dice"
    unit = max(1, int(solved.points.of_sheet(Sheet.empty(rules)) / len(rules.boxes) + 0.5))
    scale = unit / _USUAL_ROUND * _OFF_ROUND
    for _ in range(_MOST_GAMES):
        sheet = yield from _some_sheet(solved, draws, for_target)
        rolls, target, chances = temptation.rolls_on(sheet), None, None
        if for_target:
            target = yield from _target_in_reach(sheet, solved, scale, habit == SAFETY)
            if target is None:
                continue
            chances = yield from solved.chances(target, [sheet], True)
            if not chances.covers(sheet):
                continue
        rolls_left = 1 + draws.below(rules.throws - 1) if temptation.rolling else 0
        for _ in range(min(len(rolls), _THROWS_A_SHEET)):
            yield tr(_DOING), None
            position = Position(sheet, rolls.pop(draws.below(len(rolls))), rolls_left)
            if chances is None:
                lure = _lure_in_points(habit, position, solved.points, scale, taught)
            else:
                lure = _lure_in_chance(habit, position, solved, chances)
            if lure is not None:
                position = Position(sheet, tuple(draws.shuffled(position.dice)), rolls_left)
                return Puzzle(position, Move(lure.keep, lure.box), target)
    return None


def _some_sheet(solved: "Solved", draws: Draws, late: bool) -> "Work[Sheet]":
    sheet, rounds = Sheet.empty(solved.rules), len(solved.rules.boxes)
    if late:
        played = rounds - 1 - draws.below(min(rounds, _LAST_ROUNDS))
    else:
        played = min(rounds - 1, 1 + draws.below(max(1, rounds - 2)))
    for _ in range(played):
        yield tr(_DOING), None
        sheet = play_round(sheet, solved.points, draws)
    return sheet


def _target_in_reach(
    sheet: Sheet, solved: "Solved", scale: float, ahead: bool
) -> "Work[int | None]":
    expected = solved.points.of_sheet(sheet)
    for target in sorted((yield from solved.levels()).values()):
        lead = expected - target if ahead else target - expected
        if 1 - _OFF_ROUND < lead < _NEAR_THE_TARGET * scale and sheet.total < target:
            return target
    return None


def _lure_in_points(
    habit: str, position: Position, points: Valuer, scale: float, taught: bool
) -> Move | None:
    ranked = rank(position, points)
    if len(ranked) < 2 or ranked[1].loss < CLEAR_POINTS * scale:
        return None
    if taught and lesson_move(position) != ranked[0]:
        return None
    for move in ranked[1:]:
        if move.loss > TEMPTATIONS[habit].dearest * scale:
            break
        if _tempts(position, move, ranked[0]) and habit_between(position, move, ranked[0]) == habit:
            return move
    return None


def _tempts(position: Position, move: Move, best: Move) -> bool:
    choice, better = Choice(position, move), Choice(position, best)
    if not choice.keeps:
        if position.rolls_left:
            return choice.fits
        # A box tempts by its points, or by leaving open the good one that the dice fit.
        saves = better.scores_low or (choice.gives_up and better.fits)
        return saves or choice.points >= better.points
    kept = choice.kept
    whole = all(kept.count(face) == position.dice.count(face) for face in kept)
    high_strays = all(face > 3 for face in kept if kept.count(face) == 1)
    if choice.run_part:
        return not contains(better.kept, kept)  # nobody throws back part of a run in hand
    return choice.matching and whole and high_strays and len(kept) >= better.count


def _lure_in_chance(
    habit: str, position: Position, solved: "Solved", chances: Chances
) -> Move | None:
    """The move for the most points, where that is not the move for the target."""
    ranked = rank(position, solved.points, chances)
    if ranked[1].loss < CLEAR_CHANCE * _OFF_ROUND:
        return None
    lure = max(ranked, key=lambda move: move.expected_total)
    if lure is ranked[0] or habit_of(Verdict(position, lure, solved, chances)) != habit:
        return None
    return lure
