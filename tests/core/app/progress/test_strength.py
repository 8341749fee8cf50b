import json
import random

import pytest

import five_dice
from five_dice.core.app.progress.strength import costliest_habits, strength
from five_dice.core.app.stored.past_matches import dump_match, match_key
from five_dice.core.coach.lessons import lesson_of
from five_dice.core.coach.solved import Chances
from five_dice.core.game.match import Match
from five_dice.core.records import write_record
from five_dice.core.review.habits import habit_label
from five_dice.core.rulebook.fingerprint import fingerprint
from five_dice.solver.tables import Tables
from tests.core.app.progress.device import Device
from tests.core.review.test_game_review import sample
from tests.games import fair_game, play, random_game, record_text, small_rules


def test_strength_is_the_best_mean_less_the_points_lost(strategy):
    device, games = Device(), [fair_game(strategy, seed) for seed in range(3)]
    for game in games:
        device.summarise(device.finish(game))
    reviews = [five_dice.review(game) for game in games]
    view = device.view()
    average = round(strategy.expected_total - sum(review.lost for review in reviews) / 3)
    assert view["standing"]["strength"]["headline"] == f"Your strength is {average}"

    costs = {}
    for decision in [decision for review in reviews for decision in review.mistakes()]:
        costs[decision.habit] = costs.get(decision.habit, 0) + decision.lost / 3
    costs.pop(None, None)
    worst = sorted(costs, key=costs.get, reverse=True)[:5]
    link = f"learn.html?set={fingerprint(strategy.rules)}#"
    assert [(h["label"], h["cost"], h["lesson"]) for h in view["standing"]["habits"]] == [
        (habit_label(h), f"Costs {costs[h]:.1f} points a game", link + h) for h in worst
    ]
    assert view["standing"]["habits"][0]["taught_in"] == f"Lesson: {lesson_of(worst[0]).title}"


def test_a_game_counts_the_same_whatever_its_target():
    rules = small_rules(0)
    best = five_dice.solve(rules)
    target = round(best.expected_total) + 10
    games = (play(lambda at: best.advise(at, target=target)[0], seed, rules) for seed in range(40))
    game = next(game for game in games if five_dice.review(game).lost > 1)
    device = Device(rules=rules)
    device.summarise(device.finish(game, target))
    (listed,) = device.view()["games"]
    assert listed["lost"] == pytest.approx(five_dice.review(game).lost, abs=0.001)


def test_the_margin_covers_the_true_strength_19_times_in_20():
    pick = random.Random(0)
    covered = 0
    for _ in range(1000):
        wasted = [pick.gauss(100, 40) for _ in range(pick.choice([5, 10, 30]))]
        shown = strength(300, wasted)
        margin = int(shown["margin"].split()[3].rstrip(","))
        covered += abs(int(shown["headline"].split()[3]) - 200) <= margin
    assert 930 <= covered <= 970


@pytest.mark.parametrize(
    ("wasted", "trend"),
    [
        ([30] * 5, "A trend shows after 6 games."),
        ([40, 42, 41, 20, 22, 21], "Improving: your strength rose by 20 in your last 3 games."),
        ([20, 22, 21, 40, 42, 41], "Slipping: your strength fell by 20 in your last 3 games."),
        ([10, 50, 30, 5, 45, 25], "No clear trend."),
        ([30] * 100, "No clear trend."),
    ],
)
def test_a_trend_is_claimed_only_beyond_chance(wasted, trend):
    assert strength(245.9, wasted)["trend"].startswith(trend)


def test_a_few_games_have_no_margin():
    assert strength(245.9, [10, 96])["margin"] == "From 2 games, so it may be far off."


def test_strength_follows_the_last_fifty_games():
    shown = strength(245.9, [100] * 30 + [20] * 50)
    assert shown["headline"] == "Your strength is 226"
    assert "your last 50 games" in shown["margin"]


