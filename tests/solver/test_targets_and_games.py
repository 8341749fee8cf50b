import tracemalloc
from itertools import pairwise

import pytest

import five_dice
from five_dice.solver import simulation
from five_dice.solver.native import crew, native_machine
from tests.games import small_rules

SHEET = "ones=3, twos=6, threes=9, fours=8, full house=25, small run=30"


def test_win_chance_falls_with_the_target_and_beats_play_for_the_mean(strategy):
    odds, chances = strategy.odds(), [strategy.win_chance(target) for target in range(380)]
    assert (chances[0], chances[376]) == (1, 0)
    assert chances[375] > 0
    assert all(lower >= higher for lower, higher in pairwise(chances))
    assert all(chance >= odds.chance(target) - 1e-6 for target, chance in enumerate(chances))


def test_odds_from_a_sheet(strategy):
    odds = strategy.odds(250, SHEET)
    assert sum(odds.distribution.values()) == pytest.approx(1, abs=1e-9)
    assert odds.chance(250) == pytest.approx(strategy.win_chance(250, SHEET), abs=1e-5)
    assert odds.mean == pytest.approx(sum(b.mean for b in odds.boxes.values()) + 35 * odds.bonus)
    assert (odds.boxes["fours"].mean, odds.boxes["fours"].zeros) == (8, 0)


@pytest.mark.parametrize("target", [1, 376])
def test_a_decided_game_is_played_for_the_mean(strategy, target):
    assert strategy.advise("12344", 2, SHEET, target) == strategy.advise("12344", 2, SHEET)


def test_the_highest_target_is_stated():
    solved = five_dice.solve("yahtzee")
    assert solved.highest_target >= 600
    with pytest.raises(five_dice.InputError, match=str(solved.highest_target)):
        solved.win_chance(solved.highest_target + 1)


def test_a_table_that_cannot_fit_is_refused_with_its_size(monkeypatch):
    monkeypatch.setattr(native_machine, "available_bytes", lambda: 10**8)
    with pytest.raises(five_dice.FiveDiceError, match=r"needs \d+ MB"):
        five_dice.solve("yatzy", cache=False).odds(200, "chance=20, ones=3, twos=6, sixes=12")


def test_simulation_agrees_with_the_exact_figures(strategy):
    games = strategy.simulate(200_000, seed=5)
    assert games.mean == pytest.approx(strategy.expected_total, abs=4 * 39.8 / 200_000**0.5)
    assert games.sd == pytest.approx(39.8166, abs=0.3)
    rate = strategy.simulate(30_000, "target", "hard", seed=5).win_rate(250)
    assert rate.value == pytest.approx(0.535722, abs=0.012)
    assert rate.high - rate.low == pytest.approx(2 * 1.96 * 0.4987 / 30_000**0.5, rel=0.01)


@pytest.mark.parametrize("name", ["best", "target", "greedy", "random"])
def test_a_seed_gives_the_same_games_on_any_threads(name, monkeypatch):
    solved, results = five_dice.solve(small_rules(1)), []
    for threads, batch in ((1, 10**6), (2, 10**6), (5, 300)):
        monkeypatch.setattr(crew, "THREADS", threads)
        monkeypatch.setattr(simulation, "_BATCH", batch)
        results.append(solved.simulate(5001, name, 60, seed=7).counts)
    assert results[0] == results[1] == results[2] != solved.simulate(5001, name, 60, 8).counts
    assert sum(results[0].values()) == 5001


def test_memory_does_not_grow_with_the_games(monkeypatch):
    monkeypatch.setattr(crew, "THREADS", 1)
    monkeypatch.setattr(simulation, "_BATCH", 20_000)
    solved, peaks = five_dice.solve(small_rules(0)), []
    solved.simulate(1)
    for games in (40_000, 800_000):
        tracemalloc.start()
        solved.simulate(games, seed=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.5 * peaks[0]


@pytest.mark.parametrize(
    ("name", "mean"), [("best", 246.462), ("greedy", 211.11), ("random", 45.794)]
)
def test_a_seed_gives_the_games_that_it_always_has(strategy, name, mean):
    assert strategy.simulate(1000, name, seed=1).mean == mean
