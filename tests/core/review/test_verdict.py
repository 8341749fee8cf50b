import pytest

import five_dice
from five_dice.core.coach.solved import Chances
from five_dice.core.game.position import Move
from five_dice.core.review.cards import cost_text, wins_text
from five_dice.core.review.verdict import Verdict
from tests.core.review.careless import careless_game, tables_of
from tests.games import play, record_text, small_rules

# 215 points, with Chance and Five of a kind to go.
ELEVEN_ROUNDS = """11123 ones\n22213 twos\n33312 threes\n44412 fours\n55512 fives\n66612 sixes
44455 three of a kind\n12346 four of a kind\n22333 full house\n12344 small run\n12345 large run
"""


def decisions_with_advice(rules, target, seeds):
    strategy, tables = five_dice.solve(rules), tables_of(rules)
    chances = Chances(lambda sheet: tables.win_chance(sheet, target), target)
    for seed in seeds:
        for position, move in careless_game(rules, seed).log:
            yield Verdict(position, move, tables, chances), strategy.advise(position, target=target)


@pytest.mark.parametrize(("seed", "target"), [(None, 170), (None, 250), (1, 60), (2, 40), (3, 75)])
def test_verdicts_follow_from_the_advice_for_the_target(seed, target):
    rules = five_dice.load_rules() if seed is None else small_rules(seed)
    kinds = set()
    for verdict, ranked in decisions_with_advice(rules, target, range(12)):
        place = ranked.index(verdict.move)
        played, most = ranked[place], max(advice.expected_total for advice in ranked)
        measure = max(ranked[: place + 1], key=lambda advice: advice.expected_total)
        wasted = measure.expected_total - played.expected_total
        assert verdict.lost == pytest.approx(most - played.expected_total)
        assert verdict.spent == pytest.approx(most - measure.expected_total)
        assert verdict.chance_lost == pytest.approx(played.loss, abs=1.1e-6)
        in_chance = verdict.chance_lost >= 0.001
        assert verdict.mistake == (in_chance or wasted >= 0.1)
        assert verdict.best == (ranked[0] if in_chance else measure)
        kinds.add((verdict.mistake, in_chance))
    assert len(kinds) == 3


@pytest.mark.parametrize("target", [170, 210, 250, 320])
def test_perfect_play_for_a_target_makes_no_mistake(strategy, target):
    spent = 0
    for seed in range(12):
        game = play(lambda at: strategy.advise(at, target=target)[0], seed)
        review = five_dice.review(record_text(game, target))
        assert (review.mistakes(), review.wasted) == ([], 0)
        spent += review.spent
    assert spent > 10


def last_decision(text, target=250):
    return five_dice.review(
        f"target: {target}\n{ELEVEN_ROUNDS}22213 keep 222, 22266 {text}"
    ).decisions[-1]


def test_points_given_up_for_the_target_are_no_mistake():
    decision = last_decision("keep 222")
    assert not decision.mistake
    assert decision.verdict.spent == decision.lost > 0.1
    assert cost_text(decision.verdict).endswith("points traded for a better chance")
    assert decision.reason().endswith("but gambles on Five of a kind.")


def test_throwing_away_the_chance_is_a_mistake_whatever_it_scores():
    decision = last_decision("keep 66")
    assert (decision.lost, decision.mistake, decision.best.keep) == (0, True, (2, 2, 2))
    assert sum(decision.parts.values()) < 0


@pytest.mark.parametrize("target", [100, 400])
def test_in_a_game_that_is_decided_the_points_still_count(target):
    decision = last_decision("keep none", target)
    assert (decision.mistake, decision.chance_lost, decision.best.keep) == (True, 0, (6, 6))
    assert decision.verdict.wasted == decision.lost


def test_a_near_tie_is_no_mistake():
    (decision,) = five_dice.review("11246 keep 6").decisions
    assert (round(decision.lost, 3), decision.mistake) == (0.007, False)
    assert cost_text(decision.verdict) == "As good as the best"


def test_standing_pat_costs_the_throw_that_it_spends(strategy):
    (decision,) = five_dice.review("target: 210\n11235 keep all").decisions
    with_two, with_one = (strategy.advise("11235", left, target=210)[0].value for left in (2, 1))
    assert decision.move == Move(keep=[1, 1, 2, 3, 5])
    assert decision.chance_lost == pytest.approx(with_two - with_one)


@pytest.mark.parametrize(
    ("line", "grade"),
    [("12344 keep 1234", "slip"), ("55521 three of a kind", "blunder"),
     ("33346 keep 333, 33346 keep 333, 33346 three of a kind", "mistake"), ("12344 keep 44", "")],
)  # fmt: skip
def test_mistakes_are_graded_by_size(line, grade):
    assert five_dice.review(line).decisions[-1].verdict.grade == grade


def test_a_loss_of_chance_is_told_in_wins():
    texts = [wins_text(chance) for chance in (0.001, 0.0094, 0.0096, 0.684)]
    assert texts == ["1 win in 1,000", "9 wins in 1,000", "1 win in 100", "68 wins in 100"]
