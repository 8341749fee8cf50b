import pytest

import five_dice
from five_dice import Sheet
from five_dice.core.coach.work import finish
from five_dice.solver.jobs.chance_finder import ChanceFinder
from five_dice.solver.native.native_machine import NativeMachine
from tests.games import random_game, small_rules
from tests.solver.plain import PlainSolver


@pytest.fixture(scope="module", params=range(24))
def solvers(request):
    fast = five_dice.solve(small_rules(request.param), cache=False)
    plain = PlainSolver(fast.rules, min(fast.highest_target + 1, 300))
    plain.value(Sheet.empty(fast.rules))
    return fast, plain


def test_every_state_agrees_in_mean_and_in_every_chance(solvers):
    fast, plain = solvers
    for sheet, value, _ in plain.states.values():
        assert fast._tables.expected_total(sheet) - sheet.total == pytest.approx(value[0], abs=1e-4)
        needs = range(1, len(value))
        chances = [fast._tables.win_chance(sheet, sheet.total + need) for need in needs]
        assert chances == pytest.approx(value[1:], abs=2e-6)


def test_chances_solved_from_one_sheet_agree(solvers):
    fast, plain = solvers
    for seed in range(4):
        log, target = random_game(seed, fast.rules).log, 20 + 15 * seed
        sheets = [position.sheet for position, move in log if move.box][seed % 3 :]
        finder = ChanceFinder(fast.rules, NativeMachine, None)
        chances, rows = (
            finish(finder.chances(target, sheets, False)),
            finish(finder.rows(sheets[0])),
        )
        for sheet in sheets:
            exact = plain.value(sheet)
            assert chances.round(sheet).before_throwing() == pytest.approx(
                exact[target - sheet.total] if sheet.total < target else 1, abs=2e-6
            )
            row = [*rows(sheet), *[0] * len(exact)][: len(exact) - 1]
            assert row == pytest.approx(exact[1:], abs=2e-6)


def test_advice_agrees_in_random_positions(solvers):
    fast, plain = solvers
    for seed in range(5):
        for position, _ in random_game(seed, fast.rules).log:
            total, need = position.sheet.total, 5 + 9 * seed
            by_mean, by_chance = fast.advise(position), fast.advise(position, target=total + need)
            assert set(by_mean) == set(by_chance) == set(position.moves())
            means = [total + plain.of_move(position, move)[0] for move in by_mean]
            assert [a.value for a in by_mean] == pytest.approx(sorted(means)[::-1], abs=1e-4)
            assert [a.value for a in by_mean] == pytest.approx(means, abs=1e-4)
            chances = [plain.of_move(position, move)[need] for move in by_chance]
            assert [a.value for a in by_chance] == pytest.approx(chances, abs=2e-6)
            assert chances[0] == pytest.approx(max(chances), abs=3e-6)


def test_the_three_methods_agree(solvers):
    fast, plain = solvers
    exact, odds = plain.value(Sheet.empty(fast.rules)), fast.odds()
    target = odds.median + 5
    assert sum(odds.distribution.values()) == pytest.approx(1, abs=1e-9)
    assert odds.mean == pytest.approx(exact[0], abs=1e-4)
    for position, _ in random_game(1, fast.rules).log[::3]:
        sheet = position.sheet
        expected = sheet.total + plain.value(sheet)[0]
        assert fast.odds(sheet=sheet).mean == pytest.approx(expected, abs=1e-4)
    assert fast.odds(target).chance(target) == pytest.approx(exact[target], abs=1e-5)
    games = 100_000
    assert fast.simulate(games, seed=1).mean == pytest.approx(
        exact[0], abs=4 * odds.sd / games**0.5
    )
    rate = fast.simulate(games, "target", target, seed=1).win_rate(target).value
    assert rate == pytest.approx(exact[target], abs=4 * 0.5 / games**0.5)
