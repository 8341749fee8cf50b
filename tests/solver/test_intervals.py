import json
import math

import pytest

from five_dice.core.coach.margins import t_95


@pytest.mark.parametrize("freedom", [1, 2, 3, 4, 5, 6, 7, 8, 15, 100, 10_000])
def test_students_t_leaves_five_percent_outside(freedom):
    step = t_95(freedom) / 2000
    scale = math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2))
    heights = [(1 + ((n + 0.5) * step) ** 2 / freedom) ** -((freedom + 1) / 2) for n in range(2000)]
    inside = 2 * step * sum(heights) * scale / math.sqrt(freedom * math.pi)
    assert inside == pytest.approx(0.95, abs=2e-5)


def test_the_interval_of_three_games_holds_the_mean_nineteen_times_in_twenty(strategy):
    found = [strategy.simulate(3, seed=seed).mean_interval for seed in range(200)]
    # The normal quantile would hold it about 162 times.
    assert 182 <= sum(each.low < strategy.expected_total < each.high for each in found) <= 198


def test_one_game_sets_no_bound(command):
    printed = json.loads(command("simulate", "--games", 1, "--json").out)
    assert printed["mean_interval"] == [0, None]
