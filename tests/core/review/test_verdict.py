import pytest

import five_dice
from five_dice.core.coach.solved import Chances
from five_dice.core.game.position import Move
from five_dice.core.review.steps import cost_text
from five_dice.core.review.verdict import MARKED_FROM, Verdict
from tests.core.review.careless import careless_game
from tests.core.review.checks import tables_of
from tests.games import small_rules

# 215 points, with Chance and Five of a kind to go.
ELEVEN_ROUNDS = """format 1
11123 ones\n22213 twos\n33312 threes\n44412 fours\n55512 fives\n66612 sixes
44455 three of a kind\n12346 four of a kind\n22333 full house\n12344 small run\n12345 large run
"""


@pytest.mark.parametrize(("seed", "target"), [(None, 170), (None, 250), (1, 60), (2, 40), (3, 75)])
def test_verdicts_follow_from_the_advice_for_each_aim(seed, target):
    rules = five_dice.load_rules() if seed is None else small_rules(seed)
    strategy, tables, kinds = five_dice.solve(rules), tables_of(rules), set()
    chances = Chances(lambda sheet: tables.win_chance(sheet, target), target)
    for position, move in [step for n in range(8) for step in careless_game(rules, n).log]:
        verdict = Verdict(position, move, tables, chances)
        ranked, richest = strategy.advise(position, target=target), strategy.advise(position)[0]
        place = ranked.index(move)
        played, measure = ranked[place], max(a.expected_total for a in ranked[: place + 1])
        assert (verdict.best, verdict.best_for_target) == (richest, ranked[0])
        assert verdict.lost == pytest.approx(richest.value - played.expected_total)
        assert verdict.spent == pytest.approx(richest.value - measure)
        assert verdict.chance_lost == pytest.approx(played.loss, abs=1.1e-6)
        assert verdict.mistake == (measure - played.expected_total >= MARKED_FROM)
        assert verdict.missed == (100 * played.loss >= MARKED_FROM)
        kinds.add((verdict.mistake, verdict.missed))
    assert len(kinds) >= (2 if seed else 3)


def last_decision(text, target=250, in_chance=False):
    record = f"target: {target}\n{ELEVEN_ROUNDS}22213 keep 222, 22266 {text}"
    return five_dice.review(record, target if in_chance else None).decisions[-1]


def test_points_given_up_for_the_target_are_no_mistake_and_say_why():
    decision = five_dice.review(f"target: 250\n{ELEVEN_ROUNDS}11256 keep 11").decisions[-1]
    assert (decision.mistake, decision.best.keep) == (False, (5, 6))
    assert decision.verdict.spent == decision.lost > 1
    assert decision.reason() == "It gives up points on average, but reaches 250 more often."


def test_the_best_move_for_points_may_miss_a_chance():
    assert not last_decision("keep 66").mistake
    decision = last_decision("keep 66", in_chance=True)
    assert (decision.mistake, decision.best.keep) == (True, (2, 2, 2))
    assert decision.habit == "points-over-gamble"
    assert decision.reason().endswith("so gamble on Five of a kind.")
    assert sum(decision.parts.values()) < 0


@pytest.mark.parametrize("target", [100, 400])
def test_in_a_game_that_is_decided_the_points_still_count(target):
    decision = last_decision("keep none", target)
    assert (decision.mistake, decision.chance_lost, decision.best.keep) == (True, 0, (6, 6))
    assert not last_decision("keep none", target, in_chance=True).mistake


def test_four_ones_in_ones_is_no_mistake_whatever_the_target():
    review = five_dice.review("target: 250\n11136 keep 111, 11146 keep 111, 11116 ones")
    assert review.mistakes() == []


@pytest.mark.parametrize(
    ("line", "cost", "mistake"),
    [
        ("12344 keep 44", "Best move", False),
        ("11246 keep 6", "As good as the best", False),
        ("12344 keep 1234", "Costs 0.8 points", False),
        ("11666 full house", "Costs 8.2 points", True),
    ],
)
def test_a_mistake_wastes_a_point(line, cost, mistake):
    (decision,) = five_dice.review(line).decisions
    assert (cost_text(decision.verdict, False), decision.mistake) == (cost, mistake)


def test_standing_pat_costs_the_throw_that_it_spends(strategy):
    (decision,) = five_dice.review("target: 210\n11235 keep all").decisions
    with_two, with_one = (strategy.advise("11235", left, target=210)[0].value for left in (2, 1))
    assert decision.move == Move(keep=[1, 1, 2, 3, 5])
    assert decision.chance_lost == pytest.approx(with_two - with_one)
    assert decision.reason() == "Holding all five dice spends a roll for nothing."
