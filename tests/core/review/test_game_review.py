import re
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

import five_dice
from five_dice.core.review.report import report
from five_dice.library.rule_sets import BUILT_IN, house_text
from tests.games import fair_game, play, random_game, record_text, small_rules

# 215 points, with Chance and Five of a kind to go.
ELEVEN_ROUNDS = """11123 ones\n22213 twos\n33312 threes\n44412 fours\n55512 fives\n66612 sixes
44455 three of a kind\n12346 four of a kind\n22333 full house\n12344 small run\n12345 large run
"""


@given(st.integers(0, 10**6), st.sampled_from(BUILT_IN))
def test_the_parts_add_up(seed, rules):
    game = random_game(seed, rules)
    review = five_dice.review(record_text(game, 120))
    luck, lost = (sum(getattr(d, part) for d in review.decisions) for part in ("luck", "lost"))
    assert five_dice.solve(rules).expected_total + luck - lost == pytest.approx(game.total)
    assert (review.luck, review.lost, review.end) == pytest.approx((luck, lost, game.total))
    shown = [float(v.replace("\u2212", "-")) for _, v in report(review)["headline"]["parts"]]
    assert sum(shown[:-1]) == pytest.approx(shown[-1]) == game.total


def test_each_loss_is_what_advice_says(strategy):
    for decision in five_dice.review(random_game(3)).decisions:
        ranked = strategy.advise(decision.position)
        assert decision.lost == pytest.approx(ranked[ranked.index(decision.move)].loss)
        assert decision.mistake == (decision.lost >= 0.1)


def test_best_play_loses_nothing_and_luck_averages_zero(strategy):
    games = [play(lambda at: strategy.advise(at)[0], seed) for seed in range(60)]
    games += [random_game(seed) for seed in range(60, 120)]
    reviews = [five_dice.review(game) for game in games]
    assert all(review.lost == 0 and not review.mistakes() for review in reviews[:60])
    lucks = [review.luck for review in reviews]
    assert abs(statistics.mean(lucks)) < 3 * statistics.stdev(lucks) / len(lucks) ** 0.5


def test_in_chance_the_parts_add_up_to_won_or_lost(strategy):
    game = fair_game(strategy, 1)
    for target, end in ((game.total, 1), (game.total + 1, 0)):
        review = five_dice.review(game, target)
        assert (review.start, review.end) == (strategy.win_chance(target), end)
        assert review.start + sum(d.luck - d.lost for d in review.decisions) == pytest.approx(end)


@pytest.mark.parametrize("seed", range(6))
def test_the_endgame_agrees_with_the_solvers_chances(seed):
    rules = small_rules(seed)
    solved, game = five_dice.solve(rules), random_game(seed, rules)
    header = "".join(f"rule: {line}\n" for line in house_text(rules).splitlines())
    for target in range(game.total - 10, game.total + 60, 7):
        review = five_dice.review(header + record_text(game, max(target, 1)))
        for decision in review.decisions:
            if decision.position.sheet.rounds_left <= 2:
                ranked = solved.advise(decision.position, target=review.target)
                chance = ranked[ranked.index(decision.move)].value
                assert decision.verdict.chance == pytest.approx(chance, abs=2e-6)


def last_decision(text):
    review = five_dice.review("target: 250\n" + ELEVEN_ROUNDS + "22213 keep 222, 22266 " + text)
    return review, review.decisions[-1]


def test_points_given_up_for_the_target_are_no_mistake():
    review, decision = last_decision("keep 222")
    assert not decision.mistake
    assert decision.verdict.spent == pytest.approx(decision.lost) == review.spent
    assert decision.lost > 0.1
    assert [card["yours"] for card in report(review)["spent"]] == ["Keep 2 2 2"]
    assert "Five of a kind (2.8% to make it, 50 points)" in decision.reason()
    assert "on the target" in report(review)["headline"]["text"]


def test_throwing_away_the_chance_is_a_mistake_whatever_it_scores():
    review, decision = last_decision("keep 66")
    assert (decision.lost, decision.mistake, decision.best.keep) == (0, True, (2, 2, 2))
    assert decision in review.mistakes()


def test_a_sliver_of_chance_does_not_outrank_a_large_loss():
    review, decision = last_decision("keep 66")
    first = review.mistakes()[0]
    assert first is not decision
    assert first.lost > 100 * decision.verdict.chance_lost


def test_a_near_tie_is_no_mistake():
    (decision,) = five_dice.review("11246 keep 6").decisions
    assert (round(decision.lost, 3), decision.mistake) == (0.007, False)


def test_reasons_hold_the_odds_of_the_pattern():
    rounds = ELEVEN_ROUNDS.replace("12345 large run", "12345 chance\n12345 five of a kind")
    reason = five_dice.review(rounds + "23455 keep 2345").decisions[-1].reason()
    assert "Large run (55.6% to make it, 40 points)" in reason
    reason = five_dice.review("22335 keep 2233").decisions[0].reason()
    assert "Full house (55.6% to make it, 25 points)" in reason
    assert "for three or more, the pace for the bonus" in reason


def test_reasons_for_two_boxes_account_for_the_loss():
    (decision,) = five_dice.review("66665 keep all, 66665 keep all, 66665 chance").decisions[2:]
    score, later, best_score, bonus, best_later = map(
        float, re.findall(r"(?:scores|worth|gains) ([\d.]+)", decision.reason())
    )
    assert (best_score + bonus - best_later) - (score - later) == pytest.approx(
        decision.lost, abs=0.15
    )
