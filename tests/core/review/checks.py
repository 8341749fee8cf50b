"""What must hold of every review. The tests check a sample, and the benchmarks a thousand games."""

import random
import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations_with_replacement

from five_dice.core.coach import computers
from five_dice.core.coach.ranking import rank
from five_dice.core.coach.work import finish
from five_dice.core.game.match import Match
from five_dice.core.game.position import Move, Position
from five_dice.core.game.rules import Rules
from five_dice.core.game.sheet import Sheet
from five_dice.core.game.turn import Turn
from five_dice.core.review.game_review import Review, review_game, review_match
from five_dice.core.review.reasons import MOST_WORDS, SENTENCES
from five_dice.core.review.report import describe_view
from five_dice.core.review.steps import describe_ranking, describe_step
from five_dice.core.review.verdict import Verdict
from five_dice.core.text.sentence import plain
from five_dice.solver.tables import Tables

tables_of = cache(Tables)
KINDS = {template: kind for kind, template in SENTENCES.items()}
_FIGURE = r"\b\d+(?:\.\d)?"
_SURE_OF_BOX = ("sure", "sure and free", "safe hold")
_SURE_OF_OTHER = ("free roll", "free roll for", "still made")


def _thrown(turn: Turn, dice: random.Random) -> Turn:
    kept = turn.kept or ()
    return turn.throw(kept + tuple(dice.randint(1, 6) for _ in range(5 - len(kept))))


def played(rules: Rules, seed: int, choose: Callable[[Position], Move]) -> Turn:
    dice, turn = random.Random(seed), Turn.start(rules)
    while not turn.over:
        turn = _thrown(turn, dice)
        move = choose(turn.shown())
        turn = turn.play(Move(move.keep, move.box))
    return turn


def check_perfect_play(rules: Rules, target: int, seed: int) -> None:
    """For the average, and for the target."""
    tables = tables_of(rules)
    chances = finish(tables.chances(target, [Sheet.empty(rules)], patient=True))
    for aim in (None, chances):
        turn = played(rules, seed, lambda at, aim=aim: rank(at, tables.points, aim)[0])
        points, winning = finish(review_game(turn, tables, target, patient=True)).views()
        assert not points.mistakes()
        assert not (aim and winning.mistakes())
        check_summary(points)
        check_summary(winning)


def check_champion(rules: Rules, seats: int, seed: int) -> float:
    """Returns the points that the champions spent on winning."""
    tables, dice = tables_of(rules), random.Random(seed)
    match = Match.start(rules, tuple("ABCDEF"[:seats]))
    while not match.over:
        turn = _thrown(match.turn, dice)
        move = finish(computers.choose("champion", turn.shown(), match.rivals(), tables, float))
        match = match.after(turn.play(move))
    reviews = finish(review_match(match, tables))
    assert all(review.wasted == 0 and not review.mistakes() for review in reviews)
    return sum(review.spent for review in reviews)


def check_loose_play(rules: Rules, target: int, seed: int) -> set[str]:
    """Returns the kinds of reason that were given."""
    tables, choices = tables_of(rules), random.Random(f"choices {seed}")
    turn = played(
        rules,
        seed,
        lambda at: choices.choice(rank(at, tables.points)[: choices.choice((1, 2, 4, 30))]),
    )
    kinds = set()
    for review in finish(review_game(turn, tables, target, patient=True)).views():
        check_summary(review)
        kinds |= {check_step(review, number) for number in range(len(review.decisions))}
    return kinds


def _number(shown: str) -> float:
    return float(shown.replace("\u2212", "-").rstrip("%"))


def check_summary(review: Review) -> None:
    """The sum adds up, and the first sentence says of it only what is so, in its unit."""
    view = describe_view(review)
    start, luck, choices, end = (_number(figure) for _, figure in view["sum"])
    scale, answer = 100 if review.in_chance else 1, view["answer"]
    assert abs(start + luck + choices - end) < 1e-6
    assert abs(choices + scale * review.lost) < 0.051
    assert abs(luck - scale * review.luck) < 0.21
    assert ("point" if review.in_chance else "%") not in answer + view["lesson"]["words"]
    for claim, holds in (
        ("dice gave", luck >= 0),
        ("not to blame", luck >= 0),
        ("dice took", luck < 0),
        ("dice cost", luck < choices),
        ("dice hurt", luck < choices),
        ("equally", luck == choices),
        ("less likely", choices <= -1),
        ("more than the dice", choices < luck < 0),
        ("nothing", choices == 0),
        ("You won", end == 100),
    ):
        assert holds or claim not in answer, (answer, view["sum"])
    for who, figure in re.findall(r"(dice|choices) [a-z ]*?(\d+\.\d)", answer):
        assert float(figure) == abs(luck if who == "dice" else choices), (answer, view["sum"])


