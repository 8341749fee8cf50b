import itertools
import re
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

import five_dice
from five_dice.core.coach.solved import Chances
from five_dice.core.coach.work import finish
from five_dice.core.review.answers import answer, headline, method
from five_dice.core.review.game_review import Review, review_game
from five_dice.core.review.report import report
from five_dice.core.review.size import grade_of
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from tests.core.review.careless import careless_game, tables_of
from tests.core.review.test_verdict import ELEVEN_ROUNDS
from tests.games import fair_game, play, random_game, record_text, small_rules


def shown_figures(review):
    return [float(figure.replace("\u2212", "-")) for _, figure in headline(review)["parts"]]


@given(st.integers(0, 10**6), st.sampled_from(BUILT_IN))
def test_luck_and_losses_are_what_advice_says_and_add_up(seed, rules):
    game, strategy = random_game(seed, rules), five_dice.solve(rules)
    review, before = five_dice.review(game), strategy.expected_total
    for decision in review.decisions:
        ranked = strategy.advise(decision.position)
        played = ranked[ranked.index(decision.move)]
        assert (decision.luck, decision.lost) == pytest.approx(
            (ranked[0].value - before, played.loss)
        )
        before = played.value
    assert review.start + review.luck - review.lost == pytest.approx(game.total)
    shown = shown_figures(review)
    assert sum(shown[:-1]) == pytest.approx(shown[-1]) == game.total
    assert shown[1] == pytest.approx(review.luck, abs=0.11)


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
        assert (review.unit, review.start, review.end) == (
            "chance",
            strategy.win_chance(target),
            end,
        )
        assert review.start + sum(d.luck - d.lost for d in review.decisions) == pytest.approx(end)


ONE_BOX = 'throws = 1\n[boxes]\nany = { pattern = "anything", pay = "all dice" }'


@pytest.mark.parametrize("seed", [None, *range(10)])
@pytest.mark.parametrize("target", [None, 1, 45, 5000])
def test_any_rules_and_any_target_give_a_whole_report(seed, target):
    rules = RULE_SETS.from_text(ONE_BOX) if seed is None else small_rules(seed)
    turn = careless_game(rules, 1)
    review = finish(review_game(turn, tables_of(rules), target, patient=True))
    view = report(review, len(review.decisions))
    assert view["answer"]
    assert len(view["cards"]) == len(review.mistakes())
    assert all(decision.reason().endswith(".") for decision in review.decisions)
    assert sum(shown_figures(review)[:-1]) == pytest.approx(turn.sheet.total)


def test_a_game_with_no_move_yet_has_a_report():
    view = report(five_dice.review("target: 210\n12344"))
    assert (view["answer"], view["charts"]) == ("No move has been made yet.", [])


def judged_from(first_round, known=()):
    rules = five_dice.load_rules()
    tables = tables_of(rules)
    review = Review(
        tables, Chances(lambda sheet: tables.win_chance(sheet, 210), 210, first_round, True)
    )
    finish(review.walk(careless_game(rules, 4), known))
    return review


def test_rounds_that_the_chances_do_not_cover_get_points_but_no_verdict():
    review = judged_from(6)
    early = [d for d in review.decisions if d.position.sheet.round < 6]
    assert not any(d.mistake or d.chance_lost is not None or d.verdict.spent for d in early)
    view = report(review)
    assert {review.decisions[n] for n in view["not_judged"]} == {d for d in early if d.lost >= 0.1}
    assert view["decisions"][view["not_judged"][0]]["cost"].endswith("points given up")
    given_up = dict(view["headline"]["parts"])["Choices before round 6"]
    assert float(given_up[1:]) == pytest.approx(sum(d.lost for d in early), abs=0.05)
    assert method(review).startswith("Rounds 6 to 13 are judged by the chance of reaching 210,")
    assert view["can_go_further"]
    assert view["charts"][0]["steps"][0]["round"] == 6


def test_earlier_verdicts_are_used_again_only_where_they_still_hold():
    partly = [decision.verdict for decision in judged_from(6).decisions]
    again = judged_from(1, partly)
    assert report(again) == report(judged_from(1))
    assert [d.verdict in partly for d in again.decisions] == [v.judged for v in partly]