def test_no_habit_is_listed_that_costs_under_half_a_point_a_game():
    summaries = [{"habits": {"stray-die": 1.9, "two-pairs": 2}}] + [{"habits": {}}] * 3
    costs = [(habit["label"], habit["cost"]) for habit in costliest_habits(summaries, "")]
    assert costs == [(habit_label("two-pairs"), "Costs 0.5 points a game")]


def test_perfect_play_for_a_target_leaves_no_habit_and_nothing_to_practise(monkeypatch):
    def late_rounds(tables, target, sheets, patient):
        yield from ()
        return Chances(lambda sheet: tables.win_chance(sheet, target), target, 4)

    monkeypatch.setattr(Tables, "chances", late_rounds)  # as on the page
    device = Device()
    device.bring_in(sample("perfect-for-320"))
    for key in device.view()["unreviewed"]:
        device.summarise(key)
    summaries = [json.loads(text)["summary"] for text in device.items.values() if "record" in text]
    assert [(summary["habits"], summary["mistakes"]) for summary in summaries] == [({}, [])] * 6


@pytest.mark.parametrize(("computers", "counts"), [((None, "strong"), True), ((None, None), False)])
def test_a_match_of_one_person_among_computers_counts(computers, counts):
    games, names = [random_game(1), random_game(2)], ("Ana", "Strong" if counts else "Ben")
    record = write_record.match(Match(names, tuple(game.turn for game in games)), "")
    players = [
        {"name": name, "computer": computer, "total": game.total, "known": True}
        for name, computer, game in zip(names, computers, games, strict=True)
    ]
    match = {"id": "a", "played": "2026-12-25T18:30:00.000Z", "rules": "Five Dice"}
    match |= {"real_dice": False, "players": players, "record": record}
    device = Device({match_key("a"): dump_match(match)})
    assert device.view()["unreviewed"] == [match_key("a")] * counts
    if counts:
        device.summarise(match_key("a"))
        view, review = device.view(), five_dice.review_match(record)[0]
        assert (view["unreviewed"], view["games"]) == ([], [])
        assert view["standing"]["lost"] == [pytest.approx(review.lost, abs=0.001)]
        assert view["standing"]["strength"]
        summary = json.loads(device.items[match_key("a")])["summary"]
        assert summary["mistakes"][0]["position"] == review.mistakes()[0].position.text
        assert Device(device.items, "yatzy").view()["standing"]["strength"] is None


def test_each_rule_set_has_its_own_progress():
    device, house = Device(), small_rules(1)
    games = [random_game(1), random_game(1, "classic"), random_game(2, "classic")]
    for game in [*games, random_game(1, house)]:
        device.finish(game, 170)
    view = device.view()
    sets = [(known["name"], known["games"]) for known in view["rule_sets"]]
    assert sets == [("Classic", 2), ("Five Dice", 1), ("House rules", 1)]
    assert [game["outcome"] for game in view["games"]] == ["Lost, Easy"]
    assert device.view(fingerprint(house))["games"][0]["outcome"] == "Lost, target 170"
    assert device.view("unknown")["shown"] == view["shown"]


@pytest.mark.parametrize(
    "change", [{"total": 1.0}, {"total": 10**400}, {"target": -(10**400)}, {"record": 5}]
)
def test_a_damaged_game_costs_no_other(change):
    device = Device()
    key = device.finish(random_game(1))
    fields = json.loads(device.items[key])
    device.keep(json.dumps(fields | change))
    assert (len(device.view()["games"]), device.view()["damaged"]) == (1, 1)
    assert device.export()["said"] == "Exported: 1 game. Could not read 1 game."


@pytest.mark.parametrize(
    "change", [{"lost": 10**400}, {"mean": None}, {"habits": {"x": "1"}}, {"version": 1}]
)
def test_a_damaged_summary_is_worked_out_again(change):
    device = Device()
    key = device.finish(random_game(1))
    summary = {"mean": 245.9, "lost": 1, "habits": {}, "mistakes": [], "version": 2}
    device.storage.texts[key] = json.dumps(
        json.loads(device.items[key]) | {"summary": summary | change}
    )
    (game,) = device.view()["games"]
    assert (device.view()["unreviewed"], game["record"]) == ([key], record_text(random_game(1)))