def check_step(review: Review, number: int) -> str:
    decision, step = review.decisions[number], describe_step(review, number)
    verdict, text = decision.verdict, plain(step["reason"])
    words = "".join(piece for piece in step["reason"] if isinstance(piece, str))
    assert len(text.split()) <= MOST_WORDS, text
    assert len(re.findall(_FIGURE, words)) <= 2, text
    assert not re.search(r"\d\.\d|%|\. ", text), text  # one sentence, with no rival to the cost
    shown = [float(figure) for figure in re.findall(_FIGURE, step["cost"])]
    cost = shown[1] - shown[0] if review.in_chance and shown else sum(shown)
    slack = 0.1 * len(shown) * review.in_chance  # of two rounded chances
    assert abs(cost - verdict.cost(review.in_chance)) <= 0.1 + slack
    assert cost >= 1 - slack or not step["mark"]
    if decision.mistake:
        ranking = describe_ranking(review, number)
        (mine,) = (move for move in ranking["moves"] if move["played"])
        assert abs(_number(mine["cost"]) + cost) < 0.11 + slack
        assert (
            review.in_chance
            or abs(sum(_number(p["figure"]) for p in ranking["parts"]) - cost) < 1e-6
        )
    elif cost >= 1 + slack:
        assert text.startswith("It gives up points"), text
    return _check_claim(verdict, review.in_chance)


def _endings(position: Position, move: Move) -> Iterator[tuple[int, ...]]:
    """Every roll that the move can lead to."""
    kept = position.dice if move.keep is None else move.keep
    return (kept + more for more in combinations_with_replacement(range(1, 7), 5 - len(kept)))


def _check_claim(verdict: Verdict, in_chance: bool) -> str:
    """What a reason says of the sheet is so, and what it calls sure holds for every roll."""
    reason, position, best = verdict.reason(in_chance), verdict.position, verdict.best_by(in_chance)
    slots, sheet, text = reason.slots, position.sheet, str(reason)
    kind = "extra bonus" if "count" in slots else KINDS[reason.template]
    boxes = {box.label: box for box in sheet.rules.boxes}
    box, other = boxes.get(str(slots.get("box"))), boxes.get(str(slots.get("other_box")))
    if box is None or other is None:
        return kind
    assert sheet.boxes[box.id] is None
    assert (sheet.boxes[other.id] is None) == (kind not in ("open and filled", "filled")), text
    if "{points}" in reason.template:
        assert (best.box, slots["points"]) == (box.id, position.pays()[box.id]), text
    if "{other_points}" in reason.template:
        assert slots["other_points"] == position.pays()[other.id], text
    if kind in _SURE_OF_BOX + _SURE_OF_OTHER:
        sure = box if kind in _SURE_OF_BOX else other
        least = position.pays()[sure.id] if kind.startswith("free") else 1
        assert all(sure.pays(dice) >= least for dice in _endings(position, best)), text
    if kind in ("earns bonus", "raises bonus"):
        assert position.take(box.id).bonus_points > sheet.bonus_points, text
    if kind == "last hope":
        assert tables_of(sheet.rules).win_chance(position.take(other.id), verdict.target) == 0, text
    if kind == "wins now":
        assert position.take(box.id).total >= (verdict.target or 0), text
    if kind in ("earns bonus with", "would earn bonus"):
        upper, needed = box if kind == "earns bonus with" else other, slots["needed_dice"]
        assert isinstance(needed, tuple)
        pay = min(upper.pays(dice) for dice in _endings(position, Move(keep=needed)))
        assert sheet.rules.bonus_at(sheet.upper_total + pay) > sheet.bonus_points, text
    return kind