def test_a_sliver_of_chance_does_not_outrank_a_large_loss():
    review = five_dice.review(f"target: 250\n{ELEVEN_ROUNDS}22213 keep 222, 22266 keep 66")
    first, sliver = review.mistakes()[0], review.decisions[-1]
    assert sliver.mistake
    assert first.verdict.size > 100 * sliver.chance_lost


def test_the_costliest_first_is_the_order_of_the_costs_shown(strategy):
    for seed in range(10):
        view = report(five_dice.review(record_text(fair_game(strategy, seed), 210)))
        shown = []
        for number in view["mistakes"]:
            cost = view["decisions"][number]["cost"]
            points = re.search(r"([\d.]+) points", cost)
            wins = re.search(r"(\d+) wins? in (100|1,000)", cost)
            in_wins = int(wins[1]) / (1 if wins[2] == "100" else 10) if wins else 0
            assert not points or float(points[1]) / 4 > in_wins
            shown.append(float(points[1]) / 4 if points else in_wins)
            assert view["decisions"][number]["grade"] == grade_of(shown[-1])
        assert shown == sorted(shown, reverse=True)


def test_points_well_spent_add_up_or_say_why_not():
    rules, notes = five_dice.load_rules(), []
    for seed in range(12):
        review = five_dice.review(record_text(careless_game(rules, seed), 210))
        view = report(review)
        listed = sum(review.decisions[n].verdict.spent for n in view["spent"])
        if listed and review.spent - listed > 0.1:
            notes.append(view["rest_of_spent"])
            assert f"{listed:.1f} of the {view['headline']['parts'][-2][1][1:]}" in notes[-1]
    assert notes


def test_a_sure_win_let_go_is_named():
    text = "target: 235\n" + ELEVEN_ROUNDS
    text += "44466 keep 66, 66111 keep 66, 66111 chance\n12346 five of a kind"
    assert answer(five_dice.review(text)) == (
        "Your choices cost you the game: you let a sure win go in round 12."
    )


def test_the_answer_blames_choices_only_where_they_lost_chance(strategy):
    answers = set()
    for seed in range(24):
        perfect = play(lambda at: strategy.advise(at, target=250)[0], seed)
        review = five_dice.review(record_text(perfect, 250))
        assert answer(review) == (
            "You won without a mistake."
            if perfect.total >= 250
            else "The dice cost you this game, not your choices."
            if review.luck < 0
            else "Your choices are not to blame. The dice were fine, but 250 needed more luck."
        )
        review = five_dice.review(record_text(fair_game(strategy, seed), 210))
        text, dice_took = answer(review), review.start_chance - review.chance_lost
        if "probably cost" in text:
            assert review.total < 210
            assert review.chance_lost >= dice_took
        if text.startswith("The dice cost"):
            assert review.total < 210
            assert review.chance_lost < dice_took
        if "probably cost" in text:
            assert ("The dice were fine" in text) == (review.luck >= 0)
        answers.add(text[:16])
    assert len(answers) >= 3


def test_with_rounds_not_judged_the_answer_claims_nothing_about_them():
    rules = five_dice.load_rules()
    tables, blamed = tables_of(rules), set()
    for seed in range(20):
        review = Review(tables, Chances(lambda sheet: tables.win_chance(sheet, 210), 210, 6))
        finish(review.walk(careless_game(rules, seed)))
        text = answer(review)
        assert (
            text.startswith(("From round 6 on,", "By round 6,", "You won,")) or "sure win" in text
        )
        assert "than the dice did" not in text or review.luck < 0
        if "hurt you more" in text:
            judged = [d.verdict for d in review.decisions if d.verdict.judged]
            dice_took = sum(a.chance - b.best_chance for a, b in itertools.pairwise(judged))
            assert ("choices hurt" in text) == (review.chance_lost > dice_took)
            blamed.add("choices hurt" in text)
    assert blamed == {True, False}
    assert answer(judged_from(14)) == ""
