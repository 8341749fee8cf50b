import statistics
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import five_dice
from five_dice.core.app.progress.game_summary import summary_of
from five_dice.core.coach.lesson_player import lesson_move
from five_dice.core.coach.solved import Chances
from five_dice.core.coach.work import finish
from five_dice.core.review.game_review import Review, review_game
from five_dice.core.review.report import describe_view
from five_dice.core.review.steps import describe_ranking, describe_step
from five_dice.library.rule_sets import BUILT_IN, RULE_SETS
from tests.core.review.careless import careless_game
from tests.core.review.checks import (
    check_perfect_play,
    check_step,
    check_summary,
    played,
    tables_of,
)
from tests.games import fair_game, play, random_game, record_text, small_rules


def sample(name):
    return (Path(__file__).with_name("games") / f"{name}.txt").read_text()


def shown_figures(review):
    return [float(figure.replace("\u2212", "-")) for _, figure in describe_view(review)["sum"]]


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


@pytest.mark.parametrize("seed", [None, *range(6)])
@pytest.mark.parametrize("target", [None, 1, 45, 5000])
def test_any_rules_and_any_target_give_a_whole_review(seed, target):
    rules = RULE_SETS.from_text(ONE_BOX) if seed is None else small_rules(seed)
    turn = careless_game(rules, 1)
    views = finish(review_game(turn, tables_of(rules), target, patient=True)).views()
    assert [view.unit for view in views] == ["points", "chance"][: 2 if target else 1]
    for review in views:
        check_summary(review)
        for number in range(len(turn.log)):
            check_step(review, number)


@pytest.mark.parametrize(("rules", "target"), [(None, 170), (None, 250), (None, 320), (1, 60)])
def test_perfect_play_for_either_aim_has_no_mistake(rules, target):
    for seed in range(5):
        check_perfect_play(small_rules(rules) if rules else five_dice.load_rules(), target, seed)


@pytest.mark.parametrize(
    ("name", "in_points", "in_wins"),
    [
        ("dice-blamed", "The choices cost 69.3 points", "The dice hurt your chance more"),
        ("choices-blamed", "The dice cost 51.8 points", "Your choices hurt your chance more"),
        ("dice-praised", "The choices cost 63.9 points", "You won, though"),
    ],
)
def test_where_points_and_wins_disagree_each_view_agrees_with_its_own_sum(name, in_points, in_wins):
    views = five_dice.review(sample(name)).views()
    for view, start in zip(views, (in_points, in_wins), strict=True):
        assert describe_view(view)["answer"].startswith(start)
        check_summary(view)


def test_a_game_that_is_all_but_won_is_not_called_certain():
    winning = five_dice.review(sample("all-but-won"), 170)
    shown = {
        (decision.position.sheet.total >= 170 or move["value"] != "100%")
        for number, decision in enumerate(winning.decisions[:20])
        for move in describe_ranking(winning, number)["moves"]
    }
    assert shown == {True}
    assert describe_view(five_dice.review("66666 sixes", 20))["sum"][0][1] == "99.9%"


def test_a_game_with_no_move_yet_has_a_view():
    view = describe_view(five_dice.review("target: 210\n12344"))
    assert (view["answer"], view["chart"]["steps"]) == ("No move has been made yet.", [])


def judged_from(first_round, known=()):
    rules = five_dice.load_rules()
    tables = tables_of(rules)
    review = Review(
        tables, Chances(lambda sheet: tables.win_chance(sheet, 210), 210, first_round, True)
    )
    finish(review.walk(careless_game(rules, 4), known))
    return review


def test_a_round_whose_chances_are_not_known_shows_its_best_move_and_is_marked_nowhere():
    points, winning = judged_from(6).views()
    early = [n for n, d in enumerate(points.decisions) if d.position.sheet.round < 6]
    costly = [describe_step(points, n) for n in early if points.decisions[n].lost > 1]
    assert costly
    assert all(step["best"] and step["cost"].startswith("Costs") for step in costly)
    for review in (points, winning):
        view = describe_view(review)
        assert min(view["marked"]) > early[-1]
        assert view["note"].startswith("Moves before round 6 are not judged")
        check_summary(review)
    assert view["sum"][0][0] == "Chance to win in round 6"
    assert view["chart"]["steps"][0]["round"] == 6
    assert len(judged_from(14).views()) == 1


def test_earlier_verdicts_are_used_again_only_where_they_still_hold():
    partly = [decision.verdict for decision in judged_from(6).decisions]
    again = judged_from(1, partly)
    assert describe_view(again) == describe_view(judged_from(1))
    assert [d.verdict in partly for d in again.decisions] == [v.judged for v in partly]


def test_the_lesson_of_a_game_is_the_one_that_cost_most_in_all(strategy):
    for seed in range(6):
        review, costs = five_dice.review(record_text(fair_game(strategy, seed), 210)), {}
        view = describe_view(review)
        for number in view["marked"]:
            link = describe_step(review, number)["lesson"]
            costs.setdefault(link["title"] if link else number, []).append(number)
        totals = {sum(review.decisions[n].lost for n in some): some for some in costs.values()}
        assert view["lesson"]["number"] == totals[max(totals)][0]
        assert f"{max(totals):.1f} points" in view["lesson"]["words"]


def test_no_mistake_is_sent_to_a_lesson_that_teaches_it():
    rules, exceptions = five_dice.load_rules(), 0
    for seed in range(4):
        review = finish(review_game(played(rules, seed, lesson_move), tables_of(rules)))
        view = describe_view(review)
        exceptions += sum(decision.habit is not None for decision in review.mistakes())
        steps = [describe_step(review, number) for number in view["marked"]]
        assert all(step["exception"] and not step["lesson"] for step in steps)
        assert (view["lesson"]["link"], summary_of(review)["habits"]) == (None, {})
    assert exceptions


def test_a_games_lesson_says_what_went_wrong_in_the_move_that_it_shows():
    review = five_dice.review("target: 210\n35355 full house")
    points, winning = (describe_view(view)["lesson"] for view in review.views())
    assert points["habit"] == "Round 1: Taking a full house at once."
    mistake = review.decisions[0].verdict
    before, after = 100 * mistake.best_chance, 100 * mistake.chance
    assert winning["words"].endswith(f"chance to win from {before:.1f}% to {after:.1f}%.")
